@tool
@icon("../icons/socket.svg")
class_name BightSocket
extends Node3D
## Draws in a matching [BightPlug] that comes near, and holds it.
##
## Its +Z faces out. It draws with limited force, so a plug whose cable is caught or too short does
## not seat. Under a [RigidBody3D], a seated plug pulls the body.

## Emitted when a plug has seated.
signal plugged(plug: BightPlug)
## Emitted when the plug has left.
signal unplugged(plug: BightPlug)
## Emitted when a plug with another key comes within [member reach].
signal refused(plug: BightPlug)

# Times the reach. A plug must go this far before the socket takes notice of it anew.
const _LEAVING := 1.5
# A plug seats once its tip is this many radii and metres away, which a wall behind still allows.
const _SEATING_RADII := 1.5
const _SEATING_GAP := 0.005
# Times the draw force. A seated plug's tail is held this much harder than it was drawn.
const _SEATED_FIRMNESS := 10.0
# s. The pull on a plug is smoothed over this time, or the jolt of seating it would unplug it.
const _PULL_TIME := 0.25

## It takes the plugs that have this key. If empty, it takes any.
@export var key := &""
## How near a plug's tip must come to be drawn in.
@export_range(0.01, 2.0, 0.01, "or_greater", "suffix:m") var reach := 0.25:
	set(value):
		reach = value
		update_gizmos()
## The hardest that it draws a plug in.
@export_range(1.0, 1000.0, 1.0, "or_greater", "suffix:N") var draw_force := 100.0
## The steady pull that unplugs a seated plug; a brief jolt must be harder. At 0 none does.
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var pull_out_force := 0.0

var _world: BightWorld
var _plug: BightPlug
var _is_seated := false
var _pull := Vector3.ZERO
# The plugs within reach that it has refused or let go, by instance id.
var _ignored: Array[int] = []

var _tip: BightGrip
var _tail: BightGrip
var _seat: BightAttachment


## The seated plug, or null.
func get_plug() -> BightPlug:
	return _plug if _is_seated else null


## Lets the plug go, and leaves it alone until it has been out of reach.
func unplug() -> void:
	var plug := get_plug()
	if _plug != null:
		_ignored.append(_plug.get_instance_id())
	_let_go()
	if plug != null and is_inside_tree():
		unplugged.emit(plug)
		if is_instance_valid(plug):
			plug.unplugged.emit(self)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			_make_parts()
			if not Engine.is_editor_hint():
				_world = BightWorld.of(self)
				_world._members[get_instance_id()] = self
				_world._sensing.connect(_sense)
		NOTIFICATION_EXIT_WORLD:
			if _world != null:
				_world._members.erase(get_instance_id())
				_world._sensing.disconnect(_sense)
		NOTIFICATION_PREDELETE:
			_let_go()


func _make_parts() -> void:
	if _seat != null:
		return
	_tip = _add_part(BightGrip.new(), "_Tip")
	_tail = _add_part(BightGrip.new(), "_Tail")
	_seat = _add_part(BightAttachment.new(), "_Seat")
	_seat.released.connect(unplug)


func _add_part(part: BightFixture, part_name: String) -> BightFixture:
	part.name = part_name
	add_child(part, false, INTERNAL_MODE_BACK)
	return part


func _sense() -> void:
	if not can_process() or _world._solids == null or (_plug != null and _plug.cable._is_frozen()):
		return
	if _plug == null:
		_look_for_plugs()
	elif _is_seated:
		_keep_plug()
	else:
		_draw_plug()


func _look_for_plugs() -> void:
	var here := global_position
	for id: int in _world._plugs.keys():
		var plug: BightPlug = _world._plugs.get(id)
		if plug == null or plug._handle == 0 or plug._claimant != null:
			continue

		var distance := plug.global_position.distance_to(here)
		if distance > reach * _LEAVING:
			_ignored.erase(id)
		elif distance <= reach and id not in _ignored:
			if key.is_empty() or key == plug.key:
				_claim(plug)
				_tip.max_force = draw_force
				_tip._take(plug.cable, plug.place, plug.get_along())
				_hold_tail(draw_force / 2.0)
				return
			_ignored.append(id)
			refused.emit(plug)
			if is_instance_valid(plug):
				plug.refused.emit(self)


func _draw_plug() -> void:
	var gap := _tip.get_cable_point().distance_to(global_position)
	if gap > reach * _LEAVING:
		_let_go()
	elif gap <= _SEATING_RADII * _plug.cable._made_of().radius + _SEATING_GAP:
		var plug := _plug
		_seat_at_once(plug)
		plugged.emit(plug)
		if is_instance_valid(plug):
			plug.plugged.emit(self)


func _keep_plug() -> void:
	var share := 1.0 - exp(-get_physics_process_delta_time() / _PULL_TIME)
	_pull = _pull.lerp(_seat.get_force() + _tail.get_force(), share)
	var out := global_basis.z.normalized()
	var unseating := _pull if _pull.dot(out) > 0.0 else _pull.slide(out)
	if pull_out_force > 0.0 and unseating.length() > pull_out_force:
		unplug()
	elif _plug.is_inside_tree():
		if not _tail.is_holding():
			_hold_tail(draw_force * _SEATED_FIRMNESS)
		var size := _plug.global_basis.get_scale()
		_plug.global_transform = global_transform.orthonormalized().scaled_local(size)


func _claim(plug: BightPlug) -> void:
	_plug = plug
	plug._claimant = self


func _seat_at_once(plug: BightPlug) -> void:
	_make_parts()
	if _plug != plug:
		unplug()
	_claim(plug)
	_is_seated = true
	_pull = Vector3.ZERO
	plug._socket = self
	_tip.release()
	_tail.max_force = draw_force * _SEATED_FIRMNESS
	_seat._take(plug.cable, plug.place, plug.along)


# A grip pulls one way only, so on a free body it would be a force from nowhere.
func _hold_tail(force: float) -> void:
	var solid := _world._solids.tie_to(self, _plug.cable._layer())
	if solid != null and solid.body != 0:
		return
	var inward := _plug.body_length * (1.0 if _plug.place == BightFixture.Place.START else -1.0)
	_tail.global_position = global_position + global_basis.z.normalized() * _plug.body_length
	_tail.max_force = force
	_tail.hold(_plug.cable, _plug.get_along() + inward)


func _let_go() -> void:
	if _plug == null:
		return
	_plug._claimant = null
	_plug._socket = null
	_plug = null
	_is_seated = false
	for part: Variant in [_tip, _tail, _seat]:
		if is_instance_valid(part):
			var fixture: BightFixture = part
			fixture._take(null, BightFixture.Place.START)
