@icon("../icons/character.svg")
class_name BightCharacter
extends Node
## Gives its parent, a [CharacterBody3D] or a [CharacterBody2D], a mass that cables feel.
##
## Move the character as usual, in [method Node._physics_process]. After that, the cables that it is
## attached to or touches move it back as far as they must, and change its velocity to match. So it
## swings, hangs and is held on a leash, and what it stands on sags.[br][br]
## While [method is_hanging], add to the velocity instead of setting it, or the swing is lost.

const _Ledges := preload("../internal/ledges.gd")

# The share of its weight that cables must bear for it to hang from them, or stand on them.
const _BORNE := 0.25
# s for which it still counts as borne, so that a bounce does not lose a jump.
const _GRACE := 0.15
# s over which its weight passes to a rigid body that it steps on, and from one that it leaves.
const _TREAD := 0.1
# s for which it goes on passing through a cable that it has let go of, and leaning against one
# that has gone slack.
const _MEMORY := 0.5
# m/s. Dragged backwards at this speed, its feet resist with as much again as its strength.
const _SKID := 0.25
# 1/s at which its legs calm the bounce of a cable that it stands on.
const _LEGS := 6.0
const _SLIDES := 3
# m. It steps onto a cable whose top is no higher than this above its floor, and this near its axis.
const _STEP := 0.15
const _STRIDE := 1.0
# m by which it clears a ledge that it hops onto.
const _LEDGE_MARGIN := 0.05
# m/s. A script that adds this much upward speed in a tick has made it jump.
const _LEAP := 1.0

## What it weighs on cables, and on a rigid body that it stands on.
@export_range(1.0, 500.0, 0.1, "or_greater", "suffix:kg") var mass := 80.0
## The hardest that it walks against a cable. Without a limit it would drag anything along.
@export_range(0.0, 5000.0, 1.0, "or_greater", "suffix:N") var strength := 600.0

var _world: BightWorld
var _body: Node
# All of these are in the solver's axes and units.
var _position := Vector3.INF
var _velocity := Vector3.ZERO
var _pull := Vector3.ZERO
var _held_back := Vector3.ZERO
# The solver's body in the last tick, to notice a new one by.
var _handle := 0
# The layers of the cables that it holds, which pass through its body.
var _held_layers := 0
var _held_for := 0.0
# The way in which cables last pulled it hard along the floor.
var _strain := Vector3.ZERO
var _strained_for := 0.0
var _hung_for := 0.0
var _stood_for := 0.0
# Whether it is on the way up from a jump, which its legs must not calm.
var _is_leaping := false
# While it hops onto a ledge and is still below that: the way there, and for how long it will be.
var _ledge_way := Vector3.ZERO
var _below_ledge_for := 0.0
# The share of its weight on each rigid body, by instance id.
var _treads: Dictionary[int, float] = {}


## The force of all cables on it in the last tick, in newtons: a [Vector3], or in 2D a [Vector2].
func get_pull() -> Variant:
	if _body is Node2D:
		return Vector2(_pull.x, -_pull.y)
	return _pull


## Whether it is off the floor, and hangs by an attachment.
func is_hanging() -> bool:
	return _hung_for > 0.0


## Whether it stands on a cable. Treat that as [method CharacterBody3D.is_on_floor], but keep adding
## gravity, which is what makes the cable sag.
func is_on_cable() -> bool:
	return _stood_for > 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_body = get_parent()
		if _body is not CharacterBody3D and _body is not CharacterBody2D:
			push_error("Bight: %s must be a child of a CharacterBody3D or 2D." % get_path())
			return
		_world = BightWorld2D.of(self)._world if _body is Node2D else BightWorld.of(self)
		_world._space.characters[_body.get_instance_id()] = self
		_position = Vector3.INF
	elif what == NOTIFICATION_EXIT_TREE and _world != null:
		_world._space.characters.erase(_body.get_instance_id())
		_world = null


# Before the step. The move that the script has just made is the one that the solver then steps
# through, so nothing about it has to be guessed.
func _lead(delta: float, jump: float) -> void:
	var space := _world._space
	var pose := space.rigid(space.node_transform(_body))
	var has_jumped := not _position.distance_to(pose.origin) <= jump
	var move := Vector3.ZERO if has_jumped else (pose.origin - _position) / delta
	if has_jumped:
		move = space.to_solver_vector(_body.get(&"velocity"))

	var solid := _world._solid_above(_body)
	var handle := 0 if solid == null else solid.body
	var is_new := has_jumped or handle != _handle
	_handle = handle
	_velocity = move if is_new else _velocity
	_held_back = _beyond_strength(move, delta)
	var rise := move.dot(_up())
	_is_leaping = rise > 0.0 and (_is_leaping or rise - _velocity.dot(_up()) > _LEAP)
	if _stood_for == _GRACE and not _is_leaping:
		_held_back -= _velocity.project(_up()) * minf(_LEGS * delta, 1.0)
	# Walking on too soon would pinch the cable against the ledge, and the cable would then hold it.
	_below_ledge_for = _below_ledge_for - delta if _is_leaping else 0.0
	if _below_ledge_for > 0.0:
		_held_back -= _ledge_way * maxf(move.dot(_ledge_way), 0.0)
	if handle != 0:
		var start := pose.translated(-move * delta)
		_world._solver.place_body(handle, start, _velocity, is_new)
		_world._solver.set_thrust(handle, (move + _held_back - _velocity) / delta)
	_velocity = move + _held_back
	_tread(delta)


# After the step.
func _yield(delta: float) -> void:
	var impulse := Vector3.ZERO if _handle == 0 else _world._solver.impulse_on(_handle)
	_pull = impulse / delta
	if _steps_up():
		return
	var blocked_way := _blocked_way()
	_velocity += impulse / mass

	# On a floor the script adds no gravity, so a pull lifts it only by what exceeds its weight.
	var change := impulse / mass + _held_back
	var is_on_floor: bool = _body.call(&"is_on_floor")
	if is_on_floor:
		change -= _up() * minf(change.dot(_up()), _fall() * delta)
	if change != Vector3.ZERO:
		_move(change, delta)
	_position = _world._space.node_transform(_body).origin
	_note_support(delta, is_on_floor)
	if is_on_cable() and not (is_on_floor or _is_leaping):
		if _body.call(&"is_on_wall"):
			var normal := _world._space.to_solver_vector(_body.call(&"get_wall_normal"))
			blocked_way = -normal.slide(_up()).normalized()
		_hop_off(blocked_way)


# The level direction in which a cable stops it walking, or zero.
func _blocked_way() -> Vector3:
	var push := (_pull - _held_force()).slide(_up())
	var is_stopped := push.length() > _BORNE * mass * _fall() and push.dot(_velocity) < 0.0
	return -push.normalized() if is_stopped else Vector3.ZERO


# A cable sags under it right up to its anchor, so the floor at the end of a tightrope is a step up.
func _hop_off(way: Vector3) -> void:
	var space := _world._space
	var rise := 0.0 if way == Vector3.ZERO else _Ledges.height(space, _body, _up(), way)
	if rise > 0.0 and _fall() > 0.0:
		var speed := sqrt(2.0 * _fall() * (rise + _LEDGE_MARGIN))
		var level := space.to_solver_vector(_body.get(&"velocity")).slide(_up())
		_body.set(&"velocity", space.to_scene_vector(level + _up() * speed))
		_is_leaping = true
		_ledge_way = way
		_below_ledge_for = (speed - sqrt(2.0 * _fall() * _LEDGE_MARGIN)) / _fall()
		# Its script goes on walking it until it is over the edge.
		_stood_for = speed / _fall() + _GRACE


# A cable at its feet, such as a tightrope where it leaves the ground, is no wall. Gives whether it
# has been stopped by one, and put on top of it instead.
func _steps_up() -> bool:
	var ahead := _blocked_way()
	var under := null if ahead == Vector3.ZERO else _floor_hit()
	if under == null:
		return false

	var space := _world._space
	var feet := space.node_transform(_body).origin
	feet += (space.to_solver_vector(under.call(&"get_position")) - feet).project(_up())
	var rise := 0.0
	for cable: BightCable in _world._cables.values():
		var way := cable.get_point(cable.get_closest_along(feet)) - feet
		var top := way.dot(_up()) + cable._made_of().radius
		if top < _STEP and way.length() < _STRIDE and way.dot(ahead) > 0.0:
			rise = maxf(rise, top)
	var lift: Variant = space.to_scene_vector(_up() * rise)
	if rise == 0.0 or _body.call(&"move_and_collide", lift, true) != null:
		return false

	_body.call(&"move_and_collide", lift)
	# A body that rises, however slowly, is not snapped back to its floor.
	_body.set(&"velocity", _body.get(&"velocity") + lift)
	_forget_motion()
	_strained_for = 0.0
	_stood_for = _GRACE
	return true


func _held_force() -> Vector3:
	var held := Vector3.ZERO
	for fixture: BightFixture in _holders():
		held += fixture.get_force()
	return held


func _holders() -> Array:
	var solid := _world._solid_above(_body)
	return [] if solid == null else solid.tied()


func _hold(layer: int) -> void:
	_held_layers |= layer
	_held_for = _MEMORY


func _forget_motion() -> void:
	_position = Vector3.INF
	_pull = Vector3.ZERO
	_handle = 0


func _up() -> Vector3:
	return _world._space.to_solver_vector(_body.get(&"up_direction")).normalized()


func _fall() -> float:
	return _world._space.gravity().length()


# A script that sets the velocity in each tick overcomes any force. This is the part of its change
# that goes against a steady pull with more than the character's strength, reversed.
func _beyond_strength(move: Vector3, delta: float) -> Vector3:
	var level_pull := _pull.slide(_up())
	_strained_for -= delta
	if level_pull.length() > strength / 2.0:
		_strain = level_pull.normalized()
		_strained_for = _MEMORY
	if _strained_for <= 0.0 or not _body.call(&"is_on_floor"):
		return Vector3.ZERO

	var most := strength * (1.0 + clampf(_velocity.dot(_strain) / _SKID, 0.0, 2.0))
	return _strain * maxf((_velocity - move).dot(_strain) - most / mass * delta, 0.0)


func _move(change: Vector3, delta: float) -> void:
	var space := _world._space
	var velocity := space.to_solver_vector(_body.get(&"velocity")) + change
	var left := change * delta
	for _slide in _SLIDES:
		var hit: Object = _body.call(&"move_and_collide", space.to_scene_vector(left))
		if hit == null:
			break
		var normal := space.to_solver_vector(hit.call(&"get_normal")).normalized()
		left = space.to_solver_vector(hit.call(&"get_remainder")).slide(normal)
		velocity -= normal * minf(velocity.dot(normal), 0.0)
	_body.set(&"velocity", space.to_scene_vector(velocity))


func _note_support(delta: float, is_on_floor: bool) -> void:
	var held := _held_force()
	_held_for -= delta
	for fixture: BightFixture in _holders():
		_held_for = _MEMORY if fixture.is_holding() else _held_for
	_held_layers = _held_layers if _held_for > 0.0 else 0

	var enough := _BORNE * mass * _fall()
	_hung_for = 0.0 if is_on_floor else _GRACE if held.length() > enough else _hung_for - delta
	var is_borne := (_pull - held).dot(_up()) > enough and not is_hanging()
	_stood_for = _GRACE if is_borne else _stood_for - delta


# Godot's characters weigh nothing on the rigid bodies that they stand on, such as planks.
func _tread(delta: float) -> void:
	var under := _rigid_floor()
	if under != 0:
		_treads.get_or_add(under, 0.0)
	for id: int in _treads.keys():
		_treads[id] = move_toward(_treads[id], float(id == under), delta / _TREAD)
		var solid := _world._solid_above(instance_from_id(id) as Node)
		if solid != null:
			solid.burden += _world._space.gravity() * mass * _treads[id]
			_world._burdened[id] = solid
		if _treads[id] == 0.0:
			_treads.erase(id)


# The instance id of the rigid body that it stands on, or 0.
func _rigid_floor() -> int:
	var hit := _floor_hit()
	var under: Node = null if hit == null else hit.call(&"get_collider") as Node
	return under.get_instance_id() if _world._space.is_rigid(under) else 0


# The collision with what it stands on, or null.
func _floor_hit() -> Object:
	if not _body.call(&"is_on_floor"):
		return null
	return _body.call(&"move_and_collide", _world._space.to_scene_vector(-_up() * 0.05), true)
