@tool
# Where a cable lies at the start: along its curve, bent to meet its attachments, with its slack
# where there is room for it.

const Clearance := preload("clearance.gd")
const Coils := preload("coils.gd")
const Lines := preload("lines.gd")
const Slack := preload("slack.gd")

# A line this many times the asked length, or less, is given just that length.
const NEAR_ENOUGH := 1.001
# Spacing cuts a line's corners, so one that has sharp bends is laid again, longer, this often.
const MOST_TRIES := 4
const ROVINGS := 3
# m that a free end hangs below the last slider, at least.
const SHORTEST_TAIL := 0.5


static func polyline(points: PackedVector3Array) -> Curve3D:
	var curve := Curve3D.new()
	for point in points:
		curve.add_point(point)
	return curve


# The cable's global `points` and its `length`, which is 0 if it is that of the points. Empty if it
# has no course. Without `clearance` it takes no notice of bodies.
static func lay(cable: BightCable, clearance: Clearance) -> Dictionary:
	var holds := holds_of(cable)
	var line := _course(cable, holds, cable.length, clearance)
	if line.is_empty():
		return {}

	var length := cable.length if Lines.length_of(line) <= cable.length * NEAR_ENOUGH else 0.0
	var points := _spaced(cable, holds, line, clearance)
	var aim := length
	for _try in MOST_TRIES if length > 0.0 and not cable._is_ring() else 0:
		var has := Lines.length_of(points)
		if maxf(has / length, length / has) <= NEAR_ENOUGH:
			break
		aim *= length / has
		var again := _spaced(cable, holds, _course(cable, holds, aim, clearance), clearance)
		if absf(Lines.length_of(again) - length) < absf(has - length):
			points = again
	if Coils.is_coiled(cable):
		points = points.slice(0, points.size() - int(cable._is_ring()))
		return {"points": Coils.wound(cable, points), "length": 0.0}
	if cable._is_ring():
		return {"points": points.slice(0, -1), "length": length}
	# Going round a body may have used more cable than there is.
	return {"points": points, "length": length if Lines.length_of(points) < length * 1.02 else 0.0}


# Where the attachments are, in order of their distance along the course. The end's is INF.
static func holds_of(cable: BightCable) -> Dictionary[float, Vector3]:
	var holds: Dictionary[float, Vector3] = {}
	for fixture in cable._fixtures:
		if fixture is BightSlider:
			continue
		var attachment := fixture as BightAttachment
		if attachment != null and attachment._shapes_cable and attachment.is_inside_tree():
			var along: float = [0.0, INF, maxf(attachment.along, 0.0)][attachment.place]
			holds[along / Coils.winding(cable)] = attachment.global_position
		elif fixture is BightTie and (fixture as BightTie)._meeting_point().is_finite():
			var along := fixture._wanted_along() / Coils.winding(cable)
			holds[along] = (fixture as BightTie)._meeting_point()
	holds.sort()
	return holds


# In the order in which the cable is laid round them.
static func sliders_of(cable: BightCable) -> Array[BightSlider]:
	var sliders: Array[BightSlider] = []
	for fixture in cable._fixtures:
		if fixture is BightSlider and fixture.is_inside_tree():
			sliders.append(fixture)
	sliders.sort_custom(_comes_before)
	return sliders


static func _comes_before(a: BightSlider, b: BightSlider) -> bool:
	return b.is_greater_than(a) if a.order == b.order else a.order < b.order


# A line from `start` to `end` that goes round each slider's wheel, on the outside of its bend.
static func _rove(start: Vector3, sliders: Array[BightSlider], end: Vector3) -> PackedVector3Array:
	var arcs: Array[PackedVector3Array] = [[start]]
	for slider in sliders:
		arcs.append(PackedVector3Array([slider.global_position]))
	arcs.append(PackedVector3Array([end]))

	# Where the line leaves one wheel depends on where it meets the next.
	for _pass in ROVINGS:
		for i in sliders.size():
			var axle := sliders[i].global_position
			arcs[i + 1] = Lines.round_wheel(arcs[i][-1], axle, sliders[i].radius, arcs[i + 2][0])
	var line := PackedVector3Array()
	for arc in arcs:
		line.append_array(arc)
	return line


# The points to simulate. A ring's end on its first.
static func _spaced(
	cable: BightCable,
	holds: Dictionary[float, Vector3],
	line: PackedVector3Array,
	clearance: Clearance
) -> PackedVector3Array:
	var is_ring := cable._is_ring()
	var is_start_free := not (is_ring or cable.pin_start or holds.has(0.0))
	var is_end_free := not (is_ring or cable.pin_end or holds.has(INF))
	# Spacing a line that has been pushed out cuts the corners again, but far less.
	for _pass in 2:
		line = Lines.spaced(line, cable.segment_length, is_ring)
		line.append_array(line.slice(0, int(is_ring)))
		var cleared := line
		if clearance != null:
			cleared = clearance.cleared(line, is_start_free, is_end_free)
		if cleared == line:
			break
		line = cleared
	return line


# The cable's global centre line, or nothing if it has none. A ring's ends on its first point.
static func _course(
	cable: BightCable, holds: Dictionary[float, Vector3], length: float, clearance: Clearance
) -> PackedVector3Array:
	var line := _drawn(cable, holds, length, clearance)
	var drawn_length := Lines.length_of(line)
	if line.size() < 2 or not is_finite(drawn_length) or drawn_length == 0.0:
		return PackedVector3Array()
	if cable._is_ring():
		return _moved_to_first_hold(line, holds)

	var total := maxf(length, drawn_length)
	var scale := drawn_length / total
	var fine := cable.segment_length / 2.0
	var from := 0.0
	var laid := PackedVector3Array([holds.get(0.0, line[0])])
	for along in holds:
		if along > from and along < total:
			var stretch := Lines.spaced(Lines.between(line, from * scale, along * scale), fine)
			stretch = Lines.bent(stretch, laid[-1], holds[along])
			laid.append_array(Slack.fitted(stretch, along - from, clearance).slice(1))
			from = along

	var is_as_drawn := from == 0.0 and laid[0] == line[0] and not holds.has(INF)
	if is_as_drawn and length <= drawn_length:
		return line
	var last := Lines.spaced(Lines.between(line, from * scale, drawn_length), fine)
	var wanted := maxf(length - from, Lines.length_of(last))
	var end := line[-1] if cable.pin_end else line[-1] + laid[-1] - last[0]
	last = Lines.bent(last, laid[-1], holds.get(INF, end))
	laid.append_array(Slack.fitted(last, maxf(wanted, Lines.length_of(last)), clearance).slice(1))
	return laid


# The curve. Without one, a line between the ends' attachments and round the sliders. A free end
# hangs down.
static func _drawn(
	cable: BightCable, holds: Dictionary[float, Vector3], length: float, clearance: Clearance
) -> PackedVector3Array:
	var line := cable._drawn()
	if not line.is_empty():
		if cable._is_ring() and line[0] != line[-1]:
			line.append(line[0])
		return line
	if cable._is_ring():
		return PackedVector3Array()

	var start: Vector3 = holds.get(0.0, cable.global_position)
	var sliders := sliders_of(cable)
	if not sliders.is_empty():
		var last := sliders[-1].global_position
		var tail := maxf(length - Lines.length_of(_rove(start, sliders, last)), SHORTEST_TAIL)
		var aside := (last - start).slide(Vector3.UP).normalized() * sliders[-1].radius
		return _rove(start, sliders, holds.get(INF, last + aside + Vector3.DOWN * tail))
	if not holds.has(INF):
		return Slack.hung(start, length, clearance)
	if holds.has(0.0) or cable.pin_start:
		return [start, holds[INF]]
	var hung := Slack.hung(holds[INF], length, clearance)
	hung.reverse()
	return hung


static func _moved_to_first_hold(
	ring: PackedVector3Array, holds: Dictionary[float, Vector3]
) -> PackedVector3Array:
	for along in holds:
		var place := Lines.between(ring, 0.0, along)[-1]
		return Transform3D(Basis(), holds[along] - place) * ring
	return ring
