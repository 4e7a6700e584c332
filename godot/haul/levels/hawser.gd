extends Level


func _init() -> void:
	title = "Hawser"
	brief = "Three strands, laid up like a rope. The more turns, the harder they grip."
	hint = "Do not fight all the turns at once. Draw a strand out of the last few, then the rest."
	par = 7


func _build() -> void:
	deck()
	outlet(&"A", Vector3(2.1, 0, -3.8), Vector3(-1, 0, 0.4))
	outlet(&"B", Vector3(2.1, 0, 1.9), Vector3(-1, 0, -0.2))
	outlet(&"C", Vector3(2.1, 0, 3.8), Vector3(-1, 0, -0.4))
	var side := -1.0
	for key: StringName in [&"A", &"B", &"C"]:
		var lay := source(key, Vector3(-5.4, 0, side * 0.8), Vector3.RIGHT)
		lay.twist(Vector3(-4, 0.17, 0), Vector3(1.2, 0.17, 0), 0.11, 3, side / 3.0)
		parked_lead(key, lay, rest(Vector3(2.4, 0, side * 0.7), Vector3.LEFT))
		side += 1.0
	Props.crate(self, Vector3(5.3, 0, -3.2), 1.2)
	Props.crate(self, Vector3(5.5, 0, -2), 0.8)
	Props.drum(self, Vector3(5.5, 0, 3.4))
