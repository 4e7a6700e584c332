@tool
# Winds a coiled cord round its course.

const Lines := preload("lines.gd")

# With fewer the solver's coil is too stiff.
const POINTS_PER_TURN := 12
# In radii of the cable. Closer coils would start inside each other.
const LEAST_PITCH := 2.3


static func is_coiled(cable: BightCable) -> bool:
	return cable._made_of().coil_radius > 0.0 and cable._face == null


# Metres of cable in each metre of its course.
static func winding(cable: BightCable) -> float:
	var girth := TAU * cable._made_of().coil_radius if is_coiled(cable) else 0.0
	return Vector2(1.0, girth / _pitch(cable)).length()


# The points to simulate. A ring's course and points both leave out the end.
static func wound(cable: BightCable, course: PackedVector3Array) -> PackedVector3Array:
	var is_ring := cable._is_ring()
	course = course + course.slice(0, int(is_ring))
	var span := Lines.length_of(course)
	var turns := maxi(roundi(span / _pitch(cable)), 1)
	var axis := Lines.divided(course, mini(turns * POINTS_PER_TURN, Lines.MOST_POINTS))
	var coiled_from := _tail(cable, BightFixture.Place.START)
	var coiled_to := span - _tail(cable, BightFixture.Place.END)

	var line := PackedVector3Array()
	var side := Vector3.ZERO
	for i in axis.size():
		var way := axis[maxi(i - 1, 0)].direction_to(axis[mini(i + 1, axis.size() - 1)])
		side = side.slide(way) if i > 0 else Quaternion(Vector3.UP, way) * Vector3.RIGHT
		side = side.normalized()
		# It leaves its axis, and comes back to it, in one turn.
		var at := span * i / (axis.size() - 1)
		var room := INF if is_ring else minf(at - coiled_from, coiled_to - at)
		var radius := cable._made_of().coil_radius * clampf(room / _pitch(cable), 0.0, 1.0)
		line.append(axis[i] + side.rotated(way, TAU * i / POINTS_PER_TURN) * radius)

	var spacing := winding(cable) * _pitch(cable) / POINTS_PER_TURN
	return Lines.spaced(line, minf(spacing, cable.segment_length), is_ring)


static func _pitch(cable: BightCable) -> float:
	return maxf(cable._made_of().coil_pitch, LEAST_PITCH * absf(cable._made_of().radius))


# The metres at one end that are straight, for a plug or another weight to point along.
static func _tail(cable: BightCable, place: BightFixture.Place) -> float:
	for fixture in cable._fixtures:
		if fixture is BightWeight and fixture.place == place:
			return fixture._span()
	return 0.0
