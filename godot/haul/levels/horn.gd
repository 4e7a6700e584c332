extends Level


func _init() -> void:
	title = "Fouled"
	brief = "When the cable stops coming, look for where it is caught."
	hint = "Hang the plug over the peg. Pull the cable towards you, and lay it over the horn."
	par = 3


func _build() -> void:
	Shaft.build(self, 16.0)
	Shaft.landing(self, 2.4, -Shaft.HALF_WIDTH, -2.0)
	Shaft.landing(self, 6.0, 0.8, Shaft.HALF_WIDTH)
	Shaft.landing(self, 14.0, -Shaft.HALF_WIDTH, -0.6)
	Shaft.peg(self, 1.4, 10.0)
	Shaft.horn(self, -0.6)
	outlet(&"A", Vector3(-1.6, 14, 0.2), Vector3.RIGHT)
	var coil := Vector3(2, Lay.LOW, 0.2)
	var lay := source(&"A", Vector3(-2.2, 2.4, -0.6), Vector3.RIGHT).via(Vector3(-1.7, 1.6, -0.6))
	lay.low(-1.3, -0.6).low(0.4, -0.6).twist(coil, coil + Vector3.UP * 0.4, 0.8, 2.2, 0.75)
	lead(&"A", lay.points(14.6), Cables.shore(1.5))
