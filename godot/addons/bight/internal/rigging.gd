@tool
# What a winch must know of the way in which its cable runs through its attachments.

const Laying := preload("laying.gd")
const Lines := preload("lines.gd")


# The cable's length as it is stretched now.
static func drawn_length(cable: BightCable) -> float:
	return Lines.length_of(cable.get_centre_line())


# How far each attachment is from the place that it holds, by its handle.
static func gaps(cable: BightCable) -> Dictionary[int, float]:
	var found: Dictionary[int, float] = {}
	for fixture in cable._fixtures:
		if fixture is BightAttachment and fixture._handle != 0:
			var gap := fixture.global_position.distance_to(fixture.get_cable_point())
			found[fixture._handle] = gap
	return found


# The metres of cable that hang beyond or between its fixed pulleys. Once those are wound in, the
# load is jammed against a pulley. INF if no load hangs from one.
static func fall(cable: BightCable) -> float:
	if Laying.sliders_of(cable).is_empty():
		return INF

	var fixed: Array[BightFixture] = []
	var has_pulley := false
	var has_load := false
	var on_wheels := 0.0
	for fixture in cable._fixtures:
		var slider := fixture as BightSlider
		if fixture._handle == 0 or (slider != null and slider.runs_out):
			continue
		on_wheels += 0.0 if slider == null else PI * slider.radius
		if _is_fixed(fixture):
			fixed.append(fixture)
			has_pulley = has_pulley or slider != null
		else:
			has_load = true
	if not (has_pulley and has_load):
		return INF

	fixed.sort_custom(_comes_before)
	var course := PackedVector3Array()
	for fixture in fixed:
		course.append(fixture.global_position)
	return drawn_length(cable) - Lines.length_of(course) - on_wheels


# Whether it stays where it is however hard the cable pulls.
static func _is_fixed(fixture: BightFixture) -> bool:
	var solid := fixture._world._solid_above(fixture)
	return fixture is BightAttachment and (solid == null or solid.body == 0)


static func _comes_before(a: BightFixture, b: BightFixture) -> bool:
	return a.get_along() < b.get_along()
