@tool
# Where a cable lies at the start: along its curve, bent to meet its attachments, and sagging to
# its length.

const MOST_POINTS := 100_000
const SAG_BISECTIONS := 20
# A stretch whose chord is nearer to the vertical than this cosine bows sideways instead of down.
const STEEP := 0.95
# m. A stretch that strays less than this from its chord, on average, is straight.
const FLAT := 0.01


static func polyline(points: PackedVector3Array) -> Curve3D:
	var curve := Curve3D.new()
	for point in points:
		curve.add_point(point)
	return curve


static func length_of(points: PackedVector3Array) -> float:
	var total := 0.0
	for i in range(1, points.size()):
		total += points[i].distance_to(points[i - 1])
	return total


# The cable's global centre line, or nothing if it has none. A ring's ends on its first point.
static func course(cable: BightCable) -> PackedVector3Array:
	var holds := _holds(cable)
	var line := _drawn(cable, holds)
	var drawn_length := length_of(line)
	if line.size() < 2 or not is_finite(drawn_length) or drawn_length == 0.0:
		return PackedVector3Array()
	if cable._is_ring():
		return _moved_to_first_hold(line, holds)

	var total := maxf(cable.length, drawn_length)
	var fine := cable.segment_length / 2.0
	var from := 0.0
	var laid := PackedVector3Array([holds.get(0.0, line[0])])
	for along in holds:
		if along > from and along < total:
			var stretch := _between(line, drawn_length * from / total, drawn_length * along / total)
			stretch = _bent(spaced(stretch, fine), laid[-1], holds[along])
			laid.append_array(_fitted(stretch, along - from).slice(1))
			from = along

	var last := _between(line, drawn_length * from / total, drawn_length)
	var is_as_drawn := from == 0.0 and laid[0] == line[0] and not holds.has(INF)
	if is_as_drawn and cable.length <= drawn_length:
		return line
	last = spaced(last, fine)
	var wanted := maxf(cable.length - from, length_of(last))
	last = _bent(last, laid[-1], holds.get(INF, line[-1] + laid[-1] - last[0]))
	laid.append_array(_fitted(last, maxf(wanted, length_of(last))).slice(1))
	return laid


# Evenly spaced points along a line. A ring's line ends on its first point, and the result does not.
static func spaced(
	line: PackedVector3Array, spacing: float, is_ring := false
) -> PackedVector3Array:
	var pieces := roundi(length_of(line) / maxf(spacing, 1e-4))
	pieces = clampi(pieces, 3 if is_ring else 1, MOST_POINTS)
	return BightSolver.new().resample(line, pieces).slice(0, pieces + int(not is_ring))


# An arch, such as a cable over a bar, grows upwards: sagging would take it through the bar.
static func sag_direction(points: PackedVector3Array) -> Vector3:
	var chord := points[0].direction_to(points[-1])
	var down := Vector3.DOWN if absf(chord.y) < STEEP else chord.cross(Vector3.BACK).normalized()
	var bulge := 0.0
	for point in points:
		var away := point - points[0]
		bulge += (away - chord * away.dot(chord)).dot(down) / points.size()
	return -down if bulge < -FLAT else down


# Evenly spaced points, bowed by a parabola that is `depth` metres deep.
static func sagged(points: PackedVector3Array, depth: float) -> PackedVector3Array:
	var sag := sag_direction(points) * depth
	var bowed := points.duplicate()
	for i in points.size():
		var share := i / (points.size() - 1.0)
		bowed[i] += sag * 4.0 * share * (1.0 - share)
	return bowed


# Where the attachments are, in order of their distance along the cable. The end's is INF.
static func _holds(cable: BightCable) -> Dictionary[float, Vector3]:
	var holds: Dictionary[float, Vector3] = {}
	for fixture in cable._fixtures:
		var attachment := fixture as BightAttachment
		if attachment != null and attachment._shapes_cable and attachment.is_inside_tree():
			var along: float = [0.0, INF, maxf(attachment.along, 0.0)][attachment.place]
			holds[along] = attachment.global_position
	holds.sort()
	return holds


# The curve. Without one, a line between the ends' attachments, or straight down from the only one.
static func _drawn(cable: BightCable, holds: Dictionary[float, Vector3]) -> PackedVector3Array:
	if cable.curve != null and cable.curve.point_count >= 2:
		var line := cable.global_transform * cable.curve.tessellate(6, 1.0)
		if cable._is_ring() and line[0] != line[-1]:
			line.append(line[0])
		return line
	if cable._is_ring():
		return PackedVector3Array()

	var start: Vector3 = holds.get(0.0, cable.global_position)
	var drop := Vector3.DOWN * cable.length
	if not holds.has(INF):
		return [start, start + drop]
	return [start if holds.has(0.0) or cable.pin_start else holds[INF] + drop, holds[INF]]


static func _moved_to_first_hold(
	ring: PackedVector3Array, holds: Dictionary[float, Vector3]
) -> PackedVector3Array:
	for along in holds:
		var place := _between(ring, 0.0, along)[-1]
		return Transform3D(Basis(), holds[along] - place) * ring
	return ring


static func _between(line: PackedVector3Array, from: float, to: float) -> PackedVector3Array:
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
static func _bent(points: PackedVector3Array, start: Vector3, end: Vector3) -> PackedVector3Array:
	var bent := points.duplicate()
	for i in points.size():
		bent[i] += (start - points[0]).lerp(end - points[-1], i / (points.size() - 1.0))
	return bent


# Lets a stretch sag, or draws it towards its chord, until it is `wanted` metres long.
static func _fitted(points: PackedVector3Array, wanted: float) -> PackedVector3Array:
	var has := length_of(points)
	if is_equal_approx(has, wanted):
		return points

	var low := 0.0
	var high := 1.0
	var fitted := points
	for _bisection in SAG_BISECTIONS:
		var amount := (low + high) / 2.0
		fitted = sagged(points, amount * wanted) if wanted > has else _straightened(points, amount)
		if (length_of(fitted) < wanted) == (wanted > has):
			low = amount
		else:
			high = amount
	return fitted


static func _straightened(points: PackedVector3Array, share: float) -> PackedVector3Array:
	var straighter := points.duplicate()
	for i in points.size():
		straighter[i] = points[i].lerp(points[0].lerp(points[-1], i / (points.size() - 1.0)), share)
	return straighter
