@tool
class_name BightWorld2D
extends RefCounted
## The simulation that all [BightCable2D]s of one [World2D] share.
##
## Get it with [method of]. It works as [BightWorld] does.

## Emitted after each physics tick, once the cables' and fixtures' own signals are out.
signal stepped

const _Space2D := preload("../internal/space_2d.gd")

## As [member BightWorld.budget_ms].
var budget_ms: float:
	get:
		return _world.budget_ms
	set(value):
		_world.budget_ms = value

var _world := BightWorld.new()
var _space: _Space2D


## The simulation of [param node]'s [World2D]. The node must be inside the tree.
static func of(node: Node) -> BightWorld2D:
	if not node.is_inside_tree():
		push_error("Bight: BightWorld2D.of() needs a node that is inside the tree.")
		return null

	var scene_world := node.get_viewport().find_world_2d()
	var meta := BightWorld._META
	var flat: BightWorld2D = scene_world.get_meta(meta) if scene_world.has_meta(meta) else null
	if flat == null or not flat._space.is_of(scene_world):
		flat = BightWorld2D.new()
		flat._space = _Space2D.new(scene_world)
		flat._world._use(flat._space)
		flat._world._add_ticker.call_deferred()
		flat._world.stepped.connect(flat.stepped.emit)
		scene_world.set_meta(meta, flat)
	return flat


## The cable whose edge is nearest to [param point], if that is within [param reach] pixels.
func pick(point: Vector2, reach := 0.0, mask := 0xFFFFFFFF) -> BightContact2D:
	var nearest: BightContact2D = null
	for cable in get_cables():
		var along := cable.get_closest_along(point)
		var distance := cable.get_point(along).distance_to(point) - cable.width / 2.0
		if cable.collision_layer & mask != 0 and distance <= reach:
			reach = distance
			nearest = BightContact2D._on(cable, along)
	return nearest


## Each place where a straight line, such as a swipe or a blade's path, crosses the middle of a
## cable. Of one cable the farthest along comes first, so that all can be cut in turn.
func get_crossings(from: Vector2, to: Vector2, mask := 0xFFFFFFFF) -> Array[BightContact2D]:
	var crossings: Array[BightContact2D] = []
	for cable in get_cables():
		if cable.collision_layer & mask != 0:
			for along in _places_crossed(cable, from, to):
				crossings.append(BightContact2D._on(cable, along))
	return crossings


## As [method BightWorld.blast], with the centre and the radius in pixels.
func blast(centre: Vector2, radius: float, impulse := 50.0, mask := 0xFFFFFFFF) -> void:
	_world.blast(_space.to_metres(centre), radius / _space.pixels, impulse, mask)


## Every cable that is being simulated.
func get_cables() -> Array[BightCable2D]:
	var cables: Array[BightCable2D] = []
	for cable in _world.get_cables():
		cables.append(cable._face)
	return cables


## As [method BightWorld.save_state], with every [RigidBody2D].
func save_state() -> PackedByteArray:
	return _world.save_state()


## As [method BightWorld.restore_state].
func restore_state(state: PackedByteArray) -> Error:
	var error := _world.restore_state(state)
	_world._placed.emit()
	return error


## As [method BightWorld.save_frame], with every [RigidBody2D].
func save_frame() -> BightFrame:
	return _world.save_frame()


## As [method BightWorld.restore_frame].
func restore_frame(frame: BightFrame) -> Error:
	var error := _world.restore_frame(frame)
	_world._placed.emit()
	return error


## As [method BightWorld.get_state_hash].
func get_state_hash() -> int:
	return _world.get_state_hash()


## As [method BightWorld.get_stats].
func get_stats() -> Dictionary:
	return _world.get_stats()


# From the cable's end to its start. A point that is on the line counts as being on one side of it.
func _places_crossed(cable: BightCable2D, from: Vector2, to: Vector2) -> Array[float]:
	var line := cable.get_centre_line()
	line.append_array(line.slice(0, int(_world._solver.closed(cable._inner._handle))))
	var way := to - from
	var places: Array[float] = []
	for i in range(line.size() - 1, 0, -1):
		var near_side := way.cross(line[i - 1] - from)
		var far_side := way.cross(line[i] - from)
		if (near_side > 0.0) != (far_side > 0.0):
			var point := line[i - 1].lerp(line[i], near_side / (near_side - far_side))
			if way.dot(point - from) > 0.0 and way.dot(point - to) <= 0.0:
				places.append(cable.get_closest_along(point))
	return places
