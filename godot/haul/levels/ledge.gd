extends Level

const DROP := 5.0
const BOLLARD := Vector3(2.5, 0, 0.1)
const _SLACK: Array[Vector2] = [
	Vector2(-4, -2),
	Vector2(-5, -0.6),
	Vector2(-4.2, 0.6),
	Vector2(-4.4, 2),
	Vector2(-3.2, 2.4),
	Vector2(-2.4, 0.9),
	Vector2(-1.7, 0.5),
]


func _init() -> void:
	title = "The ledge"
	brief = "Five metres of this cable weigh more than the socket can hold."
	hint = "Haul far past the bollard on the near side. Then walk round it, keeping the strain."
	par = 1
	reach = AABB(Vector3(-6.5, -DROP, -3.3), Vector3(13, DROP + 2.0, 6.6))
	water_level = -DROP - 2.0
	view_focus = Vector3(0.4, -1.3, 0.4)
	view_distance = 16.5
	view_angles = Vector2(-30, 42)


func _build() -> void:
	Props.pier(self, Vector3(0, -DROP, 0), Vector2(14, 8))
	Props.block(self, Vector3(2.9, -DROP, 0), Vector3(7.6, DROP - 0.3, 6.8), Paints.concrete)
	Props.block(self, Vector3(2.9, -0.3, 0), Vector3(7.8, 0.3, 7), Paints.plate, Props.SMOOTH)
	var lip := Vector3(-1, -0.15, 0)
	var half := Vector3.BACK * 3.4
	Props.bar(self, lip - half, lip + half, 0.18, Paints.hazard, Props.GREASED)
	Props.bollard(self, BOLLARD)
	outlet(&"A", Vector3(2.1, 0, 1.5), Vector3(0.4, 0, -1)).pull_out_force = 130.0

	var y := Lay.LOW - DROP
	var lay := source(&"A", Vector3(-2.6, -DROP, -2.2), Vector3.LEFT)
	for at in _SLACK:
		lay.via(Vector3(at.x, y, at.y))
	lay.via(Vector3(-1.26, y + 0.6, 0.4)).via(Vector3(-1.26, y + 1.2, 0.4))
	lay.via(Vector3(-1.25, -0.8, 0.4))
	lay.via(Vector3(-1.24, -0.15, 0.4)).via(Vector3(-1.16, 0.04, 0.4)).via(Vector3(-0.9, 0.13, 0.4))
	parked_lead(&"A", lay, rest(Vector3(-0.25, 0, 0.4), Vector3.LEFT), Cables.shore(4.5))
	floodlight(Vector3(3.5, 0, -3.8), Vector3.BACK)
	Props.crate(self, Vector3(-6, -DROP, -3), 1.0)
	Props.drum(self, Vector3(-6.1, -DROP, 3.1))
