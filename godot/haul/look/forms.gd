class_name Forms
## The few meshes that everything is modelled from. None of them collides.

const _BEVEL := 0.035


## A box with bevelled edges, which catch the light.
static func box(parent: Node3D, at: Vector3, size: Vector3, paint: Material) -> MeshInstance3D:
	var half := size / 2.0
	var inner := half - Vector3.ONE * minf(_BEVEL, half[half.min_axis_index()] * 0.4)
	var tool := SurfaceTool.new()
	tool.begin(Mesh.PRIMITIVE_TRIANGLES)
	for axis in 3:
		var u := _unit((axis + 1) % 3)
		var v := _unit((axis + 2) % 3)
		for side: float in [-1.0, 1.0]:
			var out := _unit(axis) * side
			var face: Array[Vector3] = []
			for corner: Vector3 in [u + v, u - v, -u - v, v - u]:
				face.append(out * half + corner * inner)
			_add_face(tool, face, out)
			for edge: Vector3 in [u, -u]:
				var near := out * half + edge * inner
				var far := out * inner + edge * half
				var run := v * inner
				_add_face(tool, [near + run, near - run, far - run, far + run], out + edge)
	for index in 8:
		var corner := Vector3(index & 1, (index >> 1) & 1, index >> 2) * 2.0 - Vector3.ONE
		var tips: Array[Vector3] = []
		for axis in 3:
			tips.append(corner * (inner + (half - inner) * _unit(axis)))
		_add_face(tool, tips, corner)
	return place(parent, tool.commit(), Transform3D(Basis(), at), paint)


## A plain box, for what is far away.
static func slab(parent: Node3D, at: Vector3, size: Vector3, paint: Material) -> MeshInstance3D:
	var mesh := BoxMesh.new()
	mesh.size = size
	return place(parent, mesh, Transform3D(Basis(), at), paint)


## A cylinder, or a cone if it has an [param end_radius].
static func rod(
	parent: Node3D, from: Vector3, to: Vector3, radius: float, paint: Material, end_radius := -1.0
) -> MeshInstance3D:
	var mesh := CylinderMesh.new()
	mesh.bottom_radius = radius
	mesh.top_radius = radius if end_radius < 0.0 else end_radius
	mesh.height = from.distance_to(to)
	mesh.radial_segments = 20 if radius > 0.1 else 10
	mesh.rings = 0
	return place(parent, mesh, between(from, to), paint)


static func ball(parent: Node3D, at: Vector3, radius: float, paint: Material) -> MeshInstance3D:
	var mesh := SphereMesh.new()
	mesh.radius = radius
	mesh.height = 2.0 * radius
	mesh.radial_segments = 12
	mesh.rings = 6
	return place(parent, mesh, Transform3D(Basis(), at), paint)


static func ring(
	parent: Node3D, at: Vector3, axis: Vector3, radius: float, thickness: float, paint: Material
) -> MeshInstance3D:
	var mesh := TorusMesh.new()
	mesh.inner_radius = radius - thickness
	mesh.outer_radius = radius + thickness
	mesh.rings = 20
	mesh.ring_segments = 6
	return place(parent, mesh, between(at - axis, at + axis), paint)


## Stencilled lettering that faces +Z, [param height] metres tall.
static func stencil(
	parent: Node3D, at: Vector3, text: String, height: float, colour: Color
) -> Label3D:
	var label := Label3D.new()
	label.text = text
	label.font = Style.heavy
	label.font_size = 96
	label.outline_size = 0
	label.pixel_size = height / 70.0
	label.modulate = colour
	label.shaded = true
	label.double_sided = false
	label.position = at
	parent.add_child(label)
	return label


## Halfway between two points, with its y axis along them.
static func between(from: Vector3, to: Vector3) -> Transform3D:
	return Transform3D(Basis(Quaternion(Vector3.UP, from.direction_to(to))), (from + to) / 2.0)


static func _unit(axis: int) -> Vector3:
	return Basis.IDENTITY[axis]


static func _add_face(tool: SurfaceTool, corners: Array[Vector3], out: Vector3) -> void:
	if (corners[1] - corners[0]).cross(corners[2] - corners[0]).dot(out) > 0.0:
		corners.reverse()
	tool.set_normal(out.normalized())
	for i in range(2, corners.size()):
		for corner: Vector3 in [corners[0], corners[i - 1], corners[i]]:
			tool.add_vertex(corner)


static func place(parent: Node3D, mesh: Mesh, at: Transform3D, paint: Material) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	instance.material_override = paint
	instance.transform = at
	parent.add_child(instance)
	return instance
