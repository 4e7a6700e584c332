@tool
extends RefCounted
# One of the scene's bodies, as the solver has it.

# Emitted just before it is taken out of the solver, while what is tied to it is still there.
signal leaving

const Shapes := preload("shapes.gd")
const Space := preload("space.gd")

# A surface of more points or heights than this is scenery, which is copied in patches near cables.
const LARGE := 1536

var node: Node
var rid: RID
# Whether any cable looks in its layers.
var is_met := false
# The layers of the cables that are tied to it, and of those that meet it but cannot move it.
var tied_layers := 0
var ignored_layers := 0
# The solver's body, if cables can move it.
var body := 0
# N that characters are about to put on it by standing there.
var burden := Vector3.ZERO
var colliders: Array[int] = []
# What it was made from, to notice a change by.
var signature := []

var _solver: BightSolver
var _space: Space
var _scenery: Array[int] = []
var _locals: Array[Transform3D] = []
# The centre of mass and the axes of inertia, in the node's axes.
var _mass_frame := Transform3D()
var _digest := 0


func _init(solver: BightSolver, space: Space, solid_node: Node) -> void:
	_solver = solver
	_space = space
	node = solid_node
	rid = space.body_of(node)


# Where a global point is from the centre of mass, in the axes of inertia.
func offset(point: Vector3) -> Vector3:
	return (_pose() * _mass_frame).inverse() * point


# The attachments that hold it.
func tied() -> Array:
	var holders := []
	for link: Dictionary in leaving.get_connections():
		holders.append((link["callable"] as Callable).get_object())
	return holders


# Puts the burden on the node for one tick, and tells the solver so.
func bear() -> void:
	if body != 0:
		var force: Vector3 = burden
		_solver.set_thrust(body, force / node.get(&"mass"))
		node.call(&"apply_central_force", _space.to_scene_vector(force))
	burden = Vector3.ZERO


func is_character() -> bool:
	return _space.characters.has(node.get_instance_id())


# The layers of the cables that pass through it: a rope would wedge in the body that holds it.
func passing_layers() -> int:
	return _space.characters[node.get_instance_id()]._held_layers if is_character() else 0


# The mass that cables feel, or null.
func mass() -> Variant:
	return _space.characters[node.get_instance_id()].mass if is_character() else node.get(&"mass")


func is_in_space() -> bool:
	return _space.contains(rid)


func build() -> void:
	_follow_node()
	if _is_free():
		_add_body()

	var parts := _add_scenery(_describe())
	_digest = _digest_of(parts)
	var base := _mass_frame.inverse() if body != 0 else _pose()
	var mask := ~(ignored_layers | passing_layers()) if body != 0 else -1
	for part in parts:
		var local: Transform3D = part["local"]
		var place := {"pose": base * local, "body": body, "mask": mask}
		var collider := _solver.add_collider(part.merged(place))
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
	for piece in _scenery:
		_solver.remove_scenery(piece)
	_solver.remove(body)
	_solver.unfollow_solid(node.get_instance_id())
	_scenery.clear()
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
		"tied_layers": tied_layers,
		"global_transform": _space.node_transform(node),
	}


# Takes over what a restored solver has, unless the node has changed since.
func restore(saved: Dictionary) -> bool:
	_digest = _digest_of(_add_scenery(_describe()))
	if _digest != saved["digest"]:
		return false

	colliders.assign(saved["colliders"])
	_locals.assign(saved["locals"])
	body = saved["body"]
	_mass_frame = saved["mass_frame"]
	_follow_node()
	_follow_parts()
	if _space.node_transform(node) != saved["global_transform"]:
		_solver.teleport_solid(node.get_instance_id())
	return true


# Godot ignores forces on a body with a custom integrator, so cables cannot move one.
func _is_free() -> bool:
	if is_character():
		return is_in_space()
	if not _space.is_rigid(node) or node.get(&"custom_integrator") or not is_in_space():
		return false
	return _space.is_dynamic(rid)


func _follow_node() -> void:
	var has_state := _space.is_rigid(node) or is_character()
	_solver.follow_solid(node.get_instance_id(), rid if has_state else RID())


# A character tells the solver where it is by itself.
func _follow_parts() -> void:
	if body != 0 and is_character():
		return
	if body != 0:
		_solver.follow_body(node.get_instance_id(), body, _mass_frame)
		return
	for i in colliders.size():
		_solver.follow_collider(node.get_instance_id(), colliders[i], _locals[i])


func _add_body() -> void:
	var upright := {"inverse_inertia": Vector3.ZERO, "mass_frame": Transform3D()}
	var walker := upright.merged({"mass": mass(), "gravity_scale": 0.0})
	var fields := walker if is_character() else _space.mass_fields(node)
	_mass_frame = fields["mass_frame"]
	body = _solver.add_body(node.get_instance_id(), fields)
	if body == 0:
		_complain("cables cannot move it: %s" % _solver.refusal())


func _describe() -> Array[Dictionary]:
	var parts: Array[Dictionary] = []
	if not is_met or not is_in_space():
		return parts

	var surface := _space.surface(rid)
	var stretch := _space.stretch(_space.node_transform(node))
	for index in _space.shapes_of(node):
		var shape := _space.shape(rid, index)
		var at := stretch * _space.shape_transform(rid, index)
		_complain(_space.complaint(shape, at))
		var part := _space.describe(shape, at)
		if not part.is_empty():
			parts.append(part.merged(surface))
	return parts


# Large surfaces are scenery, and so is a free body for the cables that it ignores. Gives the parts
# that need a collider.
func _add_scenery(parts: Array[Dictionary]) -> Array[Dictionary]:
	var rest: Array[Dictionary] = []
	var is_free := _is_free()
	for part in parts:
		var is_large: bool = not is_free and part["kind"] != "hull" and Shapes.size_of(part) > LARGE
		if not is_large:
			rest.append(part)
		if is_large or (is_free and ignored_layers != 0):
			var id := node.get_instance_id()
			var place := {"pose": _pose() * part["local"], "owner": id, "leader": id}
			place["mask"] = -1 if is_large else ignored_layers
			_scenery.append(_solver.add_scenery(part.merged(place)))
			if _scenery[-1] == 0:
				_complain("cables pass through one of its shapes: %s" % _solver.refusal())
	return rest


func _pose() -> Transform3D:
	return _space.rigid(_space.node_transform(node))


func _digest_of(parts: Array[Dictionary]) -> int:
	return [parts, _is_free(), ignored_layers, mass(), node.get(&"gravity_scale")].hash()


func _complain(complaint: String) -> void:
	_space.complain(node, complaint)
