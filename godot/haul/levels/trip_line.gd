extends Level

# m/s.
const _WINCH_SPEED := 2.5

var _power: Outlet
var _winch: BightWinch


func _init() -> void:
	title = "Trip line"
	brief = "Circuit A also starts the winch, which hoists that hawser clear of the deck."
	hint = "Nothing may lie across the hawser. Take B back over it, and slide both plugs under."
	par = 2
	view_focus = Vector3(0, 0.6, 0.4)
	view_distance = 13.2
	view_angles = Vector2(-24, 46)


func _build() -> void:
	deck()
	var tops: Array[Vector3] = [Vector3(0, 3.4, 3.9), Vector3(0, 3.4, -3.9)]
	for top in tops:
		var foot := Vector3(0, 0, top.z * 1.07)
		Props.bar(self, foot, foot + Vector3.UP * 3.6, 0.14, Paints.oxide)
	var line := Lay.new(tops[0]).via(Vector3(0, 1, 3.3)).low(0, 2.3).low(0, 0).low(0, -2.3)
	line.via(Vector3(0, 1, -3.3))
	var stout := Cables.rope()
	stout.radius = 0.05
	stout.mass_per_metre = 1.5
	var hawser := loose(&"Hawser", line.via(tops[1]).points(), stout)
	hawser.pin_start = true
	Props.call_it(hawser, "the hawser")
	_winch = Hoist.winch(self, hawser, tops[1], hawser.get_length() - 7.9)
	_winch.acceleration = 5.0

	_power = outlet(&"A", Vector3(4.4, 0, 1.2), Vector3.LEFT)
	_power.strength = 250.0
	var a := source(&"A", Vector3(-4.6, 0, 1.2), Vector3.RIGHT).low(-3.8, 1.3).low(-3.4, 2.8)
	a.low(-2.6, 2.6)
	lead(&"A", a.low(-2.8, 0.4).low(-2, 0.3).low(-1.8, 2.7).low(-1.1, 2.6).low(-1, 0).points(9.6))
	var home := outlet(&"B", Vector3(4.4, 0, -1.4), Vector3.LEFT)
	home.strength = 250.0
	var b := source(&"B", Vector3(-4.6, 0, -1.4), Vector3.RIGHT).low(-3, -2).low(-1.2, -1.2)
	b.high(0, -1.2)
	parked_lead(&"B", b.low(1.2, -1.2).low(2.6, -1.9), home)


func _physics_process(_delta: float) -> void:
	_winch.speed = -_WINCH_SPEED if _power.is_live() else _WINCH_SPEED


func is_busy() -> bool:
	return _power.is_live() and _winch.cable.get_length() > _winch.min_length + 0.05
