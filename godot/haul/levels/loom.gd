extends Level

const _WARP: Array[Vector3] = [
	Vector3(-3.3, Lay.LOW, -1.8),
	Vector3(-1.6, Lay.LOW, -0.5),
	Vector3(-0.5, Lay.HIGH, -0.5),
	Vector3(0.5, Lay.LOW, -0.5),
	Vector3(2, Lay.LOW, -0.5),
]
const _WEFT: Array[Vector3] = [
	Vector3(-1, Lay.LOW, 2.1),
	Vector3(-0.5, Lay.HIGH, 0.5),
	Vector3(-0.5, Lay.LOW, -0.5),
	Vector3(-0.5, Lay.LOW, -1.2),
]


func _init() -> void:
	title = "Loom"
	brief = "Over one, under one, and every way out is the long way."
	hint = "Slide A back under D, and lift it off C. Then C lies on top of all."
	par = 5
	view_focus.z = 0.15
	view_angles = Vector2(0, 58)


func _build() -> void:
	deck(WIDE_DECK)
	for corner: Vector2 in [Vector2(1, 1), Vector2(1, -1), Vector2(-1, 1), Vector2(-1, -1)]:
		Posts.mast(self, Vector3(corner.x, 0, corner.y) * 1.4, 0.12, 2.5)
	_weave(&"A", &"C", Vector3.ONE)
	_weave(&"B", &"D", Vector3(-1, 1, -1))


# The second pair is the first, turned half round by `flip`.
func _weave(warp: StringName, weft: StringName, flip: Vector3) -> void:
	outlet(warp, Vector3(4.2, 0, -3.7) * flip, Vector3.LEFT * flip)
	var along := source(warp, Vector3(-5.3, 0, -3.6) * flip, Vector3(1, 0, 0.6) * flip)
	for mark in _WARP:
		along.via(mark * flip)
	parked_lead(warp, along, rest(Vector3(3.5, 0, -0.6) * flip, Vector3.LEFT * flip))

	outlet(weft, Vector3(-5.4, 0, -2) * flip, Vector3.BACK * flip)
	var across := source(weft, Vector3(-3.9, 0, 2.6) * flip, Vector3.RIGHT * flip)
	for mark in _WEFT:
		across.via(mark * flip)
	parked_lead(weft, across, rest(Vector3(-0.5, 0, -2.3) * flip, Vector3.BACK * flip))
