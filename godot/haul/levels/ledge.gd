extends Level

const DROP := 5.0
const BOLLARD := Vector3(2.5, 0, 0.1)
const _SLACK: Array[Vector2] = [
	Vector2(-4, -2.2),
	Vector2(-5, -0.6),
	Vector2(-4.2, 0.6),
	Vector2(-4.4, 2),
	Vector2(-3.2, 2.4),
	Vector2(-2.4, 0.9),
	Vector2(-1.6, 0.5),
]


func _init() -> void:
	title = "The ledge"
	brief = "Five metres of this cable weigh more than the socket can hold."
	hint = "Haul far past the bollard on the near side. Then walk round it, keeping the strain."
	par = 1
	water_level = -DROP - 1.2
	reach = AABB(Vector3(-6.5, -DROP, -3.3), Vector3(13, DROP + 2.0, 6.6))
	view_focus = Vector3(0.6, -1.4, 0.4)
	view_distance = 15.0
	view_angles = Vector2(-30, 40)


func _build() -> void:
	Props.pier(self, Vector3(0, -DROP, 0), Vector2(14, 8), Paints.stone, Props.SMOOTH)
	Props.dockside(self, -1.0, 6.8, DROP)
	floodlight(Vector3(3.5, 0, -3.8), Vector3.BACK)
	Posts.bollard(self, BOLLARD)
	outlet(&"A", Vector3(2, 0, 1.4), Vector3(0.3, 0, -1)).strength = 75.0
	var lay := source(&"A", Vector3(-2.4, -DROP, -2.4), Vector3.LEFT)
	for at: Vector2 in _SLACK:
		lay.via(Vector3(at.x, Lay.LOW - DROP, at.y))
	lay.up_and_over(-1.0, 0.4, DROP)
	parked_lead(&"A", lay, rest(Vector3(-0.1, 0, 0.4), Vector3.LEFT), Cables.shore(4.0))
