extends RefCounted
# Blind tricks. A bot knows which socket has its plug's letter, and reads nothing else.

const Player := preload("player.gd")

# m. Each pull of `draw_out` takes the cable this far from its generator, and hauls it so far.
const HAND_HOLD := 1.6
const ARM := 3.5
const RANDOM_PULLS := 8

var _play: Play
var _player: Player


func _init(game: Main, player: Player) -> void:
	_play = game.play
	_player = player
	_player.pace = 5.0


# Carries each plug straight to its socket.
func straight() -> void:
	await _try_each(_player.plug_in)


# The same, but as high as the hand goes.
func lift_high() -> void:
	await _try_each(_go_over_the_top)


# Hauls every cable back to its generator, hand over hand, and then goes straight.
func draw_out() -> void:
	for plug in _loose_plugs():
		if plug.socket != null and await _take(plug.cable, plug.name):
			await _player.unplug()
	for plug in _loose_plugs():
		if plug.place == BightFixture.Place.END:
			await _haul_in(plug.cable)
	await straight()


# Pulls any part of any cable to anywhere, and then goes straight.
func at_random() -> void:
	var level := _play.level
	var random := _player.random
	for _pull in RANDOM_PULLS:
		var cable := level.cables[random.randi() % level.cables.size()]
		if await _take(cable, random.randf() * cable.get_length()):
			var share := Vector3(random.randf(), random.randf(), random.randf())
			await _player.carry_to(level.reach.position + level.reach.size * share)
			await _player.drop()
	await straight()


# Goes round the plugs again for as long as that gets one more home.
func _try_each(carry_home: Callable) -> void:
	var left := INF
	while _loose_plugs().size() < left and _play.level.gone_dark() == null:
		left = _loose_plugs().size()
		for plug in _loose_plugs():
			if await _take(plug.cable, plug.name):
				await carry_home.call()


func _go_over_the_top() -> void:
	var top := _play.level.reach.end.y
	for place: Vector3 in [_play.hand.get_cable_point(), _player.home()]:
		await _player.carry_to(Vector3(place.x, top, place.z))
	await _player.plug_in()


# It hauls across the way that the cable leaves, towards the side with more room, until all of the
# cable has come or no more will.
func _haul_in(cable: BightCable) -> void:
	var start := cable.get_point(0.0)
	var along := HAND_HOLD
	var inwards := -signf(start.z - _play.level.reach.get_center().z + 0.01)
	while along < cable.get_length() - 1.0 and await _take(cable, along):
		var from := _play.hand.get_cable_point()
		var back := Vector3(start.x, 0, start.z + inwards * minf(along, ARM))
		await _player.carry_to(Vector3(back.x, start.y + 0.4, back.z))
		var is_stuck := _play.strain.is_stuck() and from.distance_to(_play.hand.position) < 1.0
		await _player.drop()
		if is_stuck and along > ARM:
			return
		along += 2.0


func _loose_plugs() -> Array[BightPlug]:
	return _play.level.plugs.filter(_is_loose)


func _is_loose(plug: BightPlug) -> bool:
	return plug.key != Cables.HOOK and (plug.socket == null or plug.socket.key != plug.key)


# What cannot be pointed at or reached is passed over.
func _take(cable: BightCable, where: Variant) -> bool:
	if _play.is_won:
		return false
	await _player.take(cable.name, String(where as StringName) if where is StringName else where)
	_player.fault = ""
	return _play.hand.is_holding()
