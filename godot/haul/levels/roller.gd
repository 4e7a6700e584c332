extends Level

const DROP := 5.5
const _SLACK: Array[Vector2] = [
	Vector2(-4, -2.4),
	Vector2(-5.4, -1),
	Vector2(-5, 1),
	Vector2(-4.2, 2.6),
	Vector2(-3, 2.2),
	Vector2(-2.8, 0),
	Vector2(-1.8, -1.1),
]


func _init() -> void:
	title = "The roller"
	brief = "A tarred edge takes more strength than you have."
	hint = "Hold the cable clear of the edge, carry it along, and lower it between the cheeks."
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
	var fender := Vector3(0.3, 0.27, 4.6)
	Props.block(self, Vector3(-0.95, -0.25, -1.2), fender, Paints.tar, Props.LAGGED, "the edge")
	var axle := Vector3(-1.05, 0.05, 2.2)
	var half := Vector3.BACK * 0.75
	Props.bar(self, axle - half, axle + half, 0.22, Paints.steel, Props.GREASED, "the roller")
	for cheek: Vector3 in [axle - half, axle + half]:
		var top := cheek + Vector3.UP * 0.7
		Props.bar(self, cheek, top, 0.2, Paints.oxide, Props.GREASED, "the cheek")
	outlet(&"A", Vector3(5.4, 0, -1.2), Vector3.LEFT)
	var lay := source(&"A", Vector3(-2.4, -DROP, -2.4), Vector3.LEFT)
	for at: Vector2 in _SLACK:
		lay.via(Vector3(at.x, Lay.LOW - DROP, at.y))
	lay.up_and_over(-1.1, -1.2, DROP)
	parked_lead(&"A", lay, rest(Vector3(-0.1, 0, -1.2), Vector3.LEFT), Cables.shore(4.0))
