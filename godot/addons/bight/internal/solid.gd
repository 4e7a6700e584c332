@tool
extends RefCounted
# One of the scene's bodies, as the solver has it.

# Emitted just before it is taken out of the solver, while what is tied to it is still there.
signal leaving

const Shapes := preload("shapes.gd")

var node: Node3D
# Whether any cable looks in its layers.
var is_met := false
# The solver's body, if cables can move it.
var body := 0
var colliders: Array[int] = []
# What it was made from, to notice a change by.
var signature := []

var _solver: BightSolver
var _locals: Array[Transform3D] = []
# The centre of mass and the axes of inertia, in the node's axes.
var _mass_frame := Transform3D()
var _digest := 0
var _complaints: Array[String] = []


func _init(solver: BightSolver, solid_node: Node3D) -> void:
	_solver = solver
	node = solid_node


# Where a global point is from the centre of mass, in the axes of inertia.
func offset(point: Vector3) -> Vector3:
	return (Shapes.rigid(node.global_transform) * _mass_frame).inverse() * point


func is_in_space() -> bool:
	var physical := node as PhysicsBody3D
	return physical == null or PhysicsServer3D.body_get_space(physical.get_rid()).is_valid()


func build() -> void:
	_follow_node()
	if _is_free():
		_add_body(node as RigidBody3D)

	var parts := _describe()
	_digest = _digest_of(parts)
	var base := _mass_frame.inverse() if body != 0 else Shapes.rigid(node.global_transform)
	for part in parts:
		var local: Transform3D = part["local"]
		var collider := _solver.add_collider(part.merged({"pose": base * local, "body": body}))
		if collider == 0:
			_complain("cables pass through one of its shapes: %s" % _solver.refusal())
		else:
			colliders.append(collider)
			_locals.append(local)
	_follow_parts()


func remove() -> void:
	leaving.emit()
	for collider in colliders:
		_solver.remove(collider)
	_solver.remove(body)
	_solver.unfollow_solid(node.get_instance_id())
	forget()


func forget() -> void:
	colliders.clear()
	_locals.clear()
	body = 0


func save() -> Dictionary:
	return {
		"digest": _digest,
		"colliders": colliders.duplicate(),
		"locals": _locals.duplicate(),
		"body": body,
		"mass_frame": _mass_frame,
		"global_transform": node.global_transform,
	}


# Takes over what a restored solver has, unless the node has changed since.
func restore(saved: Dictionary) -> bool:
	_digest = _digest_of(_describe())
	if _digest != saved["digest"]:
		return false

	colliders.assign(saved["colliders"])
	_locals.assign(saved["locals"])
	body = saved["body"]
	_mass_frame = saved["mass_frame"]
	_follow_node()
	_follow_parts()
	if node.global_transform != saved["global_transform"]:
		_solver.teleport_solid(node.get_instance_id())
	return true


# Godot ignores forces on a body with a custom integrator, so cables cannot move one.
func _is_free() -> bool:
	var rigid := node as RigidBody3D
	if rigid == null or rigid.custom_integrator or not is_in_space():
		return false
	return PhysicsServer3D.body_get_mode(rigid.get_rid()) >= PhysicsServer3D.BODY_MODE_RIGID


func _follow_node() -> void:
	var rigid := node as RigidBody3D
	_solver.follow_solid(node.get_instance_id(), RID() if rigid == null else rigid.get_rid())


func _follow_parts() -> void:
	if body != 0:
		_solver.follow_body(node.get_instance_id(), body, _mass_frame)
		return
	for i in colliders.size():
		_solver.follow_collider(node.get_instance_id(), colliders[i], _locals[i])


func _add_body(rigid: RigidBody3D) -> void:
	var state := PhysicsServer3D.body_get_direct_state(rigid.get_rid())
	var axes := state.transform.basis.inverse() * state.principal_inertia_axes
	_mass_frame = Shapes.rigid(Transform3D(axes, state.center_of_mass_local))

	var cannot_turn := (
		rigid.lock_rotation
		or (rigid.axis_lock_angular_x and rigid.axis_lock_angular_y and rigid.axis_lock_angular_z)
	)
	var fields := {
		"mass": rigid.mass,
		"inverse_inertia": Vector3.ZERO if cannot_turn else state.inverse_inertia,
		"gravity_scale": rigid.gravity_scale,
		"mass_frame": _mass_frame,
	}
	body = _solver.add_body(rigid.get_instance_id(), fields)
	if body == 0:
		_complain("cables cannot move it: %s" % _solver.refusal())


func _describe() -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	if not is_met or not is_in_space():
		return parts
	if node.is_class(Shapes.SOFT):
		_complain(Shapes.SOFT_COMPLAINT)

	var surface := {"layer": node.get(&"collision_layer"), "friction": Shapes.friction(node)}
	var stretch := Shapes.stretch(node)
	for placed in Shapes.of(node):
		var at := stretch * placed.transform
		_complain(Shapes.complaint(placed.shape, at))
		var part := Shapes.describe(placed.shape, at)
		if not part.is_empty():
			parts.append(part.merged(surface))
	return parts


func _digest_of(parts: Array[Dictionary]) -> int:
	return [parts, _is_free(), node.get(&"mass"), node.get(&"gravity_scale")].hash()


func _complain(complaint: String) -> void:
	if not complaint.is_empty() and complaint not in _complaints:
		_complaints.append(complaint)
		push_warning("Bight: %s: %s." % [node.get_path(), complaint])
