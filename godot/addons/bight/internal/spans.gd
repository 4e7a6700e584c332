@tool
# A span is a limp, slack cable that hangs clear of everything between its two ends, as a power line
# does. Its shape at rest is known, so it is laid in that and need not swing into it.

const Clearance := preload("clearance.gd")
const Laying := preload("laying.gd")
const Lines := preload("lines.gd")

# A curve that is at most this many times as long as its chord is straight.
const STRAIGHT := 1.00001
# A cable is limp if its bend stiffness is under this share of its weight times its length squared.
const LIMP := 1e-4


# In the form of Laying.lay, with the `settled` points too. Empty if the cable is no span.
static func lay(cable: BightCable, clearance: Clearance) -> Dictionary:
	var ends := _ends_of(cable)
	var made_of := cable._made_of()
	var gravity := cable._world._space.gravity() * cable.gravity_scale
	var weight := made_of.mass_per_metre * -gravity.y
	var is_limp := made_of.bend_stiffness < LIMP * weight * cable.length ** 3
	if ends.is_empty() or not is_limp or gravity.x != 0.0 or gravity.z != 0.0:
		return {}
	if absf(ends[0].direction_to(ends[1]).y) >= Lines.STEEP:
		return {}

	var pieces := clampi(roundi(cable.length / cable.segment_length), 1, Lines.MOST_POINTS)
	var give: float = made_of._physics()["give"] * weight
	var settled := Lines.hung(ends[0], ends[1], cable.length, give, pieces)
	if settled.is_empty() or (clearance != null and not clearance.is_clear(settled)):
		return {}
	# Beside settled ones, the points only share out the length.
	return {"points": Lines.divided(ends, pieces), "length": cable.length, "settled": settled}


# Where its ends are, if they are held, nothing else is, and it is not drawn along a curve.
static func _ends_of(cable: BightCable) -> PackedVector3Array:
	var holds := Laying.holds_of(cable)
	var is_held := holds.has(0.0) != cable.pin_start and holds.has(INF) != cable.pin_end
	if cable._is_ring() or cable._is_tied() or not is_held:
		return []
	if cable._fixtures.size() != 2 or cable._fixtures.any(_is_clamp):
		return []

	var line := cable._drawn()
	if line.is_empty():
		return [] if cable.pin_end else [holds.get(0.0, cable.global_position), holds[INF]]
	if Lines.length_of(line) > STRAIGHT * line[0].distance_to(line[-1]):
		return []
	return [holds.get(0.0, line[0]), holds.get(INF, line[-1])]


static func _is_clamp(fixture: BightFixture) -> bool:
	return fixture is BightClamp
