extends Level


func _init() -> void:
	title = "Counterweight"
	brief = "The gate weighs 75 kg, and you can lift 50."
	hint = "Hook the rope to the iron block. Only then drag the block off the edge by its line."
	par = 3
	reach = AABB(Vector3(-7.3, -2.1, -3.8), Vector3(13, 4.3, 7.6))
	water_level = -2.6
	view_focus = Vector3(-0.4, 0.9, 0.4)
	view_distance = 15.8
	view_angles = Vector2(-24, 38)


func _build() -> void:
	Props.pier(self, Vector3(1.2, 0, 0), Vector2(9.6, 8), Places.flooring(place))
	var barge := Vector3(3.1, 0.8, 5.5)
	Props.block(self, Vector3(-5.2, -2.9, 0), barge, Paints.timber, Props.ROUGH, "the barge")
	var rope := Hoist.rig(self, Hoist.fence(self, 8.0), Vector3(-4.2, 0.45, 0))
	plugs.append(Cables.add_hook(rope))
	_add_block()

	outlet(&"A", Vector3(4.6, 0, 1.6), Vector3.LEFT)
	var lay := source(&"A", Vector3(-2.2, 0, -2.9), Vector3.RIGHT).low(-1, -2.6).low(-1.2, -1.5)
	lay.low(-1.6, -0.6).low(-0.8, 0.4).low(-1.5, 1.4).low(-0.7, 2.4).low(-1.2, 3.3).low(-2.2, 3.2)
	lead(&"A", lay.points())
	floodlight(Vector3(6.3, 0, -0.5), Vector3.LEFT)
	Props.crate(self, Vector3(4.9, 0, -2.9), 1.1)
	Props.drum(self, Vector3(3.8, 0, -3.2))


func _add_block() -> void:
	var block := Hoist.load_of(self, "Block", Vector3(-2.7, 0.4, 0), 130.0)
	block.collision_layer |= Props.GROUND
	Props.add_box(block, Vector3.ZERO, Vector3.ONE * 0.8)
	Forms.box(block, Vector3.ZERO, Vector3.ONE * 0.8, Paints.iron)
	Forms.stencil(block, Vector3.BACK * 0.405, "130", 0.24, Paints.CHALK)
	Forms.ring(block, Vector3.UP * 0.46, Vector3.BACK, 0.11, 0.035, Paints.hazard)

	var eye := Jack.new()
	eye.key = Cables.HOOK
	add_socket(eye, Transform3D(Basis(Vector3.LEFT, PI / 2.0), Vector3.UP * 0.6), block)

	var tie := BightAttachment.new()
	tie.name = "Tie"
	tie.position = Vector3(-0.47, -0.1, 0)
	var lay := Lay.new(block.position + tie.position).low(-3.35, 0.6).low(-3.1, 1.6)
	tie.cable = loose(&"Line", lay.points(), Cables.rope())
	block.add_child(tie)
	Forms.ring(tie, Vector3.RIGHT * 0.04, Vector3.BACK, 0.07, 0.025, Paints.steel)
