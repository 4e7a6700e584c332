class_name Props
## The solids that levels are built of: ordinary Godot bodies, which the cables meet by themselves.

## The physics layer of whatever the hand rides over.
const GROUND := 2

# Friction. A contact uses the geometric mean of this and the cable's.
const LAGGED := 1.8
const ROUGH := 0.5
const SMOOTH := 0.12
const GREASED := 0.02


static func body(parent: Node3D, friction: float) -> StaticBody3D:
	var solid := StaticBody3D.new()
	solid.physics_material_override = PhysicsMaterial.new()
	solid.physics_material_override.friction = friction
	parent.add_child(solid)
	return solid


static func add_box(solid: PhysicsBody3D, at: Vector3, size: Vector3) -> void:
	var shape := BoxShape3D.new()
	shape.size = size
	_add_shape(solid, shape, Transform3D(Basis(), at))


static func add_capsule(solid: PhysicsBody3D, from: Vector3, to: Vector3, radius: float) -> void:
	var shape := CapsuleShape3D.new()
	shape.radius = radius
	shape.height = from.distance_to(to) + 2.0 * radius
	_add_shape(solid, shape, Forms.between(from, to))


## A box that stands on [param base].
static func block(
	parent: Node3D, base: Vector3, size: Vector3, paint: Material, friction := ROUGH
) -> void:
	var solid := body(parent, friction)
	solid.collision_layer |= GROUND
	add_box(solid, base + Vector3.UP * size.y / 2.0, size)
	Forms.box(solid, base + Vector3.UP * size.y / 2.0, size, paint)


## A round bar.
static func bar(
	parent: Node3D, from: Vector3, to: Vector3, radius: float, paint: Material, friction := SMOOTH
) -> void:
	var solid := body(parent, friction)
	add_capsule(solid, from, to, radius)
	Forms.rod(solid, from, to, radius, paint)
	Forms.ball(solid, from, radius, paint)
	Forms.ball(solid, to, radius, paint)


## A concrete deck on piles, with its top at [param top] and a painted edge.
static func pier(parent: Node3D, top: Vector3, size: Vector2) -> void:
	block(parent, top + Vector3.DOWN * 0.6, Vector3(size.x, 0.6, size.y), Paints.concrete)
	for side: float in [-1.0, 1.0]:
		var edge := (size / 2.0 - Vector2.ONE * 0.1) * side
		var along_x := Vector3(size.x + 0.04, 0.2, 0.24)
		var along_z := Vector3(0.24, 0.2, size.y - 0.44)
		Forms.box(parent, top + Vector3(0, -0.094, edge.y), along_x, Paints.hazard)
		Forms.box(parent, top + Vector3(edge.x, -0.094, 0), along_z, Paints.hazard)
		var piles := ceili(size.x / 3.0)
		for pile in piles + 1:
			var across := (size.x - 1.0) * (float(pile) / piles - 0.5)
			var head := top + Vector3(across, -0.5, edge.y * 0.93)
			Forms.rod(parent, head + Vector3.DOWN * 4.0, head, 0.26, Paints.iron)
			if pile % 2 == 1:
				var tyre := Vector3(head.x, top.y - 0.55, top.z + edge.y + 0.2 * side)
				Forms.ring(parent, tyre, Vector3.BACK, 0.28, 0.12, Paints.iron)


## A low wall round a pier, which keeps loose cable from sliding into the water.
static func kerb(parent: Node3D, top: Vector3, size: Vector2) -> void:
	for side: float in [-1.0, 1.0]:
		var edge := (size / 2.0 - Vector2.ONE * 0.09) * side
		var along_x := Vector3(size.x + 0.02, 0.2, 0.2)
		var along_z := Vector3(0.2, 0.2, size.y - 0.38)
		block(parent, top + Vector3(0, 0, edge.y), along_x, Paints.hazard, SMOOTH)
		block(parent, top + Vector3(edge.x, 0, 0), along_z, Paints.hazard, SMOOTH)


static func crate(parent: Node3D, base: Vector3, size := 0.9) -> void:
	block(parent, base, Vector3.ONE * size, Paints.timber)
	for side: float in [-0.3, 0.3]:
		var strap := Vector3(0.06, size + 0.016, size + 0.016)
		Forms.box(parent, base + Vector3(side * size, size / 2.0, 0), strap, Paints.iron)


static func drum(parent: Node3D, base: Vector3, paint := Paints.oxide) -> void:
	var shape := CylinderShape3D.new()
	shape.radius = 0.3
	shape.height = 0.9
	_add_shape(body(parent, SMOOTH), shape, Transform3D(Basis(), base + Vector3.UP * 0.45))
	Forms.rod(parent, base, base + Vector3.UP * 0.9, 0.3, paint)
	for height: float in [0.3, 0.6, 0.9]:
		Forms.ring(parent, base + Vector3.UP * height, Vector3.UP, 0.295, 0.018, Paints.iron)


## A post that is taller than the hand can lift.
static func mast(parent: Node3D, base: Vector3, radius := 0.16, height := 3.2) -> void:
	var top := base + Vector3.UP * height
	bar(parent, base, top, radius, Paints.oxide)
	Forms.rod(parent, base, base + Vector3.UP * 0.015, radius + 0.2, Paints.iron)
	Forms.rod(parent, base, base + Vector3.UP * 0.7, radius + 0.004, Paints.hazard)
	var band := top + Vector3.DOWN * 0.5
	Forms.rod(parent, band, band + Vector3.UP * 0.3, radius + 0.004, Paints.enamel)
	Forms.ball(parent, top + Vector3.UP * (radius + 0.04), 0.07, Paints.unlit(Paints.ALARM))


## A rough post with a wide head, to take turns of cable.
static func bollard(parent: Node3D, base: Vector3) -> void:
	var top := base + Vector3.UP * 1.1
	bar(parent, base, top + Vector3.DOWN * 0.15, 0.2, Paints.timber, LAGGED)
	bar(parent, top + Vector3.FORWARD * 0.36, top + Vector3.BACK * 0.36, 0.06, Paints.iron)
	Forms.rod(parent, base, base + Vector3.UP * 0.015, 0.45, Paints.hazard)
	Forms.rod(parent, top + Vector3.DOWN * 0.15, top + Vector3.UP * 0.1, 0.21, Paints.iron)


## A steel staple in the deck, with a foot at each point.
static func hoop(parent: Node3D, left: Vector3, right: Vector3, height := 0.8) -> void:
	var up := Vector3.UP * height
	bar(parent, left + up, right + up, 0.06, Paints.steel)
	for foot: Vector3 in [left, right]:
		bar(parent, foot, foot + up, 0.06, Paints.steel)
		Forms.rod(parent, foot, foot + Vector3.UP * 0.015, 0.17, Paints.iron)


static func _add_shape(solid: PhysicsBody3D, shape: Shape3D, at: Transform3D) -> void:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	holder.transform = at
	solid.add_child(holder)
