extends Level

const _SCRAP: Array[Color] = [Color("3a4147"), Color("b39a58"), Color("6e5040"), Color("c9a33c")]


func _init() -> void:
	title = "The pile"
	brief = "One good cable is under the scrap, and its middle runs through a duct."
	hint = "Each end leaves the duct on one side, and belongs on that side. Follow it back."
	par = 2


func _build() -> void:
	deck()
	outlet(&"A", Vector3(-4.3, 0, 1), Vector3.RIGHT)
	outlet(&"A", Vector3(4.3, 0, 1), Vector3.LEFT)
	for x: float in [-0.8, 0.0, 0.8]:
		Posts.saddle(self, Vector3(x, 0, -0.3), Vector3(x, 0, 0.3))
	var lay := Lay.new(Vector3(1.9, Lay.LOW, 1.3)).low(0.5, 1.1).low(-0.9, 1.1).low(-1.5, 0.5)
	lay.low(-0.9, 0)
	lay.low(0.9, 0).low(1.5, -0.5).low(0.9, -1.1).low(-0.5, -1.1).low(-1.9, -1.3)
	var good := loose(&"A", lay.points(), Cables.shore())
	fit_plug(good, BightFixture.Place.START)
	fit_plug(good, BightFixture.Place.END)
	for layer in _SCRAP.size():
		loose("Scrap%d" % layer, _heap(layer), Cables.shore()).color = _SCRAP[layer]
	Props.drum(self, Vector3(-4.8, 0, -3))
	Props.drum(self, Vector3(-4.1, 0, -3.2), Paints.enamel)
	Props.crate(self, Vector3(4.7, 0, -2.9), 1.0)


# Loops within loops, rising so that no cable starts inside another.
func _heap(layer: int) -> PackedVector3Array:
	var lay: Lay = null
	for step in 40:
		var angle := step * 0.2
		var at := Vector2.from_angle(angle + layer * 2.4) * 0.7
		at += Vector2.from_angle(layer * 0.9 - 2.0 * angle) * (0.8 + 0.05 * layer)
		var mark := Vector3(at.x, 0.4 + layer * 0.3 + step * 0.007, at.y * 0.8)
		lay = Lay.new(mark) if lay == null else lay.via(mark)
	return lay.points(7.0)
