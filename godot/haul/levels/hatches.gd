extends Level


func _init() -> void:
	title = "Hatches"
	brief = "In a shaft the mouse moves your hand up and down. There is no cable to spare."
	hint = "The near hatch leads the long way round. Go up through the two on the left."
	par = 1


func _build() -> void:
	Shaft.build(self, 9.0)
	view_focus.y = 3.4
	view_distance = 14.5
	Shaft.landing(self, 2.6, -2.0, 1.5)
	Shaft.landing(self, 2.6, 2.7, Shaft.HALF_WIDTH)
	Shaft.landing(self, 5.2, -2.0, Shaft.HALF_WIDTH)
	outlet(&"A", Vector3(1.2, 5.2, 0.2), Vector3.LEFT)
	var coil := Vector3(0.6, Lay.LOW, 0.4)
	var lay := source(&"A", Vector3(-0.8, 0, -0.3), Vector3.RIGHT)
	lead(&"A", lay.twist(coil, coil + Vector3.UP * 0.35, 0.75, 2, 0.75).points(9.6))
