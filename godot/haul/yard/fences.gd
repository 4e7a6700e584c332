class_name Fences
## Fences that are taller than the hand can lift. All of them run along Z.

const HEIGHT := 2.5
## m. A gap of this height lets cables through, and stops their plugs.
const CABLE_GAP := 0.195

const _DOORWAY := 2.2


## A run of fence at [param x] between two values of z, whose foot is [param gap] off the deck.
static func run(parent: Node3D, x: float, from: float, to: float, gap := 0.0) -> void:
	var middle := Vector3(x, (HEIGHT + gap) / 2.0, (from + to) / 2.0)
	var solid := Props.body(parent, Props.SMOOTH, "the fence")
	var frame := Paints.hazard if gap > 0.0 else Paints.iron
	grille(solid, middle, Vector2(absf(to - from), HEIGHT - gap), frame)


## A fence across the whole deck at [param x], and its door, which rises under power.
static func with_door(level: Level, x: float, feeds: Array[Outlet]) -> Machine:
	for side: float in [-1.0, 1.0]:
		run(level, x, side * _DOORWAY / 2.0, side * (level.reach.end.z + 0.3))
		var foot := Vector3(x, 0, side * _DOORWAY / 2.0)
		Props.bar(level, foot, foot + Vector3.UP * 3.0, 0.07, Paints.oxide)
	Forms.box(level, Vector3(x - 0.2, 3.0, 0), Vector3(0.22, 0.24, _DOORWAY + 0.5), Paints.oxide)
	var door := level.machine("the door", Vector3(x, CABLE_GAP, 0), feeds)
	var size := Vector2(_DOORWAY - 0.25, HEIGHT - CABLE_GAP)
	grille(door, Vector3.UP * size.y / 2.0, size, Paints.hazard)
	door.stroke.origin.y = 1.5
	door.seconds_out = 0.8
	return door


static func grille(solid: PhysicsBody3D, at: Vector3, size: Vector2, frame: Material) -> void:
	Props.add_box(solid, at, Vector3(0.12, size.y, size.x))
	for side: float in [-1.0, 1.0]:
		var rail := at + Vector3.UP * side * (size.y / 2.0 - 0.08)
		Forms.box(solid, rail, Vector3(0.12, 0.16, size.x), frame)
	var bars := roundi(size.x / 0.3)
	for index in bars + 1:
		var middle := at + Vector3.BACK * (size.x - 0.06) * (float(index) / bars - 0.5)
		var half := Vector3.UP * (size.y / 2.0 - 0.08)
		Forms.rod(solid, middle - half, middle + half, 0.03, Paints.iron)
