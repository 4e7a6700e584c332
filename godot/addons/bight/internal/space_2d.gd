@tool
extends "space.gd"
# The space of a World2D. Its x is the solver's x and its y the solver's -y, in the plane z = 0, and
# each of its shapes is a prism through that plane.

const Settings := preload("settings.gd")

# m: how far a prism reaches beyond its own size on each side of the plane.
const DEPTH := 1.0

var pixels: float = Settings.value(Settings.PIXELS_PER_METRE)

var _box := RectangleShape2D.new()
var _capsule := CapsuleShape2D.new()


func to_metres(point: Vector2) -> Vector3:
	return Vector3(point.x, -point.y, 0.0) / pixels


func to_pixels(point: Vector3) -> Vector2:
	return Vector2(point.x, -point.y) * pixels


static func lift(flat: Transform2D, pixels_per_metre: float) -> Transform3D:
	var origin := Vector3(flat.origin.x, -flat.origin.y, 0.0) / pixels_per_metre
	var x := Vector3(flat.x.x, -flat.x.y, 0.0)
	var y := Vector3(-flat.y.x, flat.y.y, 0.0)
	return Transform3D(x, y, Vector3.BACK, origin)


func units_per_metre() -> float:
	return pixels


func to_solver(transform: Variant) -> Transform3D:
	return lift(transform, pixels)


func to_solver_vector(vector: Variant) -> Vector3:
	return to_metres(vector)


func to_scene_vector(vector: Vector3) -> Variant:
	return to_pixels(vector)


func area_class() -> String:
	return "Area2D"


func has_area(area: Node) -> bool:
	return PhysicsServer2D.area_get_space((area as Area2D).get_rid()) == _rid()


func is_flat() -> bool:
	return true


# As Host::transform in the extension has it.
func rigid(transform: Transform3D) -> Transform3D:
	var up := transform.basis.y.normalized()
	return Transform3D(up.cross(Vector3.BACK), up, Vector3.BACK, transform.origin)


func cast(from: Vector3, to: Vector3, mask: int) -> Dictionary:
	var ray := PhysicsRayQueryParameters2D.create(to_pixels(from), to_pixels(to), mask)
	ray.exclude = _walkers()
	var hit := _state().intersect_ray(ray)
	if hit.is_empty():
		return hit
	return {"position": to_metres(hit["position"]), "normal": to_metres(hit["normal"]) * pixels}


func gravity() -> Vector3:
	var down: Vector2 = PhysicsServer2D.area_get_param(
		_rid(), PhysicsServer2D.AREA_PARAM_GRAVITY_VECTOR
	)
	var strength: float = PhysicsServer2D.area_get_param(_rid(), PhysicsServer2D.AREA_PARAM_GRAVITY)
	return to_metres(down * strength)


# As in space_3d.gd.
func flush() -> void:
	var empty := PhysicsServer2D.body_create()
	PhysicsServer2D.body_set_mode(empty, PhysicsServer2D.BODY_MODE_STATIC)
	PhysicsServer2D.body_set_space(empty, _rid())
	PhysicsServer2D.body_apply_torque_impulse(empty, 0.0)
	PhysicsServer2D.free_rid(empty)


func is_body(node: Node) -> bool:
	return node is PhysicsBody2D


func is_mover(node: Node) -> bool:
	return node is PhysicsBody2D and (node is AnimatableBody2D or node is not StaticBody2D)


func is_rigid(node: Node) -> bool:
	return node is RigidBody2D


func rigid_class() -> String:
	return "RigidBody2D"


func is_dynamic(body: RID) -> bool:
	return PhysicsServer2D.body_get_mode(body) >= PhysicsServer2D.BODY_MODE_RIGID


func mass_fields(node: Node) -> Dictionary:
	var body := node as RigidBody2D
	var state := PhysicsServer2D.body_get_direct_state(body.get_rid())
	var ease_of_turning := 0.0 if body.lock_rotation else state.inverse_inertia * pixels * pixels
	return {
		"mass": body.mass,
		"inverse_inertia": Vector3(0.0, 0.0, ease_of_turning),
		"gravity_scale": body.gravity_scale,
		"mass_frame": Transform3D(Basis(), to_metres(state.center_of_mass_local)),
	}


func contains(body: RID) -> bool:
	return PhysicsServer2D.body_get_space(body) == _rid()


func node_transform(node: Node) -> Transform3D:
	return to_solver((node as Node2D).global_transform) if node is Node2D else Transform3D() * NAN


func body_transform(body: RID) -> Transform3D:
	return to_solver(PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_TRANSFORM))


func surface(body: RID) -> Dictionary:
	var friction: float = PhysicsServer2D.body_get_param(body, PhysicsServer2D.BODY_PARAM_FRICTION)
	var belt := Vector3.ZERO
	var spin := Vector3.ZERO
	var node := instance_from_id(PhysicsServer2D.body_get_object_instance_id(body))
	if node is StaticBody2D:
		belt = to_metres((node as StaticBody2D).constant_linear_velocity)
		spin.z = -(node as StaticBody2D).constant_angular_velocity
	elif node is not PhysicsBody2D and _is_static(body):
		var linear := PhysicsServer2D.BODY_STATE_LINEAR_VELOCITY
		belt = to_metres(PhysicsServer2D.body_get_state(body, linear))
		spin.z = -PhysicsServer2D.body_get_state(body, PhysicsServer2D.BODY_STATE_ANGULAR_VELOCITY)
	return _surface(body, PhysicsServer2D.body_get_collision_layer(body), friction, belt, spin)


func shape_count(body: RID) -> int:
	return PhysicsServer2D.body_get_shape_count(body)


func shape(body: RID, index: int) -> RID:
	return PhysicsServer2D.body_get_shape(body, index)


func shape_transform(body: RID, index: int) -> Transform3D:
	return to_solver(PhysicsServer2D.body_get_shape_transform(body, index))


func shape_data(of: RID) -> Variant:
	return PhysicsServer2D.shape_get_data(of)


func describe(of: RID, at: Transform3D) -> Dictionary:
	var size := at.basis.get_scale().abs() / pixels
	var data: Variant = shape_data(of)
	var fields := {}
	match PhysicsServer2D.shape_get_type(of):
		PhysicsServer2D.SHAPE_CIRCLE:
			fields = {"kind": "sphere", "radius": data * size.x}
		PhysicsServer2D.SHAPE_RECTANGLE:
			var half := Vector3(data[0], data[1], 0.0) * size
			fields = {"kind": "box", "half_size": half + Vector3.BACK * (DEPTH + half.length())}
		PhysicsServer2D.SHAPE_CAPSULE:
			# The server gives the radius and the height in another order than it takes them.
			var radius := minf(data[0], data[1]) * size.x
			var straight := maxf(maxf(data[0], data[1]) * size.y / 2.0 - radius, 0.0)
			fields = {"kind": "capsule", "radius": radius, "half_height": straight}
		PhysicsServer2D.SHAPE_WORLD_BOUNDARY:
			var plane := at * Plane(to_metres(data[0]).normalized(), data[1] / pixels)
			var local := Transform3D(Basis(), plane.get_center())
			return {"kind": "plane", "normal": plane.normal, "local": local}
		PhysicsServer2D.SHAPE_CONVEX_POLYGON:
			return _prism(data, at)
		PhysicsServer2D.SHAPE_SEGMENT:
			var ends: Rect2 = data
			return _walls([ends.position, ends.size], at)
		PhysicsServer2D.SHAPE_CONCAVE_POLYGON:
			return _walls(data, at)
		_:
			return {}
	return fields.merged({"local": rigid(at)})


func complaint(of: RID, at: Transform3D) -> String:
	var size := at.basis.get_scale().abs()
	match PhysicsServer2D.shape_get_type(of):
		PhysicsServer2D.SHAPE_CIRCLE, PhysicsServer2D.SHAPE_CAPSULE:
			if not is_equal_approx(size.x, size.y):
				return "a round shape of its is scaled unevenly, but cables meet it as round"
		PhysicsServer2D.SHAPE_SEPARATION_RAY:
			return "cables pass through its SeparationRayShape2D, which is not supported"
	return ""


func _prism(corners: PackedVector2Array, at: Transform3D) -> Dictionary:
	var reach := 0.0
	for corner in corners:
		reach = maxf(reach, (at.basis * to_metres(corner - corners[0])).length())
	var side := Vector3.BACK * (DEPTH + reach)
	var points := PackedVector3Array()
	for corner in corners:
		points.append_array([at * to_metres(corner) + side, at * to_metres(corner) - side])
	return {} if corners.is_empty() else {"kind": "hull", "points": points, "local": Transform3D()}


# `ends` has two for each wall.
func _walls(ends: PackedVector2Array, at: Transform3D) -> Dictionary:
	var side := Vector3.BACK * DEPTH
	var points := PackedVector3Array()
	for i in range(1, ends.size(), 2):
		var a := to_metres(ends[i - 1])
		var b := to_metres(ends[i])
		points.append_array([a - side, b - side, b + side, a - side, b + side, a + side])
	if points.is_empty():
		return {}
	return {"kind": "mesh", "points": points, "placing": at, "local": Transform3D()}


func _overlaps(bounds: AABB, mask: int, passed: Array[RID], most: int) -> Array[Dictionary]:
	_box.size = Vector2(bounds.size.x, bounds.size.y) * pixels
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = _box
	query.transform = Transform2D(0.0, to_pixels(bounds.get_center()))
	query.collision_mask = mask
	query.exclude = passed
	return _state().intersect_shape(query, most)


func _contacts(from: Vector3, to: Vector3, radius: float, mask: int) -> Array[Vector3]:
	var size := Vector2(radius, from.distance_to(to) + 2.0 * radius) * pixels
	PhysicsServer2D.shape_set_data(_capsule.get_rid(), size)
	var turn := to_pixels(to - from).angle() + PI / 2.0
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = _capsule
	query.transform = Transform2D(turn, to_pixels((from + to) / 2.0))
	query.collision_mask = mask
	query.exclude = _walkers()
	var pairs: Array[Vector3] = []
	pairs.assign(_state().collide_shape(query, BATCH).map(to_metres))
	return pairs


func _is_static(body: RID) -> bool:
	return PhysicsServer2D.body_get_mode(body) == PhysicsServer2D.BODY_MODE_STATIC


func _state() -> PhysicsDirectSpaceState2D:
	return PhysicsServer2D.space_get_direct_state(_rid())


func _rid() -> RID:
	return (_scene_world.get_ref() as World2D).space
