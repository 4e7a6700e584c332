extends Level

const TOP := 31.0


func _init() -> void:
	title = "The long haul"
	brief = "Thirty-two metres of cable, and a lamp at the top. It gets heavier all the way."
	hint = "Hang the plug over a peg before you go down, and free all that holds it."
	par = 4


func _build() -> void:
	Shaft.build(self, TOP + 2.0)
	view_focus.y = 8.4
	Shaft.landing(self, 2.4, -Shaft.HALF_WIDTH, -2.4)
	Shaft.landing(self, 11.0, -Shaft.HALF_WIDTH, 0.0)
	Shaft.landing(self, 16.0, 0.8, Shaft.HALF_WIDTH)
	Shaft.landing(self, 26.0, -Shaft.HALF_WIDTH, -0.6)
	Shaft.landing(self, TOP, 0.4, Shaft.HALF_WIDTH)
	for at: Vector2 in [Vector2(2.6, 7.6), Vector2(-1.6, 17.4), Vector2(1.8, 27)]:
		Shaft.peg(self, at.x, at.y)
	Shaft.horn(self, -0.6)
	Shaft.horn(self, 2.4)
	outlet(&"A", Vector3(1, TOP, 0.2), Vector3.LEFT)

	var coil := Vector3(0.9, Lay.LOW, 0.3)
	var lay := source(&"A", Vector3(-2.6, 2.4, -0.6), Vector3.RIGHT).via(Vector3(-2.2, 1.6, -0.6))
	lay.low(-2, -0.6).low(-0.4, -0.65).twist(coil, coil + Vector3.UP * 0.45, 0.85, 3, 0.75)
	lay.via(Vector3(1.8, 0.3, -0.7)).via(Vector3(2.5, 0.3, -0.6)).via(Vector3(2.85, 1, -0.5))
	lay.via(Vector3(2.85, 6, -0.1))
	lay.via(Vector3(2.85, 7.6, 0)).via(Vector3(2.6, 7.85, 0)).via(Vector3(2.35, 7.6, 0))
	lay.via(Vector3(2.3, 4, 0))
	lead(&"A", lay.points(32.02), Cables.shore(1.0))
