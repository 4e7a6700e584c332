extends Level


func _init() -> void:
	title = "Underpass"
	brief = "The main is fixed at both ends. A plug that is lowered to the floor goes under it."
	hint = "Wheel the plug down, slide it back under the main, lift it over, and do both again."
	par = 1


func _build() -> void:
	deck()
	outlet(&"A", Vector3(4.6, 0, 2.9), Vector3(-1, 0, -0.5))
	var main := Lay.new(Vector3(-5, 0.2, -2.7)).low(-4, -2.7).low(-2.4, -2.1).low(-1, -2.2)
	main.high(0, -2.2)
	main.low(1, -2.2).high(2, -2.2).low(3.2, -2.1).low(4, -2.7).via(Vector3(5, 0.2, -2.7))
	main_line(main.points())
	var lay := source(&"A", Vector3(-4.6, 0, 2.8), Vector3(1, 0, -1)).low(-3, 0.8).low(-1.4, -1.5)
	lay.high(-1, -2.2).low(-0.5, -2.7).low(0, -2.2).low(0.5, -1.7).high(1, -2.2).low(1.5, -2.7)
	lead(&"A", lay.low(2, -2.2).low(2.1, -1.6).low(2.1, -1.1).points())
	Props.drum(self, Vector3(-0.4, 0, 3.2))
