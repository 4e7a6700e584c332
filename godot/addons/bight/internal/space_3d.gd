@tool
extends "space.gd"
# The space of a World3D.

var _box := BoxShape3D.new()
var _capsule := CapsuleShape3D.new()


func units_per_metre() -> float:
	return 1.0


func to_solver(transform: Variant) -> Transform3D:
	return transform


func to_solver_vector(vector: Variant) -> Vector3:
	return vector


func to_scene_vector(vector: Vector3) -> Variant:
	return vector


func area_class() -> String:
	return "Area3D"


func has_area(area: Node) -> bool:
	return PhysicsServer3D.area_get_space((area as Area3D).get_rid()) == _rid()


func is_flat() -> bool:
	return false


func rigid(transform: Transform3D) -> Transform3D:
	return Shapes.rigid(transform)


func cast(from: Vector3, to: Vector3, mask: int) -> Dictionary:
	return _state().intersect_ray(PhysicsRayQueryParameters3D.create(from, to, mask, _walkers()))


func gravity() -> Vector3:
	var down: Vector3 = PhysicsServer3D.area_get_param(
		_rid(), PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR
	)
	return down * PhysicsServer3D.area_get_param(_rid(), PhysicsServer3D.AREA_PARAM_GRAVITY)


# Godot Physics files new shapes before it applies an impulse, even one of nothing to an empty body.
func flush() -> void:
	var empty := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(empty, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_space(empty, _rid())
	PhysicsServer3D.body_apply_central_impulse(empty, Vector3.ZERO)
	PhysicsServer3D.free_rid(empty)


func is_body(node: Node) -> bool:
	return node is PhysicsBody3D


func is_mover(node: Node) -> bool:
	return node is PhysicsBody3D and (node is AnimatableBody3D or node is not StaticBody3D)


func is_rigid(node: Node) -> bool:
	return node is RigidBody3D


func rigid_class() -> String:
	return "RigidBody3D"


func is_dynamic(body: RID) -> bool:
	return PhysicsServer3D.body_get_mode(body) >= PhysicsServer3D.BODY_MODE_RIGID


func mass_fields(node: Node) -> Dictionary:
	var body := node as RigidBody3D
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	var axes := state.transform.basis.inverse() * state.principal_inertia_axes
	# Jolt gives `inverse_inertia` about the body's own axes, and not about its principal ones.
	var principal := state.principal_inertia_axes.orthonormalized()
	var tensor := principal.transposed() * state.inverse_inertia_tensor * principal
	var ease_of_turning := Vector3(tensor.x.x, tensor.y.y, tensor.z.z)
	var cannot_turn := (
		body.lock_rotation
		or (body.axis_lock_angular_x and body.axis_lock_angular_y and body.axis_lock_angular_z)
	)
	return {
		"mass": body.mass,
		"inverse_inertia": Vector3.ZERO if cannot_turn else ease_of_turning,
		"gravity_scale": body.gravity_scale,
		"mass_frame": Shapes.rigid(Transform3D(axes, state.center_of_mass_local)),
	}


func contains(body: RID) -> bool:
	return PhysicsServer3D.body_get_space(body) == _rid()


func node_transform(node: Node) -> Transform3D:
	return (node as Node3D).global_transform if node is Node3D else Transform3D() * NAN


func body_transform(body: RID) -> Transform3D:
	return PhysicsServer3D.body_get_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM)


func surface(body: RID) -> Dictionary:
	var friction: float = PhysicsServer3D.body_get_param(body, PhysicsServer3D.BODY_PARAM_FRICTION)
	var belt := Vector3.ZERO
	var spin := Vector3.ZERO
	var node := instance_from_id(PhysicsServer3D.body_get_object_instance_id(body))
	if node is StaticBody3D:
		belt = (node as StaticBody3D).constant_linear_velocity
		spin = (node as StaticBody3D).constant_angular_velocity
	elif node is not PhysicsBody3D and _is_static(body):
		belt = PhysicsServer3D.body_get_state(body, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY)
		spin = PhysicsServer3D.body_get_state(body, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY)
	return _surface(body, PhysicsServer3D.body_get_collision_layer(body), friction, belt, spin)


func shape_count(body: RID) -> int:
	return PhysicsServer3D.body_get_shape_count(body)


func shape(body: RID, index: int) -> RID:
	return PhysicsServer3D.body_get_shape(body, index)


func shape_transform(body: RID, index: int) -> Transform3D:
	return PhysicsServer3D.body_get_shape_transform(body, index)


func shape_data(of: RID) -> Variant:
	return PhysicsServer3D.shape_get_data(of)


func describe(of: RID, at: Transform3D) -> Dictionary:
	return Shapes.describe(of, at)


func complaint(of: RID, at: Transform3D) -> String:
	return Shapes.complaint(of, at)


func _views_from_corners(bounds: AABB) -> Array:
	var size := 2.0 * bounds.size
	return [AABB(bounds.position, size), AABB(bounds.position - bounds.size, size)]


func _has_sides(index: int, body: RID) -> bool:
	var type := PhysicsServer3D.shape_get_type(shape(body, index))
	return type in [PhysicsServer3D.SHAPE_CONCAVE_POLYGON, PhysicsServer3D.SHAPE_HEIGHTMAP]


func _overlaps(bounds: AABB, mask: int, passed: Array[RID], most: int) -> Array[Dictionary]:
	_box.size = bounds.size
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _box
	query.transform = Transform3D(Basis(), bounds.get_center())
	query.collision_mask = mask
	query.exclude = passed
	return _state().intersect_shape(query, most)


func _contacts(from: Vector3, to: Vector3, radius: float, mask: int) -> Array[Vector3]:
	var size := {"radius": radius, "height": from.distance_to(to) + 2.0 * radius}
	PhysicsServer3D.shape_set_data(_capsule.get_rid(), size)
	var turn := Quaternion() if from == to else Quaternion(Vector3.UP, from.direction_to(to))
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = _capsule
	query.transform = Transform3D(Basis(turn.normalized()), (from + to) / 2.0)
	query.collision_mask = mask
	query.exclude = _walkers()
	return _state().collide_shape(query, BATCH)


func _is_static(body: RID) -> bool:
	return PhysicsServer3D.body_get_mode(body) == PhysicsServer3D.BODY_MODE_STATIC


func _state() -> PhysicsDirectSpaceState3D:
	return PhysicsServer3D.space_get_direct_state(_rid())


func _rid() -> RID:
	return (_scene_world.get_ref() as World3D).space
