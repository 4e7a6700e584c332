extends Level

const _RISE := 6.0


func _init() -> void:
	title = "Goods lift"
	brief = "A's socket rides on the lift, higher than you can carry a cable so heavy."
	hint = "Call the lift down with B. A needs all of its length, so clear the staple first."
	par = 3
	reach.size.y = _RISE + 1.2
	view_focus = Vector3(0.4, 3.05, 0.2)
	view_distance = 19.5
	view_angles = Vector2(-18, 27)


func _build() -> void:
	deck(DECK, Vector3.ZERO, Props.SMOOTH)
	var switch := feed("the lift", Vector3(0.6, 0, 2.9), Vector3.LEFT)
	var car := machine("the lift", Vector3(3.9, _RISE, -1), [switch])
	car.stroke.origin.y = Fences.CABLE_GAP + 0.1 - _RISE
	car.seconds_out = 2.0
	car.seconds_back = 3.5
	car.collision_layer |= Props.GROUND
	Props.add_box(car, Vector3.DOWN * 0.05, Vector3(1.4, 0.1, 1.6))
	Forms.box(car, Vector3.DOWN * 0.05, Vector3(1.4, 0.1, 1.6), Paints.hazard)
	outlet(&"A", Vector3.LEFT * 0.5, Vector3.LEFT, car).strength = 1800.0
	for z: float in [-1.9, -0.1]:
		Forms.rod(self, Vector3(4.7, 0, z), Vector3(4.7, _RISE + 1.4, z), 0.1, Paints.oxide)
	Forms.box(self, Vector3(4.7, _RISE + 1.4, -1), Vector3(0.5, 0.4, 2.2), Paints.oxide)

	Posts.staple(self, Vector3(0.6, 0, -3.4), Vector3(0.6, 0, -2.4))
	var a := source(&"A", Vector3(-4.6, 0, -0.6), Vector3.RIGHT).low(-3.6, -0.4).low(-2.8, 0.3)
	a.low(-2.1, -0.4)
	a.low(-2.4, -2).low(-1.2, -2.9).low(0.6, -2.9).low(1.8, -2.6).low(2, 0)
	lead(&"A", a.points(10.9), Cables.shore(10.0))
	outlet(&"B", Vector3(3.4, 0, 2.2), Vector3.LEFT)
	var b := source(&"B", Vector3(-4.6, 0, 2.6), Vector3.RIGHT).low(-3.8, 2.4).low(-3.4, 1.3)
	b.low(-2.8, 3)
	lead(&"B", b.low(-2.1, 1.4).low(-1.5, 3).low(-0.6, 1).points(8.8))
