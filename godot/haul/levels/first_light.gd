extends Level


func _init() -> void:
	title = "First light"
	brief = "Take the plug, and haul it to the socket with the same letter."
	hint = "Press on the plug, drag it to the pillar marked A, and let go."
	par = 1


func _build() -> void:
	deck(WIDE_DECK)
	outlet(&"A", Vector3(4.6, 0, -1.2), Vector3(-1, 0, 0.5))
	var lay := source(&"A", Vector3(-4.8, 0, 1.6), Vector3.RIGHT)
	lay.low(-3.6, 1.4).low(-3.2, -0.2).low(-3.0, -1.6).low(-1.9, -1.9).low(-1.5, -0.5)
	lead(&"A", lay.low(-1.9, 1.4).low(-1.2, 2.5).low(-0.1, 2.0).low(0.4, 0.8).points(11.2))
	Props.crate(self, Vector3(-5.2, 0, -3.3), 1.1)
	Props.crate(self, Vector3(-4.1, 0, -3.5), 0.8)
	Props.crate(self, Vector3(-5.15, 1.1, -3.3), 0.7)
	Props.drum(self, Vector3(5.4, 0, 3.3))
	Props.drum(self, Vector3(4.7, 0, 3.6), Paints.enamel)
