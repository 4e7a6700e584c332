class_name Posts
## What cables go round, and through.


## A post that is taller than the hand can lift.
static func mast(parent: Node3D, base: Vector3, radius := 0.16, height := 3.2) -> void:
	var top := base + Vector3.UP * height
	Props.bar(parent, base, top, radius, Paints.oxide, Props.SMOOTH, "the mast")
	Forms.rod(parent, base, base + Vector3.UP * 0.015, radius + 0.2, Paints.iron)
	Forms.rod(parent, base, base + Vector3.UP * 0.7, radius + 0.004, Paints.hazard)
	var band := top + Vector3.DOWN * 0.5
	Forms.rod(parent, band, band + Vector3.UP * 0.3, radius + 0.004, Paints.enamel)
	Forms.ball(parent, top + Vector3.UP * (radius + 0.04), 0.07, Paints.unlit(Paints.ALARM))


## A tall post that grips so well that no cable can be drawn round it.
static func tarred(parent: Node3D, base: Vector3, radius := 0.17, height := 2.5) -> void:
	var top := base + Vector3.UP * height
	Props.bar(parent, base, top, radius, Paints.tar, Props.TARRED, "the tarred post")
	Forms.rod(parent, base, base + Vector3.UP * 0.015, radius + 0.16, Paints.tar)
	Forms.rod(parent, top + Vector3.DOWN * 0.25, top, radius + 0.012, Paints.enamel)


## A short post, which a bight can be lifted over.
static func bitt(parent: Node3D, base: Vector3) -> void:
	var top := base + Vector3.UP * 0.85
	Props.bar(parent, base, top, 0.17, Paints.steel, Props.SMOOTH, "the bitt")
	Forms.rod(parent, base, base + Vector3.UP * 0.015, 0.36, Paints.iron)
	Forms.ball(parent, top + Vector3.UP * 0.02, 0.18, Paints.oxide)


## A tarred post with a wide head, to take turns of cable.
static func bollard(parent: Node3D, base: Vector3) -> void:
	var top := base + Vector3.UP * 1.1
	Props.bar(parent, base, top + Vector3.DOWN * 0.15, 0.2, Paints.tar, Props.TARRED, "the bollard")
	var arm := Vector3.BACK * 0.36
	Props.bar(parent, top - arm, top + arm, 0.06, Paints.iron, Props.SMOOTH, "the bollard")
	Forms.rod(parent, base, base + Vector3.UP * 0.015, 0.45, Paints.hazard)
	Forms.rod(parent, top + Vector3.DOWN * 0.15, top + Vector3.UP * 0.1, 0.21, Paints.iron)


## A steel staple in the deck, with a foot at each point. A plug fits through it.
static func staple(parent: Node3D, left: Vector3, right: Vector3) -> void:
	_arch(parent, left, right, 0.8, Paints.steel, "the staple")


## A staple so low that only bare cable fits through.
static func saddle(parent: Node3D, left: Vector3, right: Vector3) -> void:
	_arch(parent, left, right, Fences.CABLE_GAP + 0.06, Paints.hazard, "the saddle")


## A ring in the deck that takes a hook.
static func eye(level: Level, base: Vector3) -> Jack:
	var jack := Jack.new()
	jack.key = Cables.HOOK
	level.add_socket(jack, Transform3D(Basis(Vector3.LEFT, PI / 2.0), base + Vector3.UP * 0.3))
	Forms.rod(level, base, base + Vector3.UP * 0.04, 0.32, Paints.hazard)
	Forms.ring(level, base + Vector3.UP * 0.16, Vector3.BACK, 0.13, 0.04, Paints.steel)
	return jack


static func _arch(
	parent: Node3D, left: Vector3, right: Vector3, height: float, paint: Material, called: String
) -> void:
	var up := Vector3.UP * height
	Props.bar(parent, left + up, right + up, 0.06, paint, Props.SMOOTH, called)
	for foot: Vector3 in [left, right]:
		Props.bar(parent, foot, foot + up, 0.06, paint, Props.SMOOTH, called)
		Forms.rod(parent, foot, foot + Vector3.UP * 0.015, 0.17, Paints.iron)
