extends Level


func _init() -> void:
	title = "Tar"
	brief = "No cable slides round a tarred post. See which way each turn goes."
	hint = "Walk A anticlockwise off its post, and B clockwise. Keep the cable taut as you go."
	par = 2


func _build() -> void:
	deck()
	var left := Vector3(-1.8, 0, -1.6)
	var right := Vector3(1.8, 0, -1.8)
	Posts.tarred(self, left)
	Posts.tarred(self, right)
	outlet(&"A", Vector3(3.2, 0, 2.9), Vector3(-1, 0, -0.3))
	outlet(&"B", Vector3(-2.4, 0, 1.6), Vector3(1, 0, -0.3))
	var a := source(&"A", Vector3(-4.6, 0, 2.6), Vector3(1, 0, -2)).low(-3.8, 0.8).low(-2.4, -0.6)
	lead(&"A", a.round_post(left, 0.5, 1.3).low(-0.8, -1.7).points())
	var b := source(&"B", Vector3(4.6, 0, 1.2), Vector3(-1, 0, -1)).low(3.4, 0).low(2.4, -1)
	lead(&"B", b.round_post(right, 0.0, -1.3).low(0.8, -1.9).points())
	Props.crate(self, Vector3(4.8, 0, -2.9), 1.0)
	Props.drum(self, Vector3(-5, 0, -3))
