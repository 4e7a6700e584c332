class_name Feeler
extends RefCounted
## The hand's sense of the solids round it, by which it slides along them instead of pressing on.

# m. It feels this far beyond what the hand holds, and keeps that so far off.
const _RANGE := 0.19
const _STANDOFF := 0.01
# m. The aim may lie this deep in a solid, so that turning back has an effect at once.
const _DEEPEST_AIM := 0.6
# A solid blocks the hand once it has kept it this many metres from its aim for these seconds.
const _BLOCKED_METRES := 0.25
const _BLOCKED_SECONDS := 0.35
const _MOST_SOLIDS := 4
# m. A way past a solid is clear for this far.
const _CLEAR_RUN := 0.9


# The nearest point of one solid.
class Touch:
	var solid: CollisionObject3D
	var point: Vector3
	var normal: Vector3
	# m that the hand may still move towards it.
	var room: float

	# How far a motion would take the hand into the solid.
	func depth_of(motion: Vector3) -> float:
		return maxf(-motion.dot(normal) - room, 0.0)


var _query := PhysicsShapeQueryParameters3D.new()
var _ball := SphereShape3D.new()
var _radius := 0.0
var _touches: Array[Touch] = []
var _pressed: CollisionObject3D
var _pressed_for := 0.0


func _init() -> void:
	_query.shape = _ball


## Begins a hold of something that has this radius.
func fit(radius: float) -> void:
	_radius = radius
	_ball.radius = radius + _RANGE


func feel(space: PhysicsDirectSpaceState3D, at: Vector3) -> void:
	_touches.clear()
	_query.transform.origin = at
	var felt: Array[RID] = []
	for _solid in _MOST_SOLIDS:
		_query.exclude = felt
		var rest := space.get_rest_info(_query)
		if rest.is_empty():
			return
		felt.append(rest["rid"])
		var touch := Touch.new()
		touch.solid = instance_from_id(rest["collider_id"] as int)
		touch.point = rest["point"]
		touch.normal = rest["normal"]
		touch.room = maxf((at - touch.point).dot(touch.normal) - _radius - _STANDOFF, 0.0)
		_touches.append(touch)


## What is left of a motion when it has been turned along the solids.
func slide(motion: Vector3, delta: float) -> Vector3:
	var deepest := _BLOCKED_METRES
	_pressed = null
	for touch in _touches:
		if touch.depth_of(motion) > deepest:
			deepest = touch.depth_of(motion)
			_pressed = touch.solid
	_pressed_for = 0.0 if _pressed == null else _pressed_for + delta

	# In a corner, sliding along one face leads into the next.
	for _round in _MOST_SOLIDS:
		for touch in _touches:
			motion += touch.normal * touch.depth_of(motion)
	return motion


## The way to an aim, cut short where it goes deep into a solid.
func shorten(motion: Vector3) -> Vector3:
	for touch in _touches:
		motion += touch.normal * maxf(touch.depth_of(motion) - _DEEPEST_AIM, 0.0)
	return motion


## A point just inside each piece of ground whose side a level motion runs into.
func steps(motion: Vector3) -> Array[Vector3]:
	var points: Array[Vector3] = []
	for touch in _touches:
		if touch.solid.collision_layer & Props.GROUND != 0 and touch.depth_of(motion) > 0.0:
			points.append(touch.point - touch.normal * 0.05)
	return points


## What the solid that holds the hand back is called, or nothing.
func blocker() -> String:
	return Props.name_of(_pressed) if _pressed_for > _BLOCKED_SECONDS else ""


## Whether what the hand holds could go level from [param from], along [param way].
func is_clear(space: PhysicsDirectSpaceState3D, from: Vector3, way: Vector3) -> bool:
	var ball := SphereShape3D.new()
	ball.radius = _radius
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = ball
	query.transform.origin = from
	query.motion = way.slide(Vector3.UP).normalized() * _CLEAR_RUN
	return space.intersect_shape(query, 1).is_empty() and space.cast_motion(query)[0] == 1.0


func forget() -> void:
	_touches.clear()
	_pressed_for = 0.0
