@tool
extends RefCounted
# The nodes' bodies that cables have come near or been tied to, kept up to date in the solver.

const Revisions := preload("revisions.gd")
const Solid := preload("solid.gd")
const Space := preload("space.gd")

# Godot signals no change of a body's layer or shapes, so each tick looks over some of the bodies:
# this share of them, and no more than this many.
const SURVEY_SHARE := 0.25
const MOST_SURVEYED := 16
# A change of scale smaller than this is rounding.
const SCALE_STEP := Vector3(0.001, 0.001, 0.001)
const SURVEYED: Array[StringName] = [
	&"gravity_scale",
	&"center_of_mass",
	&"custom_integrator",
	&"lock_rotation",
]

var revisions: Revisions
var bodies: Array[RID] = []
# The layers that any cable has looked in. Shapes in the others are not worth copying.
var layers := 0

var _solver: BightSolver
var _space: Space
# By the node's instance id.
var _solids: Dictionary[int, Solid] = {}
var _stale: Dictionary[int, Solid] = {}
var _unsurveyed: Array[int] = []
var _is_all_due := false
# By collider.
var _nodes: Dictionary[int, Node] = {}
# Each `collision_layer` that a cable has had.
var _cable_layers: Array[int] = []


func _init(solver: BightSolver, space: Space) -> void:
	_solver = solver
	_space = space
	revisions = Revisions.new(space)
	(Engine.get_main_loop() as SceneTree).node_removed.connect(_on_node_removed)


# Takes note of a cable that is in `layer` and looks in `mask`.
func expect(layer: int, mask: int) -> void:
	if mask & ~layers != 0 or layer not in _cable_layers:
		layers |= mask
		if layer not in _cable_layers:
			_cable_layers.append(layer)
		survey_all()


func survey_all() -> void:
	_is_all_due = true


func all() -> Array[Solid]:
	return _solids.values()


func node_of(collider: int) -> Node:
	if _nodes.has(collider):
		return _nodes[collider]
	return instance_from_id(_solver.scenery_owner(collider)) as Node


# The body that a node is part of, if cables have met it.
func above(node: Node) -> Solid:
	var body := _body_above(node)
	return null if body == null else _solids.get(body.get_instance_id())


# The same, for a node that is about to be tied to a cable in `layer`. Only in a tick.
func tie_to(node: Node, layer: int) -> Solid:
	var body := _body_above(node)
	if body == null:
		return null
	var solid := meet(body)
	solid.tied_layers |= layer
	var is_stale := _ignored_by(solid) != solid.ignored_layers
	if solid.is_character():
		_space.characters[body.get_instance_id()]._hold(layer)
		is_stale = _signature(solid) != solid.signature
	if is_stale:
		_build(solid)
	return solid


# Only in a tick.
func meet(node: Node) -> Solid:
	if not _solids.has(node.get_instance_id()):
		_build(_add(node))
	return _solids[node.get_instance_id()]


func refresh() -> void:
	for id: int in _solver.changed_bodies():
		_stale[id] = _solids[id]
	_survey()

	for solid: Solid in _stale.values():
		_build(solid)
	_stale.clear()


# Takes over what a restored solver has of a node, unless the node has changed since.
func restore(node: Node, saved: Dictionary) -> bool:
	var solid := _add(node)
	solid.tied_layers = saved.get("tied_layers", -1)
	_weigh_layers(solid)
	if not solid.restore(saved):
		_stale[node.get_instance_id()] = solid
		return false
	_record(solid)
	return true


# A top-level node does not move with its parent, and so is no part of that.
func _body_above(node: Node) -> Node:
	while node != null and not _space.is_body(node):
		node = null if node.get(&"top_level") else node.get_parent()
	return node


func _add(node: Node) -> Solid:
	var solid := Solid.new(_solver, _space, node)
	_solids[node.get_instance_id()] = solid
	bodies.append(solid.rid)
	return solid


func _build(solid: Solid) -> void:
	_remove(solid)
	_weigh_layers(solid)
	solid.build()
	_record(solid)


func _weigh_layers(solid: Solid) -> void:
	solid.is_met = _is_met(solid)
	solid.ignored_layers = _ignored_by(solid)


func _is_met(solid: Solid) -> bool:
	return _space.surface(solid.rid)["layer"] & layers != 0


# The layers of the cables that a rigid body does not give way to.
func _ignored_by(solid: Solid) -> int:
	var ignored := 0
	if _space.is_rigid(solid.node) or solid.is_character():
		var heeded: int = solid.node.get(&"collision_mask") | solid.tied_layers
		for layer in _cable_layers:
			ignored |= layer if layer & heeded == 0 else 0
	return ignored


func _on_node_removed(node: Node) -> void:
	var id := node.get_instance_id()
	if _solids.has(id):
		_remove(_solids[id])
		bodies.erase(_solids[id].rid)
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
	var turns := mini(ceili(_solids.size() * SURVEY_SHARE), MOST_SURVEYED)
	if _is_all_due:
		_is_all_due = false
		_unsurveyed.clear()
		turns = _solids.size()

	for _turn in turns:
		if _unsurveyed.is_empty():
			_unsurveyed = _solids.keys()
		var id: int = _unsurveyed.pop_back()
		if _solids.has(id) and _signature(_solids[id]) != _solids[id].signature:
			_stale[id] = _solids[id]


func _signature(solid: Solid) -> Array:
	var node := solid.node
	var size := _space.node_transform(node).basis.get_scale().snapped(SCALE_STEP)
	var surface := _space.surface(solid.rid)
	var signature := [size, solid.is_in_space(), surface, surface["layer"] & layers != 0]
	if solid.is_character():
		signature.append_array([_ignored_by(solid), solid.mass(), solid.passing_layers()])
	elif _space.is_rigid(node):
		signature.append(_ignored_by(solid))
		for property in SURVEYED:
			signature.append(node.get(property))

	if solid.is_met:
		var resources := _space.shapes_of(node)
		for index in resources:
			var shape := _space.shape(solid.rid, index)
			var at := _space.shape_transform(solid.rid, index)
			signature.append([shape, revisions.of(shape, resources[index]), at])
	return signature
