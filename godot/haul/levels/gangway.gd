extends Level

const DROP := 6.0


func _init() -> void:
	title = "Gangway"
	brief = "Whatever hangs in the dock, the socket has to hold."
	hint = "Go round both masts by the gangway, so that the cable lies on it all the way."
	par = 1
	water_level = -DROP - 1.2
	reach = AABB(Vector3(-6.4, -DROP, -3.3), Vector3(12.8, DROP + 2.0, 6.6))
	view_focus = Vector3(0, -0.6, 0.4)
	view_distance = 13.8
	view_angles = Vector2(0, 46)


func _build() -> void:
	Props.pier(self, Vector3(0, -DROP, 0), Vector2(14, 8), Paints.stone)
	for side: float in [-1.0, 1.0]:
		Props.dockside(self, side * 3.2, side * 6.6, DROP, Props.WET)
		Posts.mast(self, Vector3(side * 3.6, 0, -1.3), 0.14, 2.4)
		floodlight(Vector3(side * 6.9, 0, -2), Vector3.LEFT * side)
	var size := Vector3(6.4, 0.2, 1.8)
	Props.block(self, Vector3(0, -0.2, -2.2), size, Paints.boards, Props.WET, "the gangway")
	for z: float in [-1.35, -3.05]:
		size = Vector3(6.8, 0.3, 0.1)
		Props.block(self, Vector3(0, 0, z), size, Paints.hazard, Props.WET, "the rail")
	outlet(&"A", Vector3(4.6, 0, 1.6), Vector3(-0.4, 0, -1)).strength = 110.0
	var lay := source(&"A", Vector3(-4.2, 0, 2.4), Vector3.FORWARD).low(-4.2, 1.7)
	lay.twist(Vector3(-5.2, Lay.LOW, 0.6), Vector3(-5.2, 0.75, 0.6), 0.8, -2.75, 0.0)
	lead(&"A", lay.points(15.4), Cables.shore(3.5))
