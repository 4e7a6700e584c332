@tool
extends RefCounted
# The bodies near cables that are no node of their own: those of grid maps, tile maps, CSG shapes
# and terrain addons. Such a body may be freed unheard, so it is read only when a query has just
# found it.

const Revisions := preload("revisions.gd")
const Shapes := preload("shapes.gd")
const Space := preload("space.gd")

# A body is read again after a tick for every so many of its shapes.
const SHAPES_PER_TICK := 64
# A change of scale smaller than this is rounding.
const SCALE_STEP := Vector3(0.001, 0.001, 0.001)


class Body:
	# What each cable's last query found of it, by the cable's handle; see Space.bodies_in.
	var sightings: Dictionary[int, Dictionary] = {}
	# The solver's piece and its pose in the body, by all that the piece was made from.
	var pieces: Dictionary[Array, Array] = {}
	var pose := Transform3D()
	var owner := 0
	# The node that it moves with, if it is where its node is.
	var leader := 0
	var next_reading := 0


var _solver: BightSolver
var _space: Space
var _revisions: Revisions
var _bodies: Dictionary[RID, Body] = {}
var _seen_by: Dictionary[int, Array] = {}


func _init(solver: BightSolver, space: Space, revisions: Revisions) -> void:
	_solver = solver
	_space = space
	_revisions = revisions


# Takes all that is near a cable now, in the form of Space.bodies_in.
func see(cable: int, found: Dictionary[RID, Dictionary]) -> void:
	for rid: RID in _seen_by.get(cable, []):
		if not found.has(rid):
			_lose_sight(cable, rid)

	_seen_by.erase(cable)
	for rid in found:
		var node: Node = found[rid]["node"]
		if node != null and node.is_class(Shapes.SOFT):
			_space.complain(node, Shapes.SOFT_COMPLAINT)
		else:
			_see_body(cable, rid, node, found[rid]["shapes"])
			(_seen_by.get_or_add(cable, []) as Array).append(rid)


func _lose_sight(cable: int, rid: RID) -> void:
	var body := _bodies[rid]
	body.sightings.erase(cable)
	if body.sightings.is_empty():
		for piece: Array in body.pieces.values():
			_solver.remove_scenery(piece[0])
		_bodies.erase(rid)


func _see_body(cable: int, rid: RID, node: Node, shapes: Dictionary) -> void:
	var transform := _space.body_transform(rid)
	var pose := _space.rigid(transform)
	if not _bodies.has(rid):
		_bodies[rid] = Body.new()
		if node != null and node.is_inside_tree():
			_bodies[rid].owner = node.get_instance_id()
			if _space.node_transform(node).is_equal_approx(transform):
				_bodies[rid].leader = node.get_instance_id()

	var body := _bodies[rid]
	if pose != body.pose and body.leader == 0:
		for piece: Array in body.pieces.values():
			if piece[0] != 0:
				_solver.move_scenery(piece[0], pose * piece[1])
	body.pose = pose

	if body.sightings.get(cable) != shapes or Engine.get_physics_frames() >= body.next_reading:
		body.sightings[cable] = shapes
		_read(rid, body, _space.stretch(transform))


func _read(rid: RID, body: Body, stretch: Transform3D) -> void:
	var count := _space.shape_count(rid)
	body.next_reading = Engine.get_physics_frames() + ceili(float(count) / SHAPES_PER_TICK)

	var surface := _space.surface(rid)
	var shared := hash([surface, stretch.basis.get_scale().snapped(SCALE_STEP)])
	var gone := body.pieces
	body.pieces = {}
	for index: int in _wanted(body, count):
		var shape := _space.shape(rid, index)
		var at := _space.shape_transform(rid, index)
		var made_from := [shape, _revisions.of(shape), at, shared]
		if gone.has(made_from):
			body.pieces[made_from] = gone[made_from]
			gone.erase(made_from)
		elif not body.pieces.has(made_from):
			body.pieces[made_from] = _add(body, shape, stretch * at, surface)
	for piece: Array in gone.values():
		_solver.remove_scenery(piece[0])


# The server does not say which shapes are disabled, but its queries leave those out.
func _wanted(body: Body, count: int) -> Array:
	var listed := {}
	for shapes: Dictionary in body.sightings.values():
		if shapes.is_empty():
			return range(count)
		listed.merge(shapes)
	return range(count).filter(func(index: int) -> bool: return listed.has(index))


func _add(body: Body, shape: RID, at: Transform3D, surface: Dictionary) -> Array:
	var node := instance_from_id(body.owner) as Node
	_space.complain(node, _space.complaint(shape, at))
	var part := _space.describe(shape, at)
	if part.is_empty():
		return [0, Transform3D()]

	var local: Transform3D = part["local"]
	var pose := body.pose if body.leader == 0 else _space.rigid(_space.node_transform(node))
	var place := {"pose": pose * local, "mask": -1, "owner": body.owner, "leader": body.leader}
	var piece := _solver.add_scenery(part.merged(surface).merged(place))
	if piece == 0:
		_space.complain(node, "cables pass through one of its shapes: %s" % _solver.refusal())
	return [piece, local]
