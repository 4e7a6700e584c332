extends Level

const _DRUM := Vector3(-1.2, 3.2, 0)
# m/s, and m.
const _WINCH_SPEED := 0.8
const _LIFT := 1.5

var _power: Outlet
var _winch: BightWinch


func _init() -> void:
	title = "Last light"
	brief = "Circuit A drives the winch. The others belong beyond the gate."
	hint = "Free A and plug it in, and the winch opens the gate. Mind the masts on the way through."
	par = 9
	reach = AABB(Vector3(-8.7, 0, -4.2), Vector3(12.4, 2.2, 8.4))
	view_focus = Vector3(-2.7, 0.3, 0.8)
	view_distance = 17.8
	view_angles = Vector2(-20, 48)


func _physics_process(_delta: float) -> void:
	_winch.speed = -_WINCH_SPEED if _power.is_live() else 0.0


func _build() -> void:
	deck(Vector3(-2.5, 0, 0))
	_power = outlet(&"A", Vector3(-3, 0, -3.9), Vector3(-1, 0, 0.6))
	outlet(&"B", Vector3(2.4, 0, -0.9), Vector3.LEFT)
	outlet(&"C", Vector3(2.4, 0, 0.9), Vector3.LEFT)
	_add_winch(Hoist.rig(self, Hoist.fence(self, 9.2), _DRUM))
	var far := Vector3(-3.6, 0, -2.1)
	var near := Vector3(-2.4, 0, 2.4)
	Props.mast(self, far, 0.14, 2.6)
	Props.mast(self, near, 0.14, 2.6)

	var from := Vector3(-5.4, 0.17, 0)
	var to := Vector3(-3.2, 0.17, 0)
	var a := source(&"A", Vector3(-7.9, 0, 0), Vector3.RIGHT).twist(from, to, 0.11, 2, 0)
	parked_lead(&"A", a.low(-2.5, 0.05), rest(Vector3(-1.5, 0, 0.6), Vector3(-1, 0, -0.5)))
	var b := source(&"B", Vector3(-7.9, 0, -3), Vector3(1, 0, 1))
	b.twist(from, to, 0.11, 2, -1.0 / 3.0).low(-2.6, -0.7).low(-2.7, -2.3)
	parked_lead(&"B", b, rest(Vector3(-4.2, 0, -2.6), Vector3.RIGHT))
	var c := source(&"C", Vector3(-7.9, 0, 3), Vector3(1, 0, -1))
	c.twist(from, to, 0.11, 2, 1.0 / 3.0).low(-2.4, 0.9).low(-1.8, 2.4)
	parked_lead(&"C", c, rest(Vector3(-3.2, 0, 3.2), Vector3.RIGHT))
	Props.crate(self, Vector3(3, 0, -3.5), 1.0)
	Props.drum(self, Vector3(3.2, 0, 3.6))


func _add_winch(rope: BightCable) -> void:
	_winch = BightWinch.new()
	_winch.name = "Winch"
	_winch.position = _DRUM
	_winch.place = BightFixture.Place.END
	_winch.cable = rope
	_winch.min_length = rope.get_length() - _LIFT
	add_child(_winch)
	var paint := Paints.surface(Paints.of(&"A"), Paints.Finish.RIBBED)
	Forms.box(_winch, Vector3.DOWN * 0.2, Vector3(0.6, 0.5, 0.7), paint)
	Forms.box(_winch, Vector3(0, 0.7, -0.3), Vector3(0.14, 1.6, 0.1), Paints.oxide)
	Forms.stencil(_winch, Vector3(0, -0.2, 0.36), "A", 0.3, Paints.INK)
