extends Level


func _init() -> void:
	title = "Lockstitch"
	brief = "Neither plug fits through a saddle, and neither needs to."
	hint = "B pins A, and the bitt pins B. Lift B off the bitt, and both bights will pull back."
	par = 3


func _build() -> void:
	deck()
	Posts.saddle(self, Vector3(-0.6, 0, -0.8), Vector3(0.6, 0, -0.8))
	Posts.saddle(self, Vector3(-1.7, 0, -2.6), Vector3(-1.7, 0, -1.4))
	Posts.bitt(self, Vector3(1.6, 0, -2))
	outlet(&"A", Vector3(4.7, 0, 3.1), Vector3(-1, 0, -0.3))
	outlet(&"B", Vector3(-4.7, 0, 1.2), Vector3(1, 0, -0.6))
	var a := source(&"A", Vector3(-4.6, 0, 3.1), Vector3(1, 0, -0.7)).low(-2.4, 1.6).low(-0.5, -0.1)
	a.low(-0.25, -0.8)
	a.low(-0.35, -1.75).low(-0.35, -2.3).low(0, -2.8).high(0.35, -2.3).high(0.35, -1.75)
	lead(&"A", a.low(0.25, -1.15).low(0.25, -0.6).low(0.65, 0.1).points())
	var b := source(&"B", Vector3(-4.6, 0, -3), Vector3.RIGHT).low(-3, -2.6).low(-1.7, -2.22)
	b.low(-1.1, -2.22).high(-0.35, -2.22).low(0.35, -2.22).low(1.6, -2.4).low(2.05, -2)
	b.low(1.6, -1.6)
	b.low(0.35, -1.78).high(-0.35, -1.78).low(-1.1, -1.78).low(-1.9, -1.78)
	lead(&"B", b.low(-3.4, -1.1).points())
	Props.crate(self, Vector3(4.7, 0, -2.8), 1.1)
