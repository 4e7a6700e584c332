extends Level

const _SUNK := 1.1

var _span: Machine


func _init() -> void:
	title = "Sinking bridge"
	brief = "Each cable belongs on the other side, and there is one switch for the bridge."
	hint = "B raises the bridge for A. Then A must take over the same socket, to raise it for B."
	par = 6
	water_level = -0.6
	view_distance = 12.6


func _build() -> void:
	channel(3.6)
	var switch := feed("the bridge", Vector3(3.6, 0, -2.2), Vector3.BACK)
	_span = machine("the bridge", Vector3.DOWN * _SUNK, [switch])
	_span.stroke.origin.y = _SUNK
	_span.seconds_out = 1.2
	_span.collision_layer |= Props.GROUND
	var size := Vector3(3.2, 0.2, 6.4)
	Props.add_box(_span, Vector3.DOWN * 0.1, size)
	Forms.box(_span, Vector3.DOWN * 0.1, size, Paints.plate)
	for z: float in [-3.1, 3.1]:
		Forms.box(_span, Vector3(0, 1.1, z), Vector3(3.2, 0.12, 0.12), Paints.hazard)
		for x: float in [-1.5, 0.0, 1.5]:
			Forms.rod(_span, Vector3(x, 0, z), Vector3(x, 1.1, z), 0.05, Paints.oxide)

	outlet(&"A", Vector3(4.9, 0, -0.6), Vector3.LEFT)
	outlet(&"B", Vector3(-4.4, 0, 2), Vector3.RIGHT)
	var a := source(&"A", Vector3(-5.1, 0, -0.6), Vector3.RIGHT).low(-4.4, -0.5)
	a.twist(Vector3(-3.7, Lay.LOW, -1.3), Vector3(-3.7, 0.43, -1.3), 0.8, -2.2, 0.25)
	lead(&"A", a.points(11.4))
	var b := source(&"B", Vector3(5.1, 0, 2.5), Vector3.LEFT).low(4.4, 2.6)
	b.twist(Vector3(3.7, Lay.LOW, 1.8), Vector3(3.7, 0.45, 1.8), 0.8, 2.2, 0.25)
	lead(&"B", b.points(11.0))


func is_bridged() -> bool:
	return _span.is_powered() and not _span.is_moving()
