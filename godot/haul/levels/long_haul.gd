extends Level

const TOP := 30.0
const HORN := Vector3(0.8, 0.75, 0)


func _init() -> void:
	title = "The long haul"
	brief = "Thirty-two metres of cable, and thirty to climb. It gets heavier all the way."
	hint = "If it snags, leave the plug in a clamp, go down, and pull the slack off the horn."
	par = 3
	reach = AABB(Vector3(-3.4, 0, -1.5), Vector3(6.8, TOP + 1.5, 3.2))
	upright = true
	view_focus = Vector3(0, 2.4, 0)
	view_distance = 14.5
	view_angles = Vector2(-20, 20)


func _build() -> void:
	Props.pier(self, Vector3(0, 0, 0.2), Vector2(10, 5.4))
	Props.block(self, Vector3(0, 0, -2.1), Vector3(8.4, TOP + 2.5, 0.6), Paints.concrete)
	for side: float in [-1.0, 1.0]:
		var wall := Props.body(self, Props.SMOOTH)
		Props.add_box(wall, Vector3(side * 3.9, TOP / 2.0, -1), Vector3(0.6, TOP, 1.6))
		Forms.box(wall, Vector3(side * 3.9, TOP / 2.0, -1), Vector3(0.6, TOP, 1.6), Paints.concrete)
		var pipe := Vector3(side * 3.5, 0, -1.7)
		Forms.rod(self, pipe, pipe + Vector3.UP * TOP, 0.1, Paints.oxide)
	for height in range(5, 31, 5):
		Forms.stencil(self, Vector3(-2.2, height + 1.0, -1.79), "%d m" % height, 0.55, Paints.CHALK)
	_add_landing(8.0, 0.2, 1.0)
	_add_landing(14.0, 0.3, -1.0)
	_add_landing(20.0, -0.3, 1.0)
	_add_landing(25.0, -0.9, -1.0)
	_add_landing(TOP, 0.4, 1.0)
	rest(Vector3(0.2, 14, 0), Vector3.RIGHT)
	rest(Vector3(-0.95, 25, 0), Vector3.RIGHT)
	outlet(&"A", Vector3(0.6, TOP, 0), Vector3.LEFT)
	floodlight(Vector3(3.9, TOP, 0), Vector3.LEFT)

	var tip := Vector3(HORN.x, HORN.y, -0.1)
	Props.bar(self, Vector3(HORN.x, HORN.y, -1.8), tip, 0.11, Paints.hazard)
	Props.bar(self, tip, tip + Vector3(0, -0.2, 0.2), 0.11, Paints.hazard)
	Forms.box(self, Vector3(HORN.x, HORN.y, -1.8), Vector3(0.6, 0.6, 0.06), Paints.iron)

	var coil := Vector3(2.4, Lay.LOW, 0.3)
	var lay := source(&"A", Vector3(-2.7, 0, -0.7), Vector3.RIGHT).low(-1.5, -0.8).low(0.8, -0.8)
	lay.twist(coil, coil + Vector3.UP * 0.75, 0.95, 6, 0.75)
	lead(&"A", lay.points(32.05), Cables.shore(1.0))


# A steel floor that reaches out from one wall as far as x = `edge`, and a lamp below it.
func _add_landing(height: float, edge: float, side: float) -> void:
	var solid := Props.body(self, Props.SMOOTH)
	var middle := Vector3((edge + side * 3.6) / 2.0, height - 0.1, 0)
	var size := Vector3(absf(side * 3.6 - edge), 0.2, 3.6)
	Props.add_box(solid, middle, size)
	Forms.box(solid, middle, size, Paints.plate)
	var lip := Vector3(edge, middle.y, 0)
	Props.bar(self, lip + Vector3.FORWARD * 1.8, lip + Vector3.BACK * 1.8, 0.13, Paints.hazard)
	var root := Vector3(side * 3.5, height - 2.0, -1.6)
	Forms.rod(self, root, Vector3(edge + side * 0.5, middle.y, -1.6), 0.07, Paints.oxide)

	var lamp := OmniLight3D.new()
	lamp.position = Vector3(side * 1.8, height - 4.6, -1.0)
	lamp.light_color = Paints.SIGNAL.lightened(0.4)
	lamp.omni_range = 7.0
	add_child(lamp)
	Forms.ball(lamp, Vector3.FORWARD * 0.75, 0.14, Paints.unlit(Paints.SIGNAL.lightened(0.7)))
	Forms.ring(lamp, Vector3.FORWARD * 0.78, Vector3.BACK, 0.17, 0.04, Paints.iron)
