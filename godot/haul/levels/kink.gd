extends Level
# A cord hangs between two chucks, with so much twist in it that it has wound round itself. The
# spinner turns the chucks until none is left. Nothing but that twist keeps the kink shut.

# The cord hangs below this, from chucks that are this far to either side.
const TOP := Vector3(0.2, 2.9, -1.9)
const _SPREAD := 0.75
# The turns that it has made round itself, and those that are left in it as twist.
const _WRITHE := 2.0
const _TWIST := 4.0
const _FAT := 0.2


func _init() -> void:
	title = "The kink"
	brief = "A twisted cord has kinked round cable A, and the plug is too fat for its eye."
	hint = "Run the spinner off B, to take out the twist. Then lift A back through the cord."
	par = 3
	view_focus = Vector3(0, 0.9, 0.2)
	view_distance = 13.0
	view_angles = Vector2(-10, 32)


func _build() -> void:
	deck()
	var switch := feed("the spinner", Vector3(-0.6, 0, 2.8), Vector3.LEFT)
	var cord := _hang_cord()
	_add_chuck(cord, BightFixture.Place.START, switch)
	_add_chuck(cord, BightFixture.Place.END, switch)
	for side: float in [-1.0, 1.0]:
		var foot := Vector3(TOP.x + side * 1.7, 0, TOP.z - 0.6)
		Props.bar(self, foot, foot + Vector3.UP * (TOP.y + 0.5), 0.12, Paints.oxide)
	Forms.box(self, TOP + Vector3(0, 0.55, -0.25), Vector3(3.9, 0.26, 1.0), Paints.oxide)

	outlet(&"A", Vector3(4.2, 0, 2.0), Vector3.LEFT).widen(_FAT)
	var eye := TOP + Vector3.DOWN * 1.62
	var a := source(&"A", Vector3(-4.6, 0, 0.9), Vector3.RIGHT).low(-3.4, 0.9).low(-2.6, -0.6)
	a.low(-1.6, 0.4).low(-0.4, 0.2).low(0.2, -1).via(eye + Vector3(0, -0.6, 0.4))
	a.via(eye + Vector3(0, -0.05, 0.18)).via(eye).via(eye + Vector3(0, -0.1, -0.7))
	lead(&"A", a.points(), Cables.shore(), _FAT)

	outlet(&"B", Vector3(2.2, 0, 3.0), Vector3.LEFT)
	var b := source(&"B", Vector3(-4.6, 0, 2.8), Vector3.RIGHT).low(-3.8, 2.8).low(-3.5, 1.7)
	b.low(-2.9, 3.2).low(-2.3, 1.6).low(-1.7, 3.1)
	lead(&"B", b.low(-1.1, 1.2).points(8.2))


func _hang_cord() -> BightCable:
	var neck := TOP + Vector3.DOWN * 0.65
	var tail := TOP + Vector3.DOWN * 1.35
	var lay := Lay.new(TOP + Vector3.RIGHT * _SPREAD).via(TOP + Vector3(_SPREAD, -0.15, 0))
	lay.twist(neck, tail, 0.05, _WRITHE, 0.0)
	for corner: Vector2 in [Vector2(0.15, -0.25), Vector2(0, -0.42), Vector2(-0.15, -0.25)]:
		lay.via(tail + Vector3(corner.x, corner.y, 0))
	lay.twist(tail, neck, 0.05, -_WRITHE, 0.5)
	lay.via(TOP + Vector3(-_SPREAD, -0.15, 0)).via(TOP + Vector3.LEFT * _SPREAD)
	var cord := loose(&"Cord", lay.points(), Cables.cord())
	cord.segment_length = 0.08
	cord.twist = -TAU * _TWIST
	Props.call_it(cord, "the kinked cord")
	return cord


func _add_chuck(cord: BightCable, end: BightFixture.Place, switch: Outlet) -> void:
	var side := 1.0 if end == BightFixture.Place.START else -1.0
	var spindle := machine("the spinner", TOP + Vector3.RIGHT * side * _SPREAD, [switch])
	spindle.turns = (_TWIST + 2.0 * _WRITHE) / 2.0
	spindle.seconds_out = 3.0
	spindle.seconds_back = 3.0
	Forms.rod(spindle, Vector3.ZERO, Vector3.UP * 0.45, 0.06, Paints.steel, 0.1)
	Forms.ring(spindle, Vector3.UP * 0.2, Vector3.UP, 0.3, 0.04, Paints.enamel)
	Forms.box(spindle, Vector3.UP * 0.2, Vector3(0.6, 0.05, 0.08), Paints.enamel)
	var chuck := BightClamp.new()
	chuck.name = "Chuck"
	chuck.place = end
	chuck.cable = cord
	spindle.add_child(chuck)
