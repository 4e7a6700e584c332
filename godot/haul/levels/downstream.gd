extends Level


func _init() -> void:
	title = "Downstream"
	brief = "You cannot reach across the water. But the cable floats, and the tide is running."
	hint = "Take the cable at the edge, and carry it along until it streams towards the raft."
	par = 2
	water_level = -0.35
	reach = AABB(Vector3(-6.1, 0, -3.5), Vector3(12, 2.2, 7))
	banks = [
		AABB(Vector3(-6.1, -1, -3.5), Vector3(4.4, 3.2, 7)),
		AABB(Vector3(2.2, -1, -3.5), Vector3(3.7, 3.2, 2.9)),
	]
	view_distance = 13.0


func _build() -> void:
	sea.current = Vector3.RIGHT * 1.6
	Props.pier(self, Vector3(-4.4, 0, 0), Vector2(3.8, 7.4), Paints.pontoon)
	Props.pier(self, Vector3(4.5, 0, -2.2), Vector2(3.2, 2.8), Paints.pontoon)
	floodlight(Vector3(-6.6, 0, -2), Vector3.RIGHT)
	floodlight(Vector3(6.4, 0, -2.6), Vector3.LEFT)
	outlet(&"A", Vector3(4.4, 0, -2.2), Vector3.LEFT)
	var lay := source(&"A", Vector3(-5.2, 0, 2.4), Vector3.FORWARD).low(-5.2, 1.2).low(-4.6, 0.2)
	lay.low(-4, 1).low(-3.9, 2.2).low(-3.2, 2.6).low(-2.5, 2.4).via(Vector3(-1.8, water_level, 2.4))
	lead(&"A", lay.via(Vector3(3.4, water_level, 2.4)).points())
