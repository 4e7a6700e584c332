extends Level

const _STAGE := 1.4


func _init() -> void:
	title = "Hawser"
	brief = "Three strands, laid up like a rope. There is room to pass beneath."
	hint = "Carry a plug over the rope, down, back under it and up, against the twist. Twice."
	par = 3
	reach.size.y = 2.6
	view_focus = Vector3(-0.3, 0.4, 0.9)
	view_angles = Vector2(16, 40)


func _build() -> void:
	deck()
	Props.block(self, Vector3(-5.6, 0, 0), Vector3(1.3, _STAGE, 2.6), Paints.timber)
	Props.block(self, Vector3(2.7, 0, 0), Vector3(0.7, _STAGE, 1.8), Paints.timber)
	outlet(&"A", Vector3(1.8, 0, -3.8), Vector3(-1, 0, 0.4))
	outlet(&"B", Vector3(1.9, 0, 2.3), Vector3(-1, 0, -0.2))
	outlet(&"C", Vector3(1.7, 0, 3.9), Vector3(-1, 0, -0.4))
	var side := -1.0
	for key: StringName in [&"A", &"B", &"C"]:
		var lay := source(key, Vector3(-5.1, _STAGE, side * 0.8), Vector3.RIGHT)
		lay.twist(Vector3(-3.4, 1.15, 0), Vector3(0.8, 1.15, 0), 0.08, 2, side / 3.0)
		parked_lead(key, lay, rest(Vector3(2.45, _STAGE, side * 0.6), Vector3.LEFT))
		side += 1.0
	Props.crate(self, Vector3(5.3, 0, -3.2), 1.2)
	Props.crate(self, Vector3(5.5, 0, -2), 0.8)
	Props.drum(self, Vector3(5.5, 0, 3.4))
