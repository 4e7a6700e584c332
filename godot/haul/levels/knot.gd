extends Level

const MAST := Vector3(0, 0, -1.1)


func _init() -> void:
	title = "Overhand"
	brief = "A real knot. Pulling only makes it tighter."
	hint = "Grab inside the knot, and work the short end back through. Then walk it off the mast."
	par = 3
	view_angles = Vector2(0, 55)


func _build() -> void:
	deck(WIDE_DECK)
	Posts.tarred(self, MAST)
	outlet(&"A", Vector3(5.5, 0, 3), Vector3(-1, 0, -0.3))
	var lay := source(&"A", Vector3(-5.2, 0, 2.6), Vector3(1, 0, -0.6))
	lay.low(-3.4, 1.1).low(-1.6, -0.1)
	lead(&"A", lay.overhand(MAST, 0.7).low(1.6, -0.2).low(4, 0.6).points(13.3))
	Props.crate(self, Vector3(-5.3, 0, -3.3), 1.1)
	Props.drum(self, Vector3(5.6, 0, -3.5))
	Props.drum(self, Vector3(4.9, 0, -3.7))
