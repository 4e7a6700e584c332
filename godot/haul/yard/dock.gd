class_name Dock
## A quay above the floor of a dry dock, with a heavy cable that comes up its wall.

## The x of the quay's edge.
const EDGE := -1.0

# The bends in which the slack lies on the floor, as x and z.
const _SLACK: Array[Vector2] = [
	Vector2(-4, -2.3),
	Vector2(-5.2, -0.8),
	Vector2(-4.6, 0.8),
	Vector2(-4.3, 2.3),
	Vector2(-3.1, 2.3),
]


## Builds the quay, [param drop] metres above the floor, and sets the level's reach and view.
static func build(level: Level, drop: float) -> void:
	level.reach = AABB(Vector3(-6.5, -drop, -3.3), Vector3(13, drop + 2.0, 6.6))
	level.view_focus = Vector3(0.6, -0.85, 0.4)
	level.view_distance = 15.5
	level.view_angles = Vector2(-30, 40)
	Props.pier(level, Vector3(0, -drop, 0), Vector2(14, 8), Paints.stone, Props.SMOOTH)
	Props.dockside(level, EDGE, 6.8, drop)
	level.floodlight(Vector3(3.5, 0, -3.8), Vector3.BACK)


## Lays cable A from the floor, up the wall and over [param lip], into a clamp on the quay.
static func lay_cable(level: Level, drop: float, lip: Vector3) -> void:
	var lay := level.source(&"A", Vector3(-2.4, -drop, -2.4), Vector3.LEFT)
	for at: Vector2 in _SLACK + [Vector2(-2.6, lip.z + 0.7), Vector2(-1.7, lip.z + 0.1)]:
		lay.via(Vector3(at.x, Lay.LOW - drop, at.y))
	lay.up_and_over(lip.x, lip.z, drop)
	var rest := level.rest(Vector3(-0.1, 0, lip.z), Vector3.LEFT)
	level.parked_lead(&"A", lay, rest, Cables.shore(4.0))
