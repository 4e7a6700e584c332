extends Level

const _PIVOT := Vector3(0, 0, -3)


func _init() -> void:
	title = "Slewing crane"
	brief = "The crane has a clamp, and swings across for as long as it has power."
	hint = "Clamp A first. Send it over with B, take it off on the far side, and only then move B."
	par = 4
	water_level = -0.7
	view_focus = Vector3(0, 0.5, 0.2)
	view_distance = 13.4
	view_angles = Vector2(0, 46)


func _build() -> void:
	channel(4.4)
	var switch := feed("the crane", Vector3(-3.2, 0, -2.3), Vector3.LEFT)
	var jib := machine("the crane", _PIVOT, [switch])
	jib.stroke.basis = Basis(Vector3.UP, PI / 2.0)
	jib.seconds_out = 3.0
	jib.seconds_back = 3.0
	var tip := Vector3(-3, 3.4, 3)
	Forms.rod(self, _PIVOT + Vector3.DOWN, _PIVOT + Vector3.UP * 0.4, 0.6, Paints.concrete)
	Forms.rod(jib, Vector3.ZERO, Vector3.UP * 3.6, 0.2, Paints.hazard)
	Forms.rod(jib, Vector3.UP * 1.6, tip, 0.12, Paints.oxide)
	Forms.rod(jib, Vector3.UP * 3.6, tip, 0.03, Paints.iron)
	Forms.rod(jib, tip, Vector3(tip.x, 0.9, tip.z), 0.035, Paints.steel)
	var hung := Transform3D(Basis.looking_at(Vector3.UP, Vector3.BACK), Vector3(tip.x, 0.8, tip.z))
	add_socket(Clamp.new(false), hung, jib)

	outlet(&"A", Vector3(4.9, 0, 1.4), Vector3.LEFT)
	outlet(&"B", Vector3(-3, 0, 2.4), Vector3(-1, 0, -0.6))
	var a := source(&"A", Vector3(-5.5, 0, 1.6), Vector3.RIGHT).low(-4.8, 1.55)
	a.twist(Vector3(-4.4, Lay.LOW, 0.8), Vector3(-4.4, 0.5, 0.8), 0.75, -2.6, 0.25)
	lead(&"A", a.points(12.4))
	var b := source(&"B", Vector3(-5.5, 0, -1.8), Vector3.RIGHT).low(-4.6, -1.9).low(-4, -1.2)
	b.low(-4.8, -0.9)
	lead(&"B", b.low(-5.8, -0.8).low(-5.9, -0.2).low(-5.9, 0.8).points(5.8))
