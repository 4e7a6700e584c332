extends Level


func _init() -> void:
	title = "Over the peg"
	brief = "The socket will not bear all of this hanging cable. The rough peg will."
	hint = "Climb on the far side of the peg, well past it. Come over and down in a wide arc."
	par = 1


func _build() -> void:
	Shaft.build(self, 14.2)
	view_focus.y = 5.4
	view_distance = 19.0
	Shaft.peg(self, -1.2, 10.0)
	Shaft.landing(self, 8.3, -0.6, Shaft.HALF_WIDTH)
	outlet(&"A", Vector3(-0.4, 8.3, 0.3), Vector3.LEFT).strength = 90.0
	var coil := Vector3(0, Lay.LOW, 0.3)
	var lay := source(&"A", Vector3(-2.6, 0, -0.4), Vector3.RIGHT).low(-1.4, -0.5)
	lead(&"A", lay.twist(coil, coil + Vector3.UP * 0.45, 0.8, 2.8, 0.75).points(15.0))
