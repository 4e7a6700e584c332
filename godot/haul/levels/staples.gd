extends Level

const _STAPLES: Array[Vector2] = [
	Vector2(-0.5, -3), Vector2(1.2, -3), Vector2(2.9, -3), Vector2(0, 3.2), Vector2(2, 3.2)
]


func _init() -> void:
	title = "Staples"
	brief = "You can grab a cable anywhere, not only by its plug."
	hint = "Grab each cable just before its first staple, and draw the whole end back out."
	par = 4


func _build() -> void:
	deck(WIDE_DECK)
	outlet(&"A", Vector3(5, 0, 1.6), Vector3.LEFT)
	outlet(&"B", Vector3(5, 0, -1.2), Vector3.LEFT)
	for at in _STAPLES:
		Posts.staple(self, Vector3(at.x, 0, at.y - 0.5), Vector3(at.x, 0, at.y + 0.5))

	var a := source(&"A", Vector3(-5.2, 0, -0.7), Vector3.RIGHT).low(-4, -1).low(-3, -2.6)
	lead(&"A", a.low(-0.5, -3).low(1.2, -2.9).low(2.9, -3.1).low(6, -3).points(11.1))
	var b := source(&"B", Vector3(-5.2, 0, 0.9), Vector3.RIGHT).low(-4, 1.2).low(-3.4, 2.9)
	lead(&"B", b.low(-2, 2.4).low(0, 3.2).low(2, 3.2).low(6, 2.8).points(11.1))
	Props.crate(self, Vector3(-5.5, 0, -3.5))
	Props.drum(self, Vector3(-5.6, 0, 3.6), Paints.enamel)
