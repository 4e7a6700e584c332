class_name Play
extends Node3D
## One attempt at a level: its grabs, its undo, and whether it is won.

signal won
## Something happened that has a sound, and perhaps some words.
signal happened(sound: StringName, words: String)

## s. Every lamp must stay lit this long with the hand empty, so a plug that will pull out does.
const PROVING := 1.5

const _MOST_UNDOS := 200
const _HOVER_GLOW := 0.55
const _LIVE_GLOW := 0.4
# m/s. A cable that lands slower than this makes no sound.
const _AUDIBLE_FALL := 1.2


# The moment before a grab.
class Checkpoint:
	var cables: PackedByteArray
	# Of each machine.
	var travels: Array
	var grabbed_at: Vector3


var level: Level
var hand: Hand
var controls: Controls
var plugging: Plugging
var strain := Strain.new()
var grabs := 0
var seconds := 0.0
var is_won := false

var _live_for := 0.0
var _camera: OrbitCamera
var _undos: Array[Checkpoint] = []
var _checkpoint: Checkpoint
var _glows: Dictionary[BightCable, float] = {}
var _is_taking := false
var _mishaps := Mishaps.new()


func _init(played: Level, camera: OrbitCamera) -> void:
	name = "Play"
	_camera = camera
	level = played
	level.name = "Level"
	hand = Hand.new(level)
	plugging = Plugging.new(hand, level, camera)
	plugging.failed.connect(_on_missed)
	_mishaps.happened.connect(_on_mishap)
	controls = Controls.new(self, camera)
	for part: Node in [level, controls, hand, Glove.new(hand, camera)]:
		add_child(part)


func _ready() -> void:
	for socket in level.sockets:
		socket.plugged.connect(_on_plugged.bind(socket))
		socket.unplugged.connect(_on_unplugged.bind(socket))
	for cable in level.cables:
		cable.touched.connect(_on_touched)


func _physics_process(delta: float) -> void:
	strain.watch(hand, level.plugs, delta)
	plugging.watch(strain.is_stuck(), delta)
	_mishaps.watch(level, hand)
	_highlight(null if is_won or controls.target == null else controls.target.cable)
	if is_won:
		return
	if grabs > 0:
		seconds += delta
	var is_proving := not hand.is_holding() and level.is_all_live() and not level.is_busy()
	_live_for = _live_for + delta if is_proving else 0.0
	if _live_for >= PROVING:
		is_won = true
		level.switch_on()
		won.emit()


## Saves the state for undo ahead of the tick that grabs, since that costs as much as a few ticks.
func expect_grab() -> void:
	_checkpoint = Checkpoint.new()
	_checkpoint.cables = BightWorld.of(self).save_state()
	_checkpoint.travels = level.machines.map(func(each: Machine) -> float: return each.travel)


func grab(target: Target) -> void:
	if not level.room_at(target.point()).has_volume():
		happened.emit(&"tick", "That is out of your reach.")
		return
	if _checkpoint == null:
		expect_grab()
	_checkpoint.grabbed_at = target.point()
	_undos.append(_checkpoint)
	_checkpoint = null
	if _undos.size() > _MOST_UNDOS:
		_undos.pop_front()
	grabs += 1
	_is_taking = true
	hand.take(target)
	_is_taking = false
	happened.emit(&"grab", "")


## A plug that is over its socket is taken the rest of the way first.
func let_go() -> void:
	if not hand.is_holding() or hand.bound_for != null:
		return
	if plugging.is_ready():
		plugging.begin()
		return
	if hand.plug != null and plugging.over != null and not plugging.over.takes(hand.plug):
		happened.emit(&"buzz", Trouble.of_misfit(hand.plug, plugging.over))
	hand.let_go()
	happened.emit(&"drop", "")


## Goes back to the moment before the last grab.
func undo() -> void:
	if _undos.is_empty():
		happened.emit(&"tick", "Nothing to undo.")
		return
	hand.let_go()
	_checkpoint = null
	var before: Checkpoint = _undos.pop_back()
	for index in level.machines.size():
		level.machines[index].travel = before.travels[index]
	if BightWorld.of(self).restore_state(before.cables) == OK:
		grabs -= 1
		_live_for = 0.0
		_mishaps.forget_heights()
		if not _camera.is_position_in_frustum(before.grabbed_at):
			_camera.bring_into_view(before.grabbed_at)
		strain.last_snag = null
		happened.emit(&"undo", "")


func _highlight(hovered: BightCable) -> void:
	var shares: Dictionary[BightCable, float] = {}
	for socket in level.sockets:
		if socket is Outlet and socket.get_plug() != null and socket.takes(socket.get_plug()):
			shares[socket.get_plug().cable] = _LIVE_GLOW
	if hovered != null:
		shares[hovered] = _HOVER_GLOW
	if shares == _glows:
		return
	_glows = shares
	for cable in level.cables:
		var share: float = shares.get(cable, 0.0)
		cable.glow = (cable.color * cable.material.albedo).darkened(1.0 - share)


func _on_plugged(plug: BightPlug, socket: BightSocket) -> void:
	if hand.plug == plug:
		hand.let_go()
	if socket is Outlet:
		strain.last_snag = null
	happened.emit(&"live" if socket is Outlet else &"clunk", "")


func _on_unplugged(plug: BightPlug, _socket: BightSocket) -> void:
	var is_news := not _is_taking and plug in level.plugs
	happened.emit(&"pop", "The strain tore %s out." % Cables.name_of(plug) if is_news else "")


func _on_mishap(sound: StringName, words: String) -> void:
	happened.emit(sound, words if grabs > 0 else "")


func _on_missed(jack: Jack) -> void:
	happened.emit(&"buzz", Trouble.of_miss(hand, jack))


func _on_touched(contact: BightContact) -> void:
	var behind := contact.cable.get_velocity(maxf(contact.along - 0.3, 0.0))
	var ahead := contact.cable.get_velocity(minf(contact.along + 0.3, contact.cable.get_length()))
	if minf(behind.y, ahead.y) < -_AUDIBLE_FALL:
		happened.emit(&"thud", "")
