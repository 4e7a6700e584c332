@tool
# Measures and reshapes polylines.

const MOST_POINTS := 100_000
# A stretch whose chord is nearer to the vertical than this cosine bows sideways instead of down.
const STEEP := 0.95
# m. A stretch that rises more than this above its chord, on average, is an arch.
const FLAT := 0.01
# A line has the wanted length once it is off by this share, or after this many tries.
const FIT := 2e-6
const MOST_TRIES := 24
const ARC_STEPS := 16
# Each method of this class is described in the extension's lines.h.
const NATIVE := &"BightNativeLines"


static func length_of(points: PackedVector3Array) -> float:
	return _ask(&"length_of", [points], 0.0)


# Evenly spaced points along a line. A ring's line ends on its first point, and the result does not.
static func spaced(
	line: PackedVector3Array, spacing: float, is_ring := false
) -> PackedVector3Array:
	var pieces := roundi(length_of(line) / maxf(spacing, 1e-4))
	pieces = clampi(pieces, 3 if is_ring else 1, MOST_POINTS)
	return divided(line, pieces).slice(0, pieces + int(not is_ring))


# The ends of so many equal pieces of a line.
static func divided(line: PackedVector3Array, pieces: int) -> PackedVector3Array:
	return _ask(&"divided", [line, pieces], line)


static func bounds_of(points: PackedVector3Array) -> AABB:
	return _ask(&"bounds_of", [points], AABB())


# An arch, such as a cable over a bar, grows upwards: sagging would take it through the bar.
static func sag_direction(points: PackedVector3Array) -> Vector3:
	var chord := points[0].direction_to(points[-1])
	var down := Vector3.DOWN if absf(chord.y) < STEEP else chord.cross(Vector3.BACK).normalized()
	return -down if (_ask(&"bulge", [points], Vector3.ZERO) as Vector3).dot(down) < -FLAT else down


# The joints of a hanging chain, or nothing; see the extension's lines.h.
static func hung(
	start: Vector3, end: Vector3, length: float, give: float, pieces: int
) -> PackedVector3Array:
	return _ask(&"hung", [start, end, length, give, pieces], PackedVector3Array())


# Evenly spaced points, bowed by a parabola whose middle is `sag` away.
static func bowed(points: PackedVector3Array, sag: Vector3) -> PackedVector3Array:
	return _ask(&"bowed", [points, sag], points)


# Of the lines that `shaped` gives for an amount from 0 to `most`, each longer than the last, the
# one that is nearest to `wanted` metres long.
static func of_length(shaped: Callable, most: float, wanted: float) -> PackedVector3Array:
	var line: PackedVector3Array = shaped.call(0.0)
	var least := length_of(line)
	if wanted <= least:
		return line

	# False position, on a measure that grows about evenly with a bow's depth.
	var miss := func(length: float) -> float:
		return sqrt(maxf(length * length - least * least, 0.0)) - sqrt(wanted ** 2 - least ** 2)
	line = shaped.call(most)
	var low := Vector2(0.0, miss.call(least))
	var high := Vector2(most, miss.call(length_of(line)))
	for attempt in MOST_TRIES if high.y > 0.0 else 0:
		# Every fourth try halves the range, since a line that meets a floor stops growing evenly.
		var amount := lerpf(low.x, high.x, 0.5 if attempt % 4 == 3 else low.y / (low.y - high.y))
		line = shaped.call(amount)
		var length := length_of(line)
		if absf(length - wanted) <= FIT * wanted:
			break
		if length < wanted:
			low = Vector2(amount, miss.call(length))
		else:
			high = Vector2(amount, miss.call(length))
	return line


# The arc on which a taut line from `from` to `to` goes round a wheel.
static func round_wheel(
	from: Vector3, axle: Vector3, radius: float, to: Vector3
) -> PackedVector3Array:
	var axis := (axle - from).cross(to - axle).normalized()
	if radius == 0.0 or axis == Vector3.ZERO:
		return [axle]

	var spoke := func(towards: Vector3, way: float) -> Vector3:
		var angle := acos(minf(radius / axle.distance_to(towards), 1.0))
		return axle.direction_to(towards).rotated(axis, way * angle) * radius
	var first: Vector3 = spoke.call(from, 1.0)
	var wrap_angle := fposmod(first.signed_angle_to(spoke.call(to, -1.0), axis), TAU)
	var arc := PackedVector3Array()
	for step in ARC_STEPS + 1:
		arc.append(axle + first.rotated(axis, wrap_angle * step / ARC_STEPS))
	return arc


# The part of a line between two distances along it.
static func between(line: PackedVector3Array, from: float, to: float) -> PackedVector3Array:
	var stretch := PackedVector3Array()
	var passed := 0.0
	for i in range(1, line.size()):
		var side := line[i].distance_to(line[i - 1])
		if stretch.is_empty() and (passed + side >= from or i == line.size() - 1):
			stretch.append(line[i - 1].move_toward(line[i], from - passed))
		if not stretch.is_empty():
			stretch.append(line[i - 1].move_toward(line[i], to - passed))
		passed += side
		if passed >= to and not stretch.is_empty():
			break
	return stretch


# Shears evenly spaced points so that they run from `start` to `end`.
static func bent(points: PackedVector3Array, start: Vector3, end: Vector3) -> PackedVector3Array:
	return _ask(&"bent", [points, start, end], points)


# Evenly spaced points on their chord, and a share of the way back to where they were.
static func off_chord(share: float, points: PackedVector3Array) -> PackedVector3Array:
	var line := points.duplicate()
	for i in points.size():
		line[i] = points[0].lerp(points[-1], i / (points.size() - 1.0)).lerp(points[i], share)
	return line


static func _ask(method: StringName, arguments: Array, without_library: Variant) -> Variant:
	if not BightSolver.is_available():
		return without_library
	var native: RefCounted = ClassDB.instantiate(NATIVE)
	return native.callv(method, arguments)
