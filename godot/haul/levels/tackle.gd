extends Level

const _BLOCKS: Array[Vector3] = [
	Vector3(-0.6, 4.2, 0.45), Vector3(0, 1.75, 0), Vector3(-0.6, 4.2, -0.45)
]


func _init() -> void:
	title = "Tackle"
	brief = "Two parts of rope carry this gate, so each has half of its weight."
	hint = "Make one hook fast to the near ring. Then haul the other to the far one."
	par = 3
	view_focus = Vector3(-1, 1.2, 0.4)
	view_distance = 13.8
	view_angles = Vector2(-34, 36)


func _build() -> void:
	deck(DECK, Vector3(-1, 0, 0))
	var gate := Hoist.fence(self, 7.7)
	var lay := Lay.new(Vector3(-1.3, 0.12, 0.7)).via(Vector3(-0.7, 0.7, 0.55))
	lay.via(Vector3(-0.65, 3.4, 0.52))
	lay.via(_BLOCKS[0]).via(Vector3(-0.3, 3, 0.3)).via(_BLOCKS[1]).via(Vector3(-0.3, 3, -0.3))
	lay.via(_BLOCKS[2])
	lay.via(Vector3(-0.65, 3.4, -0.52)).via(Vector3(-0.7, 0.7, -0.55))
	lay.via(Vector3(-1.3, 0.12, -0.7))
	var rope := loose(&"Rope", lay.points(), Cables.rope())
	plugs.append(Cables.add_hook(rope, BightFixture.Place.START))
	plugs.append(Cables.add_hook(rope))
	_add_block(rope, self, _BLOCKS[0])
	_add_block(rope, gate, _BLOCKS[1] - gate.position)
	_add_block(rope, self, _BLOCKS[2])
	Forms.box(self, Vector3(-0.4, 4.45, 0), Vector3(0.8, 0.24, 1.4), Paints.oxide)
	Posts.eye(self, Vector3(-1.8, 0, 1.8))
	Posts.eye(self, Vector3(-5.8, 0, -2.6))

	outlet(&"A", Vector3(3.4, 0, 0.8), Vector3.LEFT)
	var a := source(&"A", Vector3(-5.6, 0, 2.4), Vector3.RIGHT).low(-4.6, 2.2).low(-5, 0.9)
	a.low(-4.6, -0.4)
	lead(&"A", a.low(-3.8, 0.6).low(-3.6, 2.6).low(-2.8, 2.2).low(-2.8, -1).points(10.2))


func _add_block(rope: BightCable, on: Node3D, at: Vector3) -> void:
	var block := BightSlider.new()
	block.name = "Block%d" % on.get_child_count()
	block.position = at
	block.cable = rope
	on.add_child(block)
	Forms.rod(block, Vector3.LEFT * 0.08, Vector3.RIGHT * 0.08, 0.2, Paints.timber)
	Forms.rod(block, Vector3.LEFT * 0.1, Vector3.RIGHT * 0.1, 0.06, Paints.steel)
