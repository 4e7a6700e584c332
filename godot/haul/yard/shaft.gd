class_name Shaft
## The inside of a tower, with its front wall cut away, and what stands out from its walls.

const HALF_WIDTH := 3.6
const BACK := -1.1
const FRONT := 1.9


## Builds the walls, and sets the level up for climbing to [param height].
static func build(level: Level, height: float) -> void:
	level.upright = true
	level.reach = AABB(Vector3(-3.4, 0, -0.8), Vector3(6.8, height, 2.3))
	level.view_focus = Vector3(0, 2.8, 0)
	level.view_distance = 12.5
	level.view_angles = Vector2(-14, 16)
	Props.pier(level, Vector3(0, 0, 0.4), Vector2(10, 5), Paints.stone)
	var top := height + 0.6
	Props.block(level, Vector3(0, 0, BACK - 0.3), Vector3(8.4, top, 0.6), Paints.masonry)
	for side: float in [-1.0, 1.0]:
		var foot := Vector3(side * (HALF_WIDTH + 0.3), 0, BACK + 0.8)
		Props.block(level, foot, Vector3(0.6, top, 1.6), Paints.masonry)
	for metres in range(5, int(height), 5):
		var at := Vector3(-2.7, metres - 0.2, BACK + 0.01)
		Forms.stencil(level, at, "%d m" % metres, 0.4, Paints.CHALK)
	for index in ceili(height / 7.0):
		_add_lamp(level, Vector3(2.6 if index % 2 == 0 else -1.4, 3.8 + index * 7.0, BACK))
	var lantern := Lantern.new()
	lantern.position = Vector3(0, top, -0.3)
	level.add_light(lantern)


## A steel floor with square edges, between two values of x.
static func landing(level: Level, height: float, from: float, to: float) -> void:
	var solid := Props.body(level, Props.SMOOTH, "the landing")
	var middle := Vector3((from + to) / 2.0, height - 0.1, (BACK + FRONT) / 2.0)
	var size := Vector3(absf(to - from), 0.2, FRONT - BACK)
	Props.add_box(solid, middle, size)
	Forms.box(solid, middle, size, Paints.plate)
	Forms.box(solid, Vector3(middle.x, middle.y, FRONT), Vector3(size.x, 0.2, 0.04), Paints.hazard)


## A rough post that stands out from the back wall, to hang a cable over.
static func peg(level: Level, x: float, y: float) -> void:
	var tip := Vector3(x, y, FRONT)
	Props.bar(level, Vector3(x, y, BACK), tip, 0.17, Paints.timber, Props.LAGGED, "the peg")
	Forms.rod(level, tip, tip + Vector3.BACK * 0.18, 0.2, Paints.enamel)
	Forms.box(level, Vector3(x, y, BACK), Vector3(0.6, 0.6, 0.06), Paints.iron)


## A bracket with its tip turned down, which catches a cable that rises under it.
static func horn(level: Level, x: float) -> void:
	var bend := Vector3(x, 0.95, 0.15)
	for end: Vector3 in [Vector3(x, bend.y, BACK), bend + Vector3(0, -0.27, 0.12)]:
		Props.bar(level, bend, end, 0.1, Paints.steel, Props.SMOOTH, "the horn")
	Forms.box(level, Vector3(x, bend.y, BACK), Vector3(0.5, 0.5, 0.06), Paints.iron)


static func _add_lamp(level: Level, at: Vector3) -> void:
	var lamp := OmniLight3D.new()
	lamp.position = at + Vector3.BACK * 1.2
	lamp.light_color = Paints.SIGNAL.lightened(0.5)
	lamp.light_energy = 0.9
	lamp.omni_range = 7.0
	level.add_child(lamp)
	Forms.ball(level, at, 0.16, Paints.unlit(Paints.SIGNAL.lightened(0.7)))
	Forms.ring(level, at, Vector3.BACK, 0.19, 0.04, Paints.iron)
