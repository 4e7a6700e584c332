@warning_ignore("missing_tool")
class_name Hand
extends BightGrip
## The player's one hand. The player moves [member aim]; it follows as fast as its load allows.

## N. About what a strong docker pulls.
const STRENGTH := 500.0

# m/s, empty and at full strength: weight is felt as slowness.
const _LIGHT_SPEED := 6.0
const _LOADED_SPEED := 2.0
# 1/s. How briskly the hand closes on its aim.
const _EAGERNESS := 14.0
# m. How far the aim may run ahead of the cable, across and up, and how far the hand itself may.
const _LEASH := 2.4
const _LIFT_LEASH := 1.0
const _SLIP := 0.25
# m. What is picked up is lifted this far, to clear what lies about; the hand goes no lower than
# _CLEARANCE, and rides up a step of _STEP_UP.
const _FIRST_LIFT := 0.45
const _CLEARANCE := 0.06
const _STEP_UP := 1.0
# m. A plug is guided into a socket that is this near, across and up.
const _GUIDE_RADIUS := 0.6
const _GUIDE_HEIGHT := 1.0
# m. A plug must be taken this far from a socket before it will go back in.
const _LEAVING := 1.2

var aim := Vector3.ZERO
## The plug that is held, if the cable is held by one.
var plug: BightPlug
## The socket that the plug is being guided into.
var offered_to: BightSocket
## The share of its strength that it is using, smoothed.
var effort := 0.0
## The height of the ground under it.
var ground := 0.0

var _level: Level
# The level's reach, stretched to wherever this hold began.
var _room := AABB()
# The socket that the plug came out of, until the hand has moved away from it.
var _just_left: BightSocket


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
	ground = _ground_under(held, 0.0)
	_rein_in(held)

	offered_to = _socket_near_aim()
	var goal := aim if offered_to == null else offered_to.global_position
	var speed := lerpf(_LIGHT_SPEED, _LOADED_SPEED, effort)
	var step := ((goal - position) * _EAGERNESS).limit_length(speed) * delta
	position = held + (position + step - held).limit_length(_SLIP)


## Takes hold of a place on a cable, or of its plug, which comes out of any socket.
func take(target: Target) -> void:
	plug = target.plug
	_just_left = null if plug == null else plug.socket
	if plug != null:
		plug.unplug()
	position = target.point()
	_room = _level.reach.expand(position)
	hold(target.cable, target.along)
	ground = _ground_under(position, 0.0)
	aim = Vector3(position.x, maxf(position.y, ground + _FIRST_LIFT), position.z)


func let_go() -> void:
	var rest := clamp_in_reach()
	if rest != null:
		rest.open()
	open()


## Lets go without a thought for clamps.
func open() -> void:
	release()
	plug = null
	offered_to = null


## The empty clamp that would take the plug if it were let go now.
func clamp_in_reach() -> Clamp:
	if plug == null or plug.socket != null:
		return null
	for socket in _level.sockets:
		var gap := socket.global_position.distance_to(get_cable_point())
		var is_open := socket is Clamp and socket != _just_left and socket.get_plug() == null
		if is_open and gap < Clamp.OPEN_REACH * 0.85:
			return socket
	return null


## Where the held place is drawn, or a place [param beyond] it towards the nearer plug.
func drawn_point(beyond: float) -> Vector3:
	var at := get_along() + (-beyond if place == Place.START else beyond)
	return cable.get_drawn_point(clampf(at, 0.0, cable.get_length()))


func _rein_in(held: Vector3) -> void:
	var across := Vector3(aim.x - held.x, 0.0, aim.z - held.z).limit_length(_LEASH)
	aim = held + across + Vector3.UP * clampf(aim.y - held.y, -_LIFT_LEASH, _LIFT_LEASH)
	aim = aim.clamp(_room.position, _room.end)
	var ahead := held + across.limit_length(0.4)
	aim.y = maxf(aim.y, _ground_under(ahead, _STEP_UP) + _CLEARANCE)


func _ground_under(point: Vector3, headroom: float) -> float:
	var from := point + Vector3.UP * headroom
	var query := PhysicsRayQueryParameters3D.create(from, from + Vector3.DOWN * 50.0, Props.GROUND)
	var hit := get_world_3d().direct_space_state.intersect_ray(query)
	return _level.water_level if hit.is_empty() else (hit["position"] as Vector3).y


func _socket_near_aim() -> BightSocket:
	if plug == null:
		return null
	if _just_left != null and aim.distance_to(_just_left.global_position) > _LEAVING:
		_just_left = null
	for socket in _level.sockets:
		var is_open := socket is not Clamp and socket != _just_left and socket.get_plug() == null
		if is_open and _is_near_aim(socket):
			return socket
	return null


func _is_near_aim(socket: BightSocket) -> bool:
	var gap := aim - socket.global_position
	return Vector2(gap.x, gap.z).length() < _GUIDE_RADIUS and absf(gap.y) < _GUIDE_HEIGHT
