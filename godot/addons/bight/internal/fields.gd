@tool
extends RefCounted
# Keeps the solver's gravity, wind and regions the same as the scene's.

const Revisions := preload("revisions.gd")
const Space := preload("space.gd")

# Areas that do nothing to cables are looked over in turns, this many in a tick.
const MOST_SURVEYED := 16
const SCALE_STEP := Vector3(0.001, 0.001, 0.001)


class Region:
	var handle := 0
	var signature := []
	var pose := Transform3D()


# What describes each wind, by the instance id of its node.
var winds: Dictionary[int, Callable] = {}
# Whether there has been wind or water since the solver started. Only then do cables feel drag.
var has_fluids := false

var _solver: BightSolver
var _space: Space
var _revisions: Revisions
var _is_watching := false
var _areas: Dictionary[int, bool] = {}
var _unsurveyed: Array[int] = []
var _regions: Dictionary[int, Region] = {}
var _gravity := Vector3.INF
var _wind := {}


func _init(solver: BightSolver, space: Space) -> void:
	_solver = solver
	_space = space
	_revisions = Revisions.new(space)


# For a solver that has just been started or restored, and has no regions.
func restart() -> void:
	_regions.clear()
	_gravity = Vector3.INF
	_wind = {"is_unknown": true}
	_unsurveyed.clear()

	if not _is_watching:
		_is_watching = true
		var tree := Engine.get_main_loop() as SceneTree
		tree.node_added.connect(_on_node_added)
		for area in tree.root.find_children("*", _space.area_class(), true, false):
			_on_node_added(area)
	for id in _areas:
		_regions[id] = Region.new()


func has_any() -> bool:
	return has_fluids or not _regions.is_empty()


func handles() -> Array:
	return _regions.values().map(func(region: Region) -> int: return region.handle)


# What it has last told the solver, for a frame.
func save() -> Array:
	var poses: Dictionary[int, Transform3D] = {}
	for id in _regions:
		poses[id] = _regions[id].pose
	return [_gravity, _wind, poses]


func restore(saved: Array) -> void:
	_gravity = saved[0]
	_wind = saved[1]
	for id in _regions:
		_regions[id].pose = (saved[2] as Dictionary).get(id, _regions[id].pose)


func update() -> void:
	if _space.gravity() != _gravity:
		_gravity = _space.gravity()
		_solver.set_gravity(_gravity)
	_update_wind()

	for _turn in mini(_areas.size(), MOST_SURVEYED):
		if _unsurveyed.is_empty():
			_unsurveyed = _areas.keys()
		var id: int = _unsurveyed.pop_back()
		if not _regions.has(id):
			_regions[id] = Region.new()
	for id: int in _regions.keys():
		_update_region(id)


func _on_node_added(node: Node) -> void:
	if node.is_class(_space.area_class()):
		_areas[node.get_instance_id()] = true
		_regions.get_or_add(node.get_instance_id(), Region.new())


func _update_wind() -> void:
	var wind := {}
	for id: int in winds.keys():
		var node := instance_from_id(id) as Node
		if node == null or not node.is_inside_tree():
			winds.erase(id)
			continue
		var one: Dictionary = winds[id].call()
		one["wind"] += wind.get("wind", Vector3.ZERO)
		wind = one
		has_fluids = true
	if wind != _wind:
		_wind = wind.duplicate()
		_solver.set_wind(wind)


func _update_region(id: int) -> void:
	var region := _regions[id]
	var area := instance_from_id(id) as Node
	if area == null or not area.is_inside_tree():
		_areas.erase(id)
	var effects := _effects(area) if _areas.has(id) and _space.has_area(area) else {}
	if effects.is_empty():
		_solver.remove(region.handle)
		_regions.erase(id)
		return

	var transform := _space.node_transform(area)
	var pose := _space.rigid(transform)
	var shapes := _shapes(area)
	var signature := [effects, shapes, transform.basis.get_scale().snapped(SCALE_STEP)]
	if signature != region.signature:
		region.signature = signature
		_solver.remove(region.handle)
		region.handle = _add(area, effects.merged({"pose": pose}), shapes)
	elif pose != region.pose and region.handle != 0:
		_solver.move_region(region.handle, pose)
	region.pose = pose


# Each is its RID, its transform in the area, and its revision.
func _shapes(area: Node) -> Array[Array]:
	var shapes: Array[Array] = []
	for holder: int in area.call(&"get_shape_owners"):
		if not area.call(&"is_shape_owner_disabled", holder):
			var at := _space.to_solver(area.call(&"shape_owner_get_transform", holder))
			for i: int in area.call(&"shape_owner_get_shape_count", holder):
				var shape: Resource = area.call(&"shape_owner_get_shape", holder, i)
				shapes.append([shape.get_rid(), at, _revisions.of(shape.get_rid(), shape)])
	return shapes


func _add(area: Node, fields: Dictionary, shapes: Array[Array]) -> int:
	var stretch := _space.stretch(_space.node_transform(area))
	var count := 0
	for shape in shapes:
		var volume := _space.describe(shape[0], stretch * shape[1])
		if not volume.is_empty():
			fields[str(count)] = volume
			count += 1
	if count == 0:
		return 0

	fields["centre"] = stretch * fields.get("centre", Vector3.ZERO)
	has_fluids = has_fluids or fields.has("wind")
	var handle := _solver.add_region(fields.merged({"volumes": count}))
	if handle == 0:
		_space.complain(area, "it does nothing to cables: %s" % _solver.refusal())
	return handle


# What an area does to cables, as the solver's fields. Empty if it does nothing.
func _effects(area: Node) -> Dictionary:
	var effects := _gravity_of(area)
	if area.get(&"linear_damp_space_override") != Area3D.SPACE_OVERRIDE_DISABLED:
		effects["damping"] = area.get(&"linear_damp")

	if area is BightWater or area is BightWater2D:
		effects["density"] = area.get(&"density")
		effects["wind"] = _space.to_solver_vector(area.get(&"current"))
	elif area is Area3D and (area as Area3D).wind_force_magnitude != 0.0:
		var source := area.get_node_or_null((area as Area3D).wind_source_path) as Node3D
		var way := -(area as Node3D if source == null else source).global_basis.z.normalized()
		effects["wind"] = way * (area as Area3D).wind_force_magnitude

	if effects.is_empty():
		return effects
	return effects.merged({"priority": area.get(&"priority"), "mask": area.get(&"collision_mask")})


func _gravity_of(area: Node) -> Dictionary:
	var mode: int = area.get(&"gravity_space_override")
	if mode == Area3D.SPACE_OVERRIDE_DISABLED:
		return {}

	# These two keep the gravity of lower priorities.
	var adds := mode in [Area3D.SPACE_OVERRIDE_COMBINE, Area3D.SPACE_OVERRIDE_REPLACE_COMBINE]
	var strength: float = area.get(&"gravity")
	if not area.get(&"gravity_point"):
		var gravity := _space.to_solver_vector(area.get(&"gravity_direction")) * strength
		return {"adds_gravity": adds, "gravity": gravity}
	return {
		"adds_gravity": adds,
		"pull": strength / _space.units_per_metre(),
		"centre": _space.to_solver_vector(area.get(&"gravity_point_center")),
		"unit_distance": area.get(&"gravity_point_unit_distance") / _space.units_per_metre(),
	}
