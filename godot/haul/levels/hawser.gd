extends Level

const _STAGE := 1.4


func _init() -> void:
	title = "Served spar"
	brief = "Two cables take a turn round a rough spar, one over the other."
	hint = "The outer one comes off first: over the spar, down, and back under it."
	par = 2
	reach.size.y = 2.6
	view_focus = Vector3(-0.3, 0.4, 0.7)
	view_angles = Vector2(12, 42)


func _build() -> void:
	deck()
	var stage := Vector3(1.3, _STAGE, 2.6)
	Props.block(self, Vector3(-4.9, 0, 0), stage, Paints.timber, Props.ROUGH, "the stage")
	stage = Vector3(0.7, _STAGE, 1.8)
	Props.block(self, Vector3(3.2, 0, 0), stage, Paints.timber, Props.ROUGH, "the stage")
	var from := Vector3(-0.4, 1.15, 0)
	var to := Vector3(0.7, 1.15, 0)
	var half := Vector3.RIGHT * 3.6
	var middle := Vector3(-0.7, 1.15, 0)
	Props.bar(self, middle - half, middle + half, 0.13, Paints.tar, Props.LAGGED, "the spar")
	outlet(&"A", Vector3(2.3, 0, 3.1), Vector3(-1, 0, -0.4))
	outlet(&"B", Vector3(2.9, 0, -3.1), Vector3(-1, 0, 0.4))
	var a := source(&"A", Vector3(-4.4, _STAGE, -0.6), Vector3.RIGHT)
	a.twist(from, to, 0.19, 1.25, -0.125)
	parked_lead(&"A", a, rest(Vector3(2.9, _STAGE, 0.5), Vector3.LEFT))
	var b := source(&"B", Vector3(-4.4, _STAGE, 0.6), Vector3.RIGHT)
	b.twist(from, to, 0.3, -1.25, 0.125)
	parked_lead(&"B", b, rest(Vector3(2.9, _STAGE, -0.5), Vector3.LEFT))
