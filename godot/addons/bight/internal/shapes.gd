@tool
# Describes the shapes of Godot's 3D physics server as the solver takes them.

# This class is named, not typed, because a custom build of Godot may leave it out.
const SOFT := "SoftBody3D"
const SOFT_COMPLAINT := "cables pass through a SoftBody3D, which is not supported"

const ROUND: Dictionary[int, String] = {
	PhysicsServer3D.SHAPE_SPHERE: "SphereShape3D",
	PhysicsServer3D.SHAPE_CAPSULE: "CapsuleShape3D",
	PhysicsServer3D.SHAPE_CYLINDER: "CylinderShape3D",
}


# A transform without its scale, shear or mirroring, as `to_pose` in the extension takes them out.
static func rigid(transform: Transform3D) -> Transform3D:
	var x := transform.basis.x.normalized()
	var z := x.cross(transform.basis.y).normalized()
	return Transform3D(Basis() if z == Vector3.ZERO else Basis(x, z.cross(x), z), transform.origin)


# Why cables cannot meet a shape as it is, or nothing if they can.
static func complaint(shape: RID, at: Transform3D) -> String:
	var size := at.basis.get_scale().abs()
	var type := PhysicsServer3D.shape_get_type(shape)
	if ROUND.has(type):
		var is_even := type == PhysicsServer3D.SHAPE_CYLINDER or is_equal_approx(size.x, size.y)
		if not (is_even and is_equal_approx(size.x, size.z)):
			return "its %s is scaled unevenly, but cables meet it as round" % ROUND[type]
	elif type == PhysicsServer3D.SHAPE_HEIGHTMAP:
		var axes := at.basis.scaled_local(size.inverse())
		if not (axes.transposed() * axes).is_equal_approx(Basis()):
			return "its HeightMapShape3D is sheared, but cables meet it as square"
	elif type == PhysicsServer3D.SHAPE_SEPARATION_RAY:
		return "cables pass through its SeparationRayShape3D, which is not supported"
	return ""


# The solver's fields for a shape, with its `local` pose. Empty if it has no volume or surface.
static func describe(shape: RID, at: Transform3D) -> Dictionary:
	var size := at.basis.get_scale().abs()
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var fields := {}
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_BOX:
			fields = {"kind": "box", "half_size": data * size}
		PhysicsServer3D.SHAPE_SPHERE:
			fields = {"kind": "sphere", "radius": data * size.x}
		PhysicsServer3D.SHAPE_CAPSULE:
			var radius: float = data["radius"] * size.x
			var straight := maxf(data["height"] * size.y / 2.0 - radius, 0.0)
			fields = {"kind": "capsule", "radius": radius, "half_height": straight}
		PhysicsServer3D.SHAPE_CYLINDER:
			var half: float = data["height"] * size.y / 2.0
			fields = {"kind": "cylinder", "radius": data["radius"] * size.x, "half_height": half}
		PhysicsServer3D.SHAPE_HEIGHTMAP:
			return _describe_heights(data, at)
		var type:
			return _describe_in_place(type, data, at)
	return fields.merged({"local": rigid(at)})


# The number of points or heights in a description.
static func size_of(part: Dictionary) -> int:
	return len(part.get("points", part.get("heights", [])))


# A mirrored map is one that is turned over, with its heights below it.
static func _describe_heights(data: Dictionary, at: Transform3D) -> Dictionary:
	var upright := Vector3(1.0, -1.0 if at.basis.determinant() < 0.0 else 1.0, 1.0)
	return {
		"kind": "height_map",
		"heights": data["heights"],
		"width": data["width"],
		"scale": at.basis.get_scale().abs() * upright,
		"local": rigid(at.scaled_local(upright)),
	}


static func _describe_in_place(type: int, data: Variant, at: Transform3D) -> Dictionary:
	var fields := {}
	match type:
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			var given: Plane = data
			var plane := at * given.normalized()
			var local := Transform3D(Basis(), plane.get_center())
			return {"kind": "plane", "normal": plane.normal, "local": local}
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			fields = {"kind": "mesh", "points": data["faces"]}
			fields["one_sided"] = not data["backface_collision"]
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			fields = {"kind": "hull", "points": at * data}
	return {} if size_of(fields) == 0 else fields.merged({"placing": at, "local": Transform3D()})
