extends Level

const _DRUM := Vector3(-1.2, 3.2, 0)
# m/s, and m.
const _WINCH_SPEED := 0.8
const _LIFT := 1.5

var _power: Outlet
var _winch: BightWinch


func _init() -> void:
	title = "Night shift"
	brief = "Circuit A drives the winch. B belongs beyond the gate."
	hint = "Draw A out of the twist and plug it in. Then walk B back round its mast."
	par = 5
	view_focus = Vector3(-2.4, 0.6, 0.6)
	view_distance = 13.4
	view_angles = Vector2(-20, 46)


func _build() -> void:
	deck(DECK, Vector3(-2.2, 0, 0))
	_power = outlet(&"A", Vector3(-2.6, 0, 3), Vector3(-1, 0, -0.4))
	outlet(&"B", Vector3(1.4, 0, -2.2), Vector3(-0.4, 0, 1))
	_winch = Hoist.winch(self, Hoist.rig(self, Hoist.fence(self, 7.7), _DRUM), _DRUM, _LIFT)
	Forms.box(_winch, Vector3(0, 0.7, -0.3), Vector3(0.14, 1.6, 0.1), Paints.oxide)
	Posts.mast(self, Vector3(-2.6, 0, -1.8), 0.14, 2.6)

	var from := Vector3(-4.6, 0.17, -0.2)
	var to := Vector3(-3.5, 0.17, -0.2)
	var a := source(&"A", Vector3(-6.8, 0, 2.6), Vector3(1, 0, -1)).low(-5.4, 0.6)
	a.twist(from, to, 0.11, 1, 0.25).low(-2.8, 0.3)
	parked_lead(&"A", a, rest(Vector3(-1.9, 0, 0.9), Vector3(-1, 0, -0.6)))
	var b := source(&"B", Vector3(-6.8, 0, -2.2), Vector3(1, 0, 1)).low(-5.4, -0.9)
	b.twist(from, to, 0.11, 1, 0.75).low(-2.4, -0.8).low(-1.8, -1.8).low(-2.6, -2.7)
	parked_lead(&"B", b, rest(Vector3(-4.2, 0, -2.9), Vector3.RIGHT))
	Props.crate(self, Vector3(2.8, 0, 2.8), 1.0)


func _physics_process(_delta: float) -> void:
	_winch.speed = -_WINCH_SPEED if _power.is_live() else 0.0
