@tool
@abstract extends RefCounted
# One of Godot's physics spaces, seen in the solver's terms: three dimensions, and metres. Bodies
# and shapes are the physics server's RIDs, so it makes no difference what made them.

const Shapes := preload("shapes.gd")

# The most results that one query is asked for.
const BATCH := 32

# The BightCharacter of each body that has one, by the instance id of the body.
var characters: Dictionary[int, BightCharacter] = {}

# Weak, because the World3D or World2D owns the simulation that owns this.
var _scene_world: WeakRef
var _warned: Dictionary[String, bool] = {}


func _init(scene_world: Resource) -> void:
	_scene_world = weakref(scene_world)


func is_alive() -> bool:
	return _scene_world.get_ref() != null


func is_of(scene_world: Resource) -> bool:
	return _scene_world.get_ref() == scene_world


# The bodies in `mask` that reach into `bounds`, by RID. Each has its `node`, if any, and the
# indices of the `shapes` that do, which is empty if there may be too many to list. Adds the bodies
# to `passed`, whose own are left out.
func bodies_in(bounds: AABB, mask: int, passed: Array[RID]) -> Dictionary[RID, Dictionary]:
	var bodies: Dictionary[RID, Dictionary] = {}
	var is_cut_short := true
	while is_cut_short:
		var hits := _overlaps(bounds, mask, passed, BATCH)
		is_cut_short = hits.size() >= BATCH
		for hit in hits:
			var body: RID = hit["rid"]
			if not bodies.has(body):
				bodies[body] = {"node": hit["collider"] as Node, "shapes": {}}
				passed.append(body)
			if not is_cut_short:
				bodies[body]["shapes"][hit["shape"]] = true
	return bodies


# Adds to a result of `bodies_in` the surfaces that it missed because they face away from the middle
# of `bounds`, and perhaps a few that are farther off. Gives whether there were any.
func add_turned_away(
	bodies: Dictionary[RID, Dictionary], bounds: AABB, mask: int, passed: Array[RID]
) -> bool:
	var before := bodies.hash()
	for view: AABB in _views_from_corners(bounds):
		var seen := bodies_in(view, mask, passed.duplicate())
		for body in seen:
			var node: Node = seen[body]["node"]
			var is_whole := bodies.has(body) and (bodies[body]["shapes"] as Dictionary).is_empty()
			if is_whole or (node != null and node.is_class(Shapes.SOFT)):
				continue
			var listed: Dictionary = seen[body]["shapes"]
			var indices := range(shape_count(body)) if listed.is_empty() else listed.keys()
			for index: int in indices.filter(_has_sides.bind(body)):
				bodies.get_or_add(body, {"node": node, "shapes": {}})["shapes"][index] = true
	return bodies.hash() != before


# The indices of a node's shapes that are not disabled, each with its resource if it has one.
func shapes_of(node: Node) -> Dictionary[int, Resource]:
	var shapes: Dictionary[int, Resource] = {}
	for index in shape_count(body_of(node)):
		shapes[index] = null
	for holder: int in node.call(&"get_shape_owners"):
		for i: int in node.call(&"shape_owner_get_shape_count", holder):
			var index: int = node.call(&"shape_owner_get_shape_index", holder, i)
			if node.call(&"is_shape_owner_disabled", holder):
				shapes.erase(index)
			elif shapes.has(index):
				shapes[index] = node.call(&"shape_owner_get_shape", holder, i)
	return shapes


# Warns of a body once, if there is anything to say.
func complain(node: Node, cause: String) -> void:
	if cause.is_empty():
		return
	var whose := "a body with no node" if node == null else str(node.get_path())
	var text := "Bight: %s: %s." % [whose, cause]
	if not _warned.has(text):
		_warned[text] = true
		push_warning(text)


# The RID of a node that `is_body`.
func body_of(node: Node) -> RID:
	return node.call(&"get_rid")


# It misses a one-sided face that is turned from the middle of `bounds`.
func has_body_in(bounds: AABB, mask: int) -> bool:
	return not _overlaps(bounds, mask, _walkers(), 1).is_empty()


# Whether there may be such a face in `bounds`.
func has_faces_near(bounds: AABB, mask: int) -> bool:
	for view: AABB in _views_from_corners(bounds):
		var hits := _overlaps(view, mask, _walkers(), BATCH)
		if hits.size() >= BATCH:
			return true
		for hit in hits:
			if hit["collider"] is not SoftBody3D and _has_sides(hit["shape"], hit["rid"]):
				return true
	return false


# The shortest move that takes a capsule out of the body that it is deepest in, or zero.
func way_out(from: Vector3, to: Vector3, radius: float, mask: int) -> Vector3:
	var pairs := _contacts(from, to, radius, mask)
	var way := Vector3.ZERO
	for i in range(0, pairs.size(), 2):
		if pairs[i].distance_to(pairs[i + 1]) > way.length():
			way = pairs[i + 1] - pairs[i]
	return way


# What `rigid` takes out of a transform.
func stretch(transform: Transform3D) -> Transform3D:
	var basis := rigid(transform).basis.transposed() * transform.basis
	return Transform3D(Basis() if basis.is_equal_approx(Basis()) else basis, Vector3.ZERO)


# A transform without its scale, shear or mirroring.
@abstract func rigid(transform: Transform3D) -> Transform3D


@abstract func units_per_metre() -> float


# Of a Transform3D or Transform2D.
@abstract func to_solver(transform: Variant) -> Transform3D


# From and to a Vector3 or Vector2 that is a length, a speed or an acceleration.
@abstract func to_solver_vector(vector: Variant) -> Vector3


@abstract func to_scene_vector(vector: Vector3) -> Variant


@abstract func area_class() -> String


# Whether a node of that class is in this space.
@abstract func has_area(area: Node) -> bool


# Whether cables keep to the plane z = 0.
@abstract func is_flat() -> bool


# The `position` and `normal` where a segment first enters a body, or nothing.
@abstract func cast(from: Vector3, to: Vector3, mask: int) -> Dictionary


# In m/s².
@abstract func gravity() -> Vector3


# Has queries see the shapes that were added since the last step.
@abstract func flush() -> void


# Whether a node is one body of the server's, which may then be read for as long as the node lives.
@abstract func is_body(node: Node) -> bool


# Whether a node is a body that is meant to move.
@abstract func is_mover(node: Node) -> bool


# Whether a node is a rigid body.
@abstract func is_rigid(node: Node) -> bool


@abstract func rigid_class() -> String


# Whether forces move a body now.
@abstract func is_dynamic(body: RID) -> bool


# The solver's fields for a rigid body. `mass_frame` is its centre of mass and its axes of inertia.
@abstract func mass_fields(node: Node) -> Dictionary


@abstract func contains(body: RID) -> bool


# A node's global transform. A node that has none gives one that is not finite.
@abstract func node_transform(node: Node) -> Transform3D


@abstract func body_transform(body: RID) -> Transform3D


# A collider's fields that all of a body's shapes share.
@abstract func surface(body: RID) -> Dictionary


@abstract func shape_count(body: RID) -> int


@abstract func shape(body: RID, index: int) -> RID


@abstract func shape_transform(body: RID, index: int) -> Transform3D


@abstract func shape_data(of: RID) -> Variant


# As in shapes.gd.
@abstract func describe(of: RID, at: Transform3D) -> Dictionary


@abstract func complaint(of: RID, at: Transform3D) -> String


# Boxes that hold `bounds`, for a space whose queries miss a face that is turned from their middle.
func _views_from_corners(_bounds: AABB) -> Array:
	return []


# Whether one of a body's shapes is made of such faces.
func _has_sides(_index: int, _body: RID) -> bool:
	return false


# Cables are laid through characters, since one that holds a cable does not collide with it.
func _walkers() -> Array[RID]:
	var bodies: Array[RID] = []
	for character: BightCharacter in characters.values():
		bodies.append(body_of(character._body))
	return bodies


# The server has a rough material's friction as a negative one.
func _surface(body: RID, layer: int, friction: float, belt: Vector3, spin: Vector3) -> Dictionary:
	var fields := {"layer": layer, "friction": absf(friction)}
	if friction < 0.0:
		fields["rough"] = true
	if belt != Vector3.ZERO:
		fields["belt"] = belt
	if spin != Vector3.ZERO:
		fields.merge({"spin": spin, "hub": body_transform(body).origin})
	return fields


# The results of the server's `intersect_shape`.
@abstract func _overlaps(
	bounds: AABB, mask: int, passed: Array[RID], most: int
) -> Array[Dictionary]


# The results of its `collide_shape` for a capsule: a point of that, and one of a body, in turns.
@abstract func _contacts(from: Vector3, to: Vector3, radius: float, mask: int) -> Array[Vector3]
