extends Level


func _init() -> void:
	title = "Hold the door"
	brief = "This door drops the moment that its power goes. A bare cable fits under it."
	hint = "Only A reaches the far switch. Let B hold the door for it, and then return the favour."
	par = 4
	view_focus = Vector3(0.1, 0.45, -0.1)
	view_distance = 13.8
	view_angles = Vector2(-22, 50)


func _build() -> void:
	deck()
	var near := feed("the door", Vector3(-3, 0, -3), Vector3(0, 0, 1))
	var far := feed("the door", Vector3(4.2, 0, -2.8), Vector3(-1, 0, 0.6))
	Fences.with_door(self, 0.0, [near, far]).seconds_back = 0.35
	outlet(&"A", Vector3(4.4, 0, 1.2), Vector3.LEFT)
	outlet(&"B", Vector3(2.2, 0, 2.4), Vector3(-1, 0, -0.8))
	var a := source(&"A", Vector3(-4.6, 0, -0.4), Vector3.RIGHT).low(-3.6, -0.5).low(-2.6, -1)
	a.low(-2, -1.9)
	a.twist(Vector3(-1.3, Lay.LOW, -2), Vector3(-1.3, 0.4, -2), 0.7, 1.6, 0.55)
	lead(&"A", a.points(10.6))
	var b := source(&"B", Vector3(-4.6, 0, 2.6), Vector3.RIGHT).low(-3.6, 2.9).low(-1.4, 3)
	b.low(-1, 2.2)
	lead(&"B", b.low(-2.8, 2).low(-3.2, 1.2).low(-1, 1).points(8.5))
