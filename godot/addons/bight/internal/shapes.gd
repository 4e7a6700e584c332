@tool
# Reads the collision shapes of Godot's nodes, and describes them as the solver takes them.

# These classes are named, not typed, because a custom build of Godot may leave them out.
const CSG := "CSGShape3D"
const GRID := "GridMap"
const SOFT := "SoftBody3D"
const SOFT_COMPLAINT := "cables pass through a SoftBody3D, which is not supported"


# One shape, and where it is in its node's axes.
class Placed:
	var shape: Shape3D
	var transform: Transform3D

	func _init(placed_shape: Shape3D, at: Transform3D) -> void:
		shape = placed_shape
		transform = at


static func can_be_solid(node: Node) -> bool:
	return node is PhysicsBody3D or [CSG, GRID, SOFT].any(node.is_class)


# A transform without its scale, shear or mirroring, as `to_pose` in the extension takes them out.
static func rigid(transform: Transform3D) -> Transform3D:
	var x := transform.basis.x.normalized()
	var z := x.cross(transform.basis.y).normalized()
	return Transform3D(Basis() if z == Vector3.ZERO else Basis(x, z.cross(x), z), transform.origin)


# What `rigid` takes out of a node's global transform.
static func stretch(node: Node3D) -> Transform3D:
	var basis := rigid(node.global_transform).basis.transposed() * node.global_basis
	return Transform3D(Basis() if basis.is_equal_approx(Basis()) else basis, Vector3.ZERO)


static func of(node: Node3D) -> Array[Placed]:
	if node is PhysicsBody3D:
		return _of_body(node as PhysicsBody3D)
	if node.is_class(GRID):
		return _of_grid(node)
	if node.is_class(CSG) and csg_mesh(node) != null and csg_mesh(node).get_surface_count() > 0:
		return [Placed.new(csg_mesh(node).create_trimesh_shape(), Transform3D())]
	return []


static func csg_mesh(node: Node3D) -> Mesh:
	var meshes: Array = node.call(&"get_meshes")
	var is_solid: bool = node.get(&"use_collision") and node.call(&"is_root_shape")
	return meshes[1] if is_solid and meshes.size() > 1 else null


static func friction(node: Node3D) -> float:
	var material: PhysicsMaterial = node.get(
		&"physics_material" if node.is_class(GRID) else &"physics_material_override"
	)
	return 1.0 if material == null else material.friction


# Why cables cannot meet a shape as it is, or nothing if they can.
static func complaint(shape: Shape3D, at: Transform3D) -> String:
	var size := at.basis.get_scale().abs()
	if shape is SphereShape3D or shape is CapsuleShape3D or shape is CylinderShape3D:
		var is_even := shape is CylinderShape3D or is_equal_approx(size.x, size.y)
		if not (is_even and is_equal_approx(size.x, size.z)):
			return "its %s is scaled unevenly, but cables meet it as round" % shape.get_class()
	elif shape is SeparationRayShape3D:
		return "cables pass through its %s, which is not supported" % shape.get_class()
	return ""


# The solver's fields for a shape, with its `local` pose. Empty if it has no volume or surface.
static func describe(shape: Shape3D, at: Transform3D) -> Dictionary:
	var size := at.basis.get_scale().abs()
	var fields := {}
	if shape is BoxShape3D:
		fields = {"kind": "box", "half_size": (shape as BoxShape3D).size * size / 2.0}
	elif shape is SphereShape3D:
		fields = {"kind": "sphere", "radius": (shape as SphereShape3D).radius * size.x}
	elif shape is CapsuleShape3D:
		var capsule := shape as CapsuleShape3D
		var straight := maxf(capsule.height * size.y / 2.0 - capsule.radius * size.x, 0.0)
		fields = {"kind": "capsule", "radius": capsule.radius * size.x, "half_height": straight}
	elif shape is CylinderShape3D:
		var cylinder := shape as CylinderShape3D
		var half := cylinder.height * size.y / 2.0
		fields = {"kind": "cylinder", "radius": cylinder.radius * size.x, "half_height": half}
	else:
		return _describe_in_place(shape, at)
	return fields.merged({"local": rigid(at)})


static func _describe_in_place(shape: Shape3D, at: Transform3D) -> Dictionary:
	if shape is WorldBoundaryShape3D:
		var plane := at * (shape as WorldBoundaryShape3D).plane.normalized()
		var local := Transform3D(Basis(), plane.get_center())
		return {"kind": "plane", "normal": plane.normal, "local": local}

	if shape is HeightMapShape3D:
		var map := shape as HeightMapShape3D
		return {
			"kind": "height_map",
			"heights": map.map_data.to_byte_array(),
			"width": map.map_width,
			"placing": at,
			"local": Transform3D(),
		}

	var points := PackedVector3Array()
	if shape is ConvexPolygonShape3D:
		points = (shape as ConvexPolygonShape3D).points
	elif shape is ConcavePolygonShape3D:
		points = (shape as ConcavePolygonShape3D).get_faces()
	if points.is_empty():
		return {}
	var kind := "hull" if shape is ConvexPolygonShape3D else "mesh"
	return {"kind": kind, "points": at * points, "local": Transform3D()}


static func _of_body(body: PhysicsBody3D) -> Array[Placed]:
	var shapes: Array[Placed] = []
	for holder in body.get_shape_owners():
		if not body.is_shape_owner_disabled(holder):
			var at := body.shape_owner_get_transform(holder)
			for i in body.shape_owner_get_shape_count(holder):
				shapes.append(Placed.new(body.shape_owner_get_shape(holder, i), at))
	return shapes


static func _of_grid(grid: Node3D) -> Array[Placed]:
	var shapes: Array[Placed] = []
	var library: MeshLibrary = grid.get(&"mesh_library")
	if library == null:
		return shapes

	var items := library.get_item_list()
	var cell_scale: float = grid.get(&"cell_scale")
	for cell: Vector3i in grid.call(&"get_used_cells"):
		var item: int = grid.call(&"get_cell_item", cell)
		var turn: Basis = grid.call(&"get_cell_item_basis", cell)
		var at := Transform3D(turn * cell_scale, grid.call(&"map_to_local", cell))
		var pairs := library.get_item_shapes(item) if item in items else []
		for i in range(0, pairs.size(), 2):
			var within: Transform3D = pairs[i + 1]
			shapes.append(Placed.new(pairs[i], at * within))
	return shapes
