class_name Play
extends Node3D
## One attempt at a level: its grabs, its undo, and whether it is won.

signal won
## Something happened that has a sound, and perhaps some words.
signal happened(sound: StringName, words: String)

## s. Every lamp must stay lit this long with the hand empty, so a plug that will pull out does.
const PROVING := 1.5

const _ARRIVAL_SECONDS := 1.0
const _MOST_UNDOS := 200
const _HOVER_GLOW := 0.55
const _LIVE_GLOW := 0.4
# m/s. A cable that lands slower than this makes no sound.
const _AUDIBLE_FALL := 1.2

var level: Level
var hand: Hand
var controls: Controls
var strain := Strain.new()
var grabs := 0
var seconds := 0.0
var is_won := false

var _live_for := 0.0
var _arriving_for := 0.0
var _undos: Array[PackedByteArray] = []
var _is_taking := false


func _init(played: Level, camera: OrbitCamera) -> void:
	name = "Play"
	level = played
	level.name = "Level"
	hand = Hand.new(level)
	controls = Controls.new(self, camera)
	for part: Node in [level, controls, hand, Glove.new(hand)]:
		add_child(part)


func _ready() -> void:
	for socket in level.sockets:
		socket.plugged.connect(_on_plugged.bind(socket))
		socket.unplugged.connect(_on_unplugged.bind(socket))
		socket.refused.connect(_on_refused.bind(socket))
	for cable in level.cables:
		cable.touched.connect(_on_touched)


func _physics_process(delta: float) -> void:
	strain.watch(hand, delta)
	if _arriving_for > delta:
		_arriving_for -= delta
	elif _arriving_for > 0.0:
		let_go()
	_highlight(null if is_won or controls.target == null else controls.target.cable)
	if is_won:
		return
	if grabs > 0:
		seconds += delta
	_live_for = _live_for + delta if level.is_all_live() and not hand.is_holding() else 0.0
	if _live_for >= PROVING:
		is_won = true
		for floodlight in level.floodlights:
			floodlight.switch_on()
		won.emit()


func grab(target: Target) -> void:
	_undos.append(BightWorld.of(self).save_state())
	if _undos.size() > _MOST_UNDOS:
		_undos.pop_front()
	grabs += 1
	_arriving_for = 0.0
	_is_taking = true
	hand.take(target)
	_is_taking = false
	happened.emit(&"grab", "")


## A plug that is already being guided into its socket is given a moment to get there.
func let_go() -> void:
	var is_arriving := hand.offered_to != null and hand.offered_to.key == hand.plug.key
	if is_arriving and _arriving_for <= 0.0 and not strain.is_stuck():
		_arriving_for = _ARRIVAL_SECONDS
		return
	_arriving_for = 0.0
	if hand.is_holding():
		hand.let_go()
		happened.emit(&"drop", "")


## Goes back to the moment before the last grab.
func undo() -> void:
	if _undos.is_empty():
		happened.emit(&"tick", "Nothing to undo.")
		return
	hand.open()
	var state: PackedByteArray = _undos.pop_back()
	if BightWorld.of(self).restore_state(state) == OK:
		grabs -= 1
		_live_for = 0.0
		strain.last_snag = null
		happened.emit(&"undo", "")


func _highlight(hovered: BightCable) -> void:
	for cable in level.cables:
		var share := _HOVER_GLOW if cable == hovered else _LIVE_GLOW if _is_live(cable) else 0.0
		var glow := (cable.color * cable.material.albedo).darkened(1.0 - share)
		if cable.glow != glow:
			cable.glow = glow


func _is_live(cable: BightCable) -> bool:
	var own := level.outlets.filter(func(outlet: Outlet) -> bool: return outlet.key == cable.name)
	return not own.is_empty() and own.all(func(outlet: Outlet) -> bool: return outlet.is_live())


func _on_plugged(plug: BightPlug, socket: BightSocket) -> void:
	if hand.plug == plug:
		hand.let_go()
	if socket is Outlet:
		strain.last_snag = null
	happened.emit(&"live" if socket is Outlet else &"clunk", "")


func _on_unplugged(plug: BightPlug, _socket: BightSocket) -> void:
	happened.emit(&"pop", "" if _is_taking else "The weight tore plug %s out." % plug.key)


func _on_refused(plug: BightPlug, socket: BightSocket) -> void:
	if hand.plug == plug:
		happened.emit(&"buzz", "Wrong socket: it takes %s, not %s." % [socket.key, plug.key])


func _on_touched(contact: BightContact) -> void:
	var behind := contact.cable.get_velocity(maxf(contact.along - 0.3, 0.0))
	var ahead := contact.cable.get_velocity(minf(contact.along + 0.3, contact.cable.get_length()))
	if minf(behind.y, ahead.y) < -_AUDIBLE_FALL:
		happened.emit(&"thud", "")
