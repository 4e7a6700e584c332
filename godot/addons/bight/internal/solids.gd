@tool
extends RefCounted
# Finds the scene's bodies, and keeps the solver's copies of their shapes up to date.

const Shapes := preload("shapes.gd")
const Solid := preload("solid.gd")

# Godot signals no change of a body's layer or shapes, so each tick looks over some of the bodies:
# this share of them, and no more than this many.
const SURVEY_SHARE := 0.25
const MOST_SURVEYED := 16
# A change of scale smaller than this is rounding.
const SCALE_STEP := Vector3(0.001, 0.001, 0.001)
const SURVEYED: Array[StringName] = [
	&"collision_layer",
	&"gravity_scale",
	&"center_of_mass",
	&"custom_integrator",
	&"lock_rotation",
]

var _solver: BightSolver
var _scene_world: WeakRef
# By the node's instance id.
var _solids: Dictionary[int, Solid] = {}
var _stale: Dictionary[int, Solid] = {}
var _unsurveyed: Array[int] = []
# By collider.
var _nodes: Dictionary[int, Node3D] = {}
# The layers that any cable has looked in. Shapes in the others are not worth copying.
var _layers := 0
# How often a shape has changed, by its instance id.
var _revisions: Dictionary[int, int] = {}


func _init(solver: BightSolver) -> void:
	_solver = solver


func start(scene_world: WeakRef) -> void:
	_scene_world = scene_world
	if scene_world.get_ref() == null:
		return
	var tree := Engine.get_main_loop() as SceneTree
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	for node in tree.root.find_children("*", "Node3D", true, false):
		_on_node_added(node)


func stop() -> void:
	var tree := Engine.get_main_loop() as SceneTree
	if tree.node_added.is_connected(_on_node_added):
		tree.node_added.disconnect(_on_node_added)
		tree.node_removed.disconnect(_on_node_removed)
	_solids.clear()
	_stale.clear()
	_unsurveyed.clear()
	_nodes.clear()
	_revisions.clear()
	_layers = 0


func look_in(layers: int) -> void:
	if layers & ~_layers == 0:
		return
	_layers |= layers
	for id in _solids:
		if _solids[id].is_met != _is_met(_solids[id].node):
			_stale[id] = _solids[id]


func all() -> Array[Solid]:
	return _solids.values()


func node_of(collider: int) -> Node3D:
	return _nodes.get(collider)


# The body that a node is part of, or null.
func above(node: Node) -> Solid:
	while node != null and node is not PhysicsBody3D:
		node = node.get_parent()
	return null if node == null else _solids.get(node.get_instance_id())


func refresh() -> void:
	for id: int in _solver.changed_bodies():
		_stale[id] = _solids[id]
	_survey()

	for solid: Solid in _stale.values():
		_remove(solid)
		solid.is_met = _is_met(solid.node)
		solid.build()
		_record(solid)
	_stale.clear()


# After the solver has been restored. `saved` is empty for a node that was not there.
func restore(solid: Solid, saved: Dictionary) -> bool:
	for collider in solid.colliders:
		if _nodes.get(collider) == solid.node:
			_nodes.erase(collider)
	solid.forget()
	solid.is_met = _is_met(solid.node)

	if saved.is_empty() or not solid.restore(saved):
		_stale[solid.node.get_instance_id()] = solid
		return false
	_stale.erase(solid.node.get_instance_id())
	_record(solid)
	return true


func _is_met(node: Node3D) -> bool:
	return node.get(&"collision_layer") & _layers != 0


func _on_node_added(node: Node) -> void:
	if not Shapes.can_be_solid(node) or not node.is_inside_tree():
		return
	var id := node.get_instance_id()
	if node.get_viewport().find_world_3d() == _scene_world.get_ref() and not _solids.has(id):
		_solids[id] = Solid.new(_solver, node as Node3D)
		_stale[id] = _solids[id]


func _on_node_removed(node: Node) -> void:
	var id := node.get_instance_id()
	if _solids.has(id):
		_remove(_solids[id])
		_solids.erase(id)
		_stale.erase(id)


func _remove(solid: Solid) -> void:
	for collider in solid.colliders:
		_nodes.erase(collider)
	solid.remove()


func _record(solid: Solid) -> void:
	solid.signature = _signature(solid)
	for collider in solid.colliders:
		_nodes[collider] = solid.node


func _survey() -> void:
	for _turn in mini(ceili(_solids.size() * SURVEY_SHARE), MOST_SURVEYED):
		if _unsurveyed.is_empty():
			_unsurveyed = _solids.keys()
		var id: int = _unsurveyed.pop_back()
		if _solids.has(id) and _signature(_solids[id]) != _solids[id].signature:
			_stale[id] = _solids[id]


func _signature(solid: Solid) -> Array:
	var node := solid.node
	var size := node.global_basis.get_scale().snapped(SCALE_STEP)
	var signature := [size, solid.is_in_space(), Shapes.friction(node)]
	for property in SURVEYED:
		signature.append(node.get(property))

	if node.is_class(Shapes.GRID):
		signature.append(hash(node.call(&"get_used_cells")))
	elif node.is_class(Shapes.CSG):
		signature.append(Shapes.csg_mesh(node))
	elif solid.is_met:
		for placed in Shapes.of(node):
			signature.append([placed.shape, _revision(placed.shape), placed.transform])
	return signature


func _revision(shape: Shape3D) -> int:
	var id := shape.get_instance_id()
	if not shape.changed.is_connected(_on_shape_changed):
		shape.changed.connect(_on_shape_changed.bind(id))
	return _revisions.get(id, 0)


func _on_shape_changed(id: int) -> void:
	_revisions[id] = _revisions.get(id, 0) + 1
