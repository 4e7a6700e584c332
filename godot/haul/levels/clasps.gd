extends Level


func _init() -> void:
	title = "Clasps"
	brief = "Three cables, arm in arm. Look at what lies over what."
	hint = "Retrace each outer cable with its plug: A under B and then over, C the reverse."
	par = 3


func _build() -> void:
	deck(WIDE_DECK)
	outlet(&"A", Vector3(2.35, 0, -3.7), Vector3.LEFT)
	outlet(&"B", Vector3(5.7, 0, 0), Vector3.LEFT)
	outlet(&"C", Vector3(5.15, 0, 3.7), Vector3.LEFT)
	var far: Array[Vector3] = [Vector3(-1.9, 0.17, -1.1), Vector3(-0.9, 0.17, -1.1)]
	var near: Array[Vector3] = [Vector3(1.0, 0.17, 1.1), Vector3(2.0, 0.17, 1.1)]

	var a := source(&"A", Vector3(-4.4, 0, -3.7), Vector3(1, 0, 0.5)).low(-3, -2.4)
	a.twist(far[0], far[1], 0.11, 1, 0.75).low(-0.2, -1.8)
	parked_lead(&"A", a, rest(Vector3(0.8, 0, -2.7), Vector3(-1, 0, 1)))
	var b := source(&"B", Vector3(-5.3, 0, 0), Vector3.RIGHT).low(-3.2, -0.2)
	b.twist(far[0], far[1], 0.11, 1, 0.25).low(0, 0).twist(near[0], near[1], 0.11, 1, 0.75)
	parked_lead(&"B", b.low(3, 0.2), rest(Vector3(4.1, 0, -0.9), Vector3(-1, 0, 1)))
	var c := source(&"C", Vector3(-1.6, 0, 3.7), Vector3(1, 0, -0.5)).low(-0.1, 2.4)
	c.twist(near[0], near[1], 0.11, 1, 0.25).low(2.7, 1.8)
	parked_lead(&"C", c, rest(Vector3(3.6, 0, 2.7), Vector3(-1, 0, -1)))
	Props.crate(self, Vector3(-5.3, 0, 3.4), 1.0)
	Props.drum(self, Vector3(5.6, 0, -3.6))
