class_name Props
## The solids that levels are built of: ordinary Godot bodies, which the cables meet by themselves.

## The physics layer of whatever the hand rides over.
const GROUND := 2

# Friction. A contact uses the geometric mean of this and the cable's.
const LAGGED := 2.4
const TARRED := 1.0
const ROUGH := 0.5
const SMOOTH := 0.12
const WET := 0.04
const GREASED := 0.02


## A solid with no shape yet. [param called] is how messages speak of it.
static func body(parent: Node3D, friction: float, called: String) -> StaticBody3D:
	var solid := StaticBody3D.new()
	fit_out(solid, friction, called)
	parent.add_child(solid)
	return solid


static func fit_out(solid: PhysicsBody3D, friction: float, called: String) -> void:
	var surface := PhysicsMaterial.new()
	surface.friction = friction
	solid.set(&"physics_material_override", surface)
	call_it(solid, called)


static func call_it(thing: Object, called: String) -> void:
	thing.set_meta(&"called", called)


static func name_of(thing: Object) -> String:
	return "something" if thing == null else thing.get_meta(&"called", "something")


## Marks a solid that a rope is meant to run over, so that it is never called a snag.
static func make_guide(solid: Object) -> void:
	solid.set_meta(&"guide", true)


static func is_guide(thing: Object) -> bool:
	return thing != null and thing.has_meta(&"guide")


static func add_box(solid: PhysicsBody3D, at: Vector3, size: Vector3) -> void:
	var shape := BoxShape3D.new()
	shape.size = size
	_add_shape(solid, shape, Transform3D(Basis(), at))


static func add_capsule(solid: PhysicsBody3D, from: Vector3, to: Vector3, radius: float) -> void:
	var shape := CapsuleShape3D.new()
	shape.radius = radius
	shape.height = from.distance_to(to) + 2.0 * radius
	_add_shape(solid, shape, Forms.between(from, to))


## A box that stands on [param base], with square edges.
static func block(
	parent: Node3D,
	base: Vector3,
	size: Vector3,
	paint: Material,
	friction := ROUGH,
	called := "the wall"
) -> StaticBody3D:
	var solid := body(parent, friction, called)
	solid.collision_layer |= GROUND
	add_box(solid, base + Vector3.UP * size.y / 2.0, size)
	Forms.box(solid, base + Vector3.UP * size.y / 2.0, size, paint)
	return solid


## A round bar.
static func bar(
	parent: Node3D,
	from: Vector3,
	to: Vector3,
	radius: float,
	paint: Material,
	friction := SMOOTH,
	called := "the post"
) -> void:
	var solid := body(parent, friction, called)
	add_capsule(solid, from, to, radius)
	Forms.rod(solid, from, to, radius, paint)
	Forms.ball(solid, from, radius, paint)
	Forms.ball(solid, to, radius, paint)


## A deck on piles, with its top at [param top] and a timber edge.
static func pier(
	parent: Node3D, top: Vector3, size: Vector2, paint: Material, friction := ROUGH
) -> void:
	var slab := Vector3(size.x, 0.6, size.y)
	block(parent, top + Vector3.DOWN * 0.6, slab, paint, friction, "the pier")
	for side: float in [-1.0, 1.0]:
		var edge := (size / 2.0 - Vector2.ONE * 0.1) * side
		var along_x := Vector3(size.x + 0.04, 0.2, 0.24)
		var along_z := Vector3(0.24, 0.2, size.y - 0.44)
		Forms.box(parent, top + Vector3(0, -0.094, edge.y), along_x, Paints.timber)
		Forms.box(parent, top + Vector3(edge.x, -0.094, 0), along_z, Paints.timber)
		var piles := ceili(size.x / 3.0)
		for pile in piles + 1:
			var across := (size.x - 1.0) * (float(pile) / piles - 0.5)
			var head := top + Vector3(across, -0.5, edge.y * 0.93)
			Forms.rod(parent, head + Vector3.DOWN * 4.0, head, 0.26, Paints.iron)
			if pile % 2 == 1:
				var tyre := Vector3(head.x, top.y - 0.55, top.z + edge.y + 0.2 * side)
				Forms.ring(parent, tyre, Vector3.BACK, 0.28, 0.12, Paints.iron)


## The side of a dock: a wall from [param depth] below up to y = 0, with a plated top.
static func dockside(
	parent: Node3D, from_x: float, to_x: float, depth: float, friction := SMOOTH
) -> void:
	var middle := Vector3((from_x + to_x) / 2.0, 0, 0)
	var width := absf(to_x - from_x)
	var wall := Vector3(width - 0.1, depth - 0.3, 6.9)
	block(parent, middle + Vector3.DOWN * depth, wall, Paints.masonry, SMOOTH)
	var top := Vector3(width, 0.3, 7)
	block(parent, middle + Vector3.DOWN * 0.3, top, Paints.plate, friction, "the edge")
	for x: float in [from_x, to_x]:
		var stripe := Vector3(x + signf(middle.x - x) * 0.11, -0.05, 0)
		Forms.box(parent, stripe, Vector3(0.24, 0.11, 7.02), Paints.hazard)


## A low wall round a pier, which keeps loose cable from sliding into the water.
static func kerb(parent: Node3D, top: Vector3, size: Vector2, paint: Material) -> void:
	for side: float in [-1.0, 1.0]:
		var edge := (size / 2.0 - Vector2.ONE * 0.09) * side
		var along_x := Vector3(size.x + 0.02, 0.2, 0.2)
		var along_z := Vector3(0.2, 0.2, size.y - 0.38)
		block(parent, top + Vector3(0, 0, edge.y), along_x, paint, SMOOTH, "the kerb")
		block(parent, top + Vector3(edge.x, 0, 0), along_z, paint, SMOOTH, "the kerb")


static func crate(parent: Node3D, base: Vector3, size := 0.9) -> void:
	block(parent, base, Vector3.ONE * size, Paints.timber, ROUGH, "the crate")
	for side: float in [-0.3, 0.3]:
		var strap := Vector3(0.06, size + 0.016, size + 0.016)
		Forms.box(parent, base + Vector3(side * size, size / 2.0, 0), strap, Paints.iron)


static func drum(parent: Node3D, base: Vector3, paint := Paints.oxide) -> void:
	var shape := CylinderShape3D.new()
	shape.radius = 0.3
	shape.height = 0.9
	var solid := body(parent, SMOOTH, "the drum")
	_add_shape(solid, shape, Transform3D(Basis(), base + Vector3.UP * 0.45))
	Forms.rod(parent, base, base + Vector3.UP * 0.9, 0.3, paint)
	for height: float in [0.3, 0.6, 0.9]:
		Forms.ring(parent, base + Vector3.UP * height, Vector3.UP, 0.295, 0.018, Paints.iron)


static func _add_shape(solid: PhysicsBody3D, shape: Shape3D, at: Transform3D) -> void:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	holder.transform = at
	solid.add_child(holder)
