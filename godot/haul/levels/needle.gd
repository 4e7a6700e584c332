extends Level

const _FAT := 0.24


func _init() -> void:
	title = "Needle"
	brief = "Only the thin plug fits under the fence, and the doorway is too far round."
	hint = "Take the fat plug through the doorway first. Then thread the thin one under the hatch."
	par = 2
	view_angles = Vector2(-24, 52)


func _build() -> void:
	deck()
	Fences.run(self, 0.0, -1.9, 1.4)
	Fences.run(self, 0.0, 1.4, 3.0, 0.38)
	Fences.run(self, 0.0, 3.0, 3.8)
	Posts.mast(self, Vector3(0, 0, -1.9), 0.07, 2.5)
	outlet(&"A", Vector3(-2.9, 0, 2.2), Vector3.RIGHT).widen(_FAT)
	outlet(&"B", Vector3(2.9, 0, 2.2), Vector3.LEFT)
	var lay := Lay.new(Vector3(-2.4, Lay.LOW, 0.2)).low(-1.4, 1.8).low(0, 2.2).low(1.4, 1.8)
	var cable := loose(&"A", lay.low(2, 1).via(Vector3(2.4, 0.22, 0.2)).points(), Cables.shore())
	plugs.append(Cables.add_plug(cable, &"B", BightFixture.Place.START))
	plugs.append(Cables.add_plug(cable, &"A", BightFixture.Place.END, _FAT))
	Props.crate(self, Vector3(-4.7, 0, -2.8), 1.1)
	Props.drum(self, Vector3(4.8, 0, -3))
