extends Level


func _init() -> void:
	title = "Plait"
	brief = "Somebody has been tidy."
	hint = "Take one strand out, and the other two fall apart. Pull from the generator side."
	par = 6


func _build() -> void:
	deck(WIDE_DECK)
	outlet(&"A", Vector3(4.9, 0, -3.6), Vector3.LEFT)
	outlet(&"B", Vector3(4, 0, 0), Vector3.LEFT)
	outlet(&"C", Vector3(4.9, 0, 3.6), Vector3.LEFT)
	var strands: Dictionary[StringName, Lay] = {
		&"A": source(&"A", Vector3(-4.6, 0, -3.6), Vector3(1, 0, 1)).low(-2.8, -1.3),
		&"B": source(&"B", Vector3(-5.4, 0, 0), Vector3.RIGHT).low(-4.4, 0.6).low(-3.4, -0.3),
		&"C": source(&"C", Vector3(-4.6, 0, 3.6), Vector3(1, 0, -1)).low(-2.8, 1.3),
	}
	var side := -1.0
	for key in strands:
		var lay := strands[key]
		lay.plait(Vector3(-1.9, Lay.LOW, 0), Vector3(1.3, Lay.LOW, 0), 1.3, 1, side / 3.0)
		parked_lead(key, lay, rest(Vector3(2.3, 0, side * 0.6), Vector3.LEFT))
		side += 1.0
	Props.drum(self, Vector3(5.8, 0, -2), Paints.enamel)
	Props.crate(self, Vector3(-5.7, 0, -1.8), 0.8)
