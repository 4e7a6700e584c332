extends Level


func _init() -> void:
	title = "Keep it lit"
	brief = "The white cable feeds the cold store. A hard pull will tear it out."
	hint = "Walk the plug off the post. Slide it back under the white cable, and lift it over."
	par = 1


func _build() -> void:
	deck()
	var post := Vector3(0.7, 0, -0.5)
	Posts.tarred(self, post)
	outlet(&"A", Vector3(4.7, 0, 3), Vector3(-1, 0, -0.5))
	var white := source(&"Lifeline", Vector3(-4.6, 0, -2.6), Vector3.RIGHT).low(-3.2, -2.4)
	white.low(-1.5, -2).high(-0.4, -2).low(0.8, -2.1).low(2.8, -2.4)
	var store := outlet(&"Lifeline", Vector3(4.4, 0, -2.6), Vector3.LEFT)
	lifeline("the cold store", white, store, 300.0)
	var lay := source(&"A", Vector3(-4.6, 0, 3), Vector3(1, 0, -1)).low(-3.4, 1.2).low(-1.9, -1.2)
	lay.high(-1.5, -2).low(-0.95, -2.55).low(-0.4, -2).low(0.1, -1.2)
	lead(&"A", lay.round_post(post, 0.5, -1.2, 0.3).low(1.5, -0.1).points())
