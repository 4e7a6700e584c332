extends Level


func _init() -> void:
	title = "Borrowed light"
	brief = "A striped socket runs a machine, and takes any plug."
	hint = "Plug A into the striped socket until the door is up. Then take it out again, and go on."
	par = 2
	view_angles = Vector2(-24, 48)


func _build() -> void:
	deck()
	var switch := feed("the door", Vector3(-1.6, 0, -2.8), Vector3(-0.6, 0, 1))
	var door := Fences.with_door(self, 0.8, [switch])
	door.seconds_back = INF
	outlet(&"A", Vector3(4.3, 0, 0.8), Vector3.LEFT)
	var lay := source(&"A", Vector3(-4.6, 0, 2.4), Vector3.RIGHT).low(-3.6, 2.2).low(-4, 0.6)
	lay.low(-3.6, -1)
	lead(&"A", lay.low(-2.6, -0.4).low(-2.4, 2).low(-1.4, 2.4).low(-0.8, 0).points(10.6))
	Props.drum(self, Vector3(4.8, 0, -3))
