extends Level


func _init() -> void:
	title = "Too fat"
	brief = "The plug will never go back through the saddle. Find the slack elsewhere."
	hint = "Grab the cable behind each bitt, raise it with the wheel, and carry it over."
	par = 3


func _build() -> void:
	deck()
	Posts.bitt(self, Vector3(-4.7, 0, -1.1))
	Posts.bitt(self, Vector3(-1.2, 0, 0.7))
	Posts.saddle(self, Vector3(-3.4, 0, 2.4), Vector3(-2.6, 0, 2.4))
	outlet(&"A", Vector3(4.2, 0, -1.8), Vector3(-1, 0, 0.6))
	var lay := source(&"A", Vector3(-3, 0, -2.8), Vector3.BACK).low(-3.8, -2).low(-4.9, -1.6)
	lay.low(-5.1, -1)
	lay.low(-4.6, -0.6).low(-2.8, -0.2).low(-1.2, 0.25).low(-0.8, 0.8).low(-1.3, 1.2).low(-2.6, 1.7)
	lead(&"A", lay.low(-3, 2.4).low(-2.6, 3.05).low(-1, 3).low(2, 2.4).points(14.3))
	Props.crate(self, Vector3(4.7, 0, 2.9))
