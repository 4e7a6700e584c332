extends Level

# From the bottom up.
const _LAYERS: Array[StringName] = [&"A", &"", &"", &"B", &"", &"", &"", &""]
const _SCRAP: Array[Color] = [Color("3a4147"), Color("9a8f7c"), Color("6e5040")]


func _init() -> void:
	title = "The pile"
	brief = "Two good cables are somewhere in the scrap. Each has two ends."
	hint = "Any end that you can see will do: pull, and the pile gives it up."
	par = 4
	view_distance = 14.5


func _build() -> void:
	deck()
	outlet(&"A", Vector3(-3.2, 0, -3), Vector3(1, 0, 0.4))
	outlet(&"A", Vector3(3.2, 0, -3), Vector3(-1, 0, 0.4))
	outlet(&"B", Vector3(-3.2, 0, 3), Vector3(1, 0, -0.4))
	outlet(&"B", Vector3(3.2, 0, 3), Vector3(-1, 0, -0.4))
	for layer in _LAYERS.size():
		var key := _LAYERS[layer]
		var called := key if key else StringName("Scrap%d" % layer)
		var cable := loose(called, _heap(layer), Cables.shore())
		if key:
			fit_plug(cable, BightFixture.Place.START)
			fit_plug(cable, BightFixture.Place.END)
		else:
			cable.color = _SCRAP[layer % _SCRAP.size()]
	Props.drum(self, Vector3(-5.6, 0, -0.4))
	Props.drum(self, Vector3(-5.7, 0, 0.3), Paints.enamel)
	Props.crate(self, Vector3(5.5, 0, 0), 1.0)


# Loops within loops, rising so that no cable starts inside another.
func _heap(layer: int) -> PackedVector3Array:
	var places: Array[Vector3] = []
	for step in 40:
		var angle := step * 0.2
		var at := Vector2.from_angle(angle + layer * 2.4) * 0.55
		at += Vector2.from_angle(layer * 0.9 - 2.0 * angle) * (0.72 + 0.05 * (layer % 3))
		places.append(Vector3(at.x, Lay.LOW + layer * 0.35 + step * 0.009, at.y))
	var lay := Lay.new(places[0])
	for place: Vector3 in places.slice(1):
		lay.via(place)
	return lay.points(8.6 if _LAYERS[layer] else 7.0)
