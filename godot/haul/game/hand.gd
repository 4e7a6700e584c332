@warning_ignore("missing_tool")
class_name Hand
extends BightGrip
## The player's one hand. The player moves [member aim]; it follows as fast as its load allows.

enum Way { NONE, UNDER, OVER }

## N. About what a strong docker pulls.
const STRENGTH := 500.0
## m. It goes no lower over the ground than this.
const CLEARANCE := 0.15

# m/s, empty and at full strength: weight is felt as slowness.
const _LIGHT_SPEED := 6.0
const _LOADED_SPEED := 2.0
# 1/s. How briskly the hand closes on its aim.
const _EAGERNESS := 14.0
# m. How far the aim may run ahead of the cable, across and up, and how far the hand itself may.
const _LEASH := 2.4
const _LIFT_LEASH := 1.0
const _SLIP := 0.25
# m. What is picked up is lifted this far, to clear what lies about.
const _FIRST_LIFT := 0.5
# m. The hand rides up a step of this height.
const _STEP_UP := 1.0
# m. It hops over a seated plug that is this near, and by this much.
const _HOP_RANGE := 0.6
const _HOP := 0.4
# m. A plug that is aimed lower than this over the floor passes under what lies there.
const _DUCKING := 0.22
# s for which the edge of the hand's reach is reported after it was pushed against.
const _LIMIT_SECONDS := 0.6

var aim := Vector3.ZERO
## The plug that is held, if the cable is held by one.
var plug: BightPlug
## The socket that the plug was taken out of, if any.
var came_from: BightSocket
## The socket to which it is taking the plug by itself, in place of following its aim.
var bound_for: Jack
## The share of its strength that it is using, smoothed.
var effort := 0.0
## The height of the ground under it.
var ground := 0.0
## How it could pass the solid that blocks it, at another height.
var way_past := Way.NONE
var feeler := Feeler.new()

var _level: Level
# Where it may go during this hold.
var _room := AABB()
var _at_limit_for := 0.0


func _init(level: Level) -> void:
	name = "Hand"
	max_force = STRENGTH
	_level = level


func _physics_process(delta: float) -> void:
	if not is_holding():
		effort = 0.0
		return
	var held := get_cable_point()
	effort = lerpf(effort, minf(get_force().length() / STRENGTH, 1.0), 0.15)
	ground = _ground_under(held)
	feeler.feel(get_world_3d().direct_space_state, held)
	_rein_in(held, delta)

	var goal := aim if bound_for == null else bound_for.global_position
	goal = held + feeler.slide(goal - held, delta)
	way_past = Way.NONE if feeler.blocker().is_empty() else _find_way_past(held)
	var speed := lerpf(_LIGHT_SPEED, _LOADED_SPEED, effort)
	if is_ducking():
		speed = minf(speed, Arch.SPEED)
		Arch.raise(_level.cables, self)
	var step := ((goal - position) * _EAGERNESS).limit_length(speed) * delta
	position = held + (position + step - held).limit_length(_SLIP)


## Takes hold of a place on a cable, or of its plug, which comes out of any socket.
func take(target: Target) -> void:
	plug = target.plug
	came_from = null if plug == null else plug.socket
	if plug != null:
		plug.unplug()
	feeler.fit(Cables.PLUG_RADIUS if plug == null else Cables.radius_of(plug))
	position = target.point()
	_room = _level.room_at(position).expand(position)
	hold(target.cable, target.along)
	ground = _ground_under(position)
	aim = Vector3(position.x, maxf(position.y, ground + _FIRST_LIFT), position.z)


func let_go() -> void:
	release()
	plug = null
	bound_for = null
	feeler.forget()
	_at_limit_for = 0.0


## Whether it is sliding a plug along the floor, under the cables that lie there.
func is_ducking() -> bool:
	var is_low := maxf(aim.y, position.y - 0.1) < ground + _DUCKING
	return plug != null and bound_for == null and is_low and ground > _level.water_level


## Whether it is being steered against the side of the room that it may reach.
func is_at_limit() -> bool:
	return _at_limit_for > 0.0


func can_reach(point: Vector3) -> bool:
	return _room.grow(0.5).has_point(point)


## Where the held place is drawn, or a place [param beyond] it towards the nearer plug.
func drawn_point(beyond: float) -> Vector3:
	var at := get_along() + (-beyond if place == Place.START else beyond)
	return cable.get_drawn_point(clampf(at, 0.0, cable.get_length()))


func _rein_in(held: Vector3, delta: float) -> void:
	var across := Vector3(aim.x - held.x, 0.0, aim.z - held.z).limit_length(_LEASH)
	aim = held + across + Vector3.UP * clampf(aim.y - held.y, -_LIFT_LEASH, _LIFT_LEASH)
	aim = held + feeler.shorten(aim - held)
	aim.y = maxf(aim.y, ground + CLEARANCE)
	for step in feeler.steps(across):
		var top := _ground_under(Vector3(step.x, held.y + _STEP_UP, step.z))
		if top > held.y - CLEARANCE:
			aim.y = maxf(aim.y, top + 2.0 * CLEARANCE)
	_hop_over_plugs(held, across)

	_room = _room.merge(_level.reach) if _level.is_bridged() else _room
	var within := aim.clamp(_room.position, _room.end)
	var is_pushing := (aim - within).slide(Vector3.UP).length() > 0.01
	_at_limit_for = _LIMIT_SECONDS if is_pushing else _at_limit_for - delta
	aim = within


# A seated plug does not give way, and is no solid that the feeler could slide along.
func _hop_over_plugs(held: Vector3, across: Vector3) -> void:
	for each in _level.plugs:
		var to_it := each.get_cable_point() - held
		var is_ahead := to_it.dot(across) > 0.05 and to_it.length() < _HOP_RANGE
		if is_ahead and each.socket != null and each.cable != cable and not is_ducking():
			aim.y = maxf(aim.y, each.get_cable_point().y + _HOP)


func _find_way_past(held: Vector3) -> Way:
	var space := get_world_3d().direct_space_state
	var way := aim - held
	if feeler.is_clear(space, held, way):
		return Way.NONE
	var low := Vector3(held.x, ground + CLEARANCE + 0.02, held.z)
	if held.y - low.y < _STEP_UP and feeler.is_clear(space, low, way):
		return Way.UNDER
	var high := Vector3(held.x, minf(held.y + _STEP_UP, _room.end.y), held.z)
	return Way.OVER if feeler.is_clear(space, high, way) else Way.NONE


func _ground_under(point: Vector3) -> float:
	var query := PhysicsRayQueryParameters3D.create(point, point + Vector3.DOWN * 50, Props.GROUND)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	return maxf(_level.water_level, (hit.get("position", -Vector3.INF) as Vector3).y)
