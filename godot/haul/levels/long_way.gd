extends Level


func _init() -> void:
	title = "The long way"
	brief = "A cable is only so long. One that goes round a mast may not reach."
	hint = "Move B out of the way. Then walk A back round the mast until it hangs clear."
	par = 2


func _build() -> void:
	deck(WIDE_DECK)
	var mast := Vector3(-0.6, 0, -1.4)
	Posts.mast(self, mast)
	var wrong := outlet(&"A", Vector3(5, 0, 2.8), Vector3(-1, 0, -0.3))
	outlet(&"B", Vector3(-2.2, 0, -3.5), Vector3(1, 0, 0.2))

	var a := source(&"A", Vector3(-5, 0, 2.8), Vector3(1, 0, -0.5)).low(-3.4, 1.6).low(-1.7, -0.7)
	a.twist(mast + Vector3.UP * Lay.LOW, mast + Vector3.UP * 0.35, 0.45, 1.4, 0.6)
	lead(&"A", a.low(0.0, -0.2).low(0.5, 1.5).points(11.2))
	var b := source(&"B", Vector3(5, 0, -3.3), Vector3.LEFT)
	parked_lead(&"B", b.low(3.6, -2.8).low(3.4, -1).low(2.7, 0.6).low(3.3, 2.0), wrong)
	Props.crate(self, Vector3(-5.4, 0, -3.3))
	Props.drum(self, Vector3(-5.6, 0, -2.3))
