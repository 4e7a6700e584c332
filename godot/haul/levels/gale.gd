extends Level


func _init() -> void:
	title = "Gale"
	brief = "The wind fills a long span of this light cable like a sail."
	hint = "Pass on the windward side of both masts, so that they take the belly out of it."
	par = 1
	water_level = -1.0
	reach = AABB(Vector3(-5.9, 0, -2.6), Vector3(11.8, 2.2, 5.9))


func _build() -> void:
	var wind := BightWind.new()
	wind.velocity = Vector3.FORWARD * 18.0
	wind.gustiness = 0.1
	add_child(wind)
	add_child(Spray.new(wind.velocity))
	Props.pier(self, Vector3(0, 0, 0.4), Vector2(12.4, 6.4), Paints.stone)
	for side: float in [-1.0, 1.0]:
		Posts.mast(self, Vector3(side * 1.7, 0, 1.7))
		floodlight(Vector3(side * 6.5, 0, -1), Vector3.LEFT * side)
	outlet(&"A", Vector3(5, 0, 0.6), Vector3.LEFT).strength = 105.0
	var lay := source(&"A", Vector3(-5, 0, 0.6), Vector3.RIGHT).low(-4.4, -1).low(-4.4, -3.6)
	lay.low(-3.8, -4.4)
	lay.low(-3.2, -3.6).low(-3.1, -1)
	parked_lead(&"A", lay, rest(Vector3(-3.1, 0, 0.8), Vector3.FORWARD), Cables.shore(0.35))
