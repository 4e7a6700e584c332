@tool
# The mistakes in a scene's set-up that the editor points out.

const Coils := preload("coils.gd")
const Shapes := preload("shapes.gd")

# Past this many points in one cable, longer segments are nearly always the better choice.
const MANY_POINTS := 5000
# Times the length asked for. A cable laid longer than this has plainly not got that length.
const OVERLONG := 1.01


static func for_cable(cable: BightCable) -> PackedStringArray:
	var warnings := PackedStringArray()
	if not cable.is_inside_tree():
		return warnings

	var winding := Coils.winding(cable)
	if not cable._is_laid():
		warnings.append(
			(
				"It cannot be laid: %s." % cable._refusal
				if not cable._refusal.is_empty()
				else "It has no course. Draw its curve, set its Length, or attach both of its ends."
			)
		)
	elif cable.length > 0.0 and cable.get_length() > cable.length * OVERLONG * winding:
		var course := cable.get_length() / winding
		warnings.append("Its course is %.2f m long, so the shorter Length has no effect." % course)
	if cable.get_points().size() > MANY_POINTS:
		warnings.append(
			"It has %d points, which is slow. Raise Segment Length." % cable.get_points().size()
		)
	if cable.segment_length < cable._made_of().radius:
		warnings.append("Segment Length is less than the radius, which only costs time.")
	if cable.start_settled and not cable._can_settle():
		warnings.append("Start Settled has no effect if it is twisted or keeps its shape.")
	if not cable.global_basis.get_scale().is_equal_approx(Vector3.ONE):
		warnings.append("Scale changes its course, but not its Length or its thickness.")
	return warnings + _for_shapes(cable) if cable._face == null else warnings


static func for_fixture(fixture: BightFixture) -> PackedStringArray:
	var warnings := PackedStringArray()
	var cable := fixture.cable
	if cable == null:
		if fixture is not BightGrip and not _is_on_character(fixture):
			warnings.append("It holds nothing. Set its Cable, or make it a child of one.")
		return warnings

	var is_along := fixture.place == BightFixture.Place.ALONG
	if is_along and cable._is_laid() and fixture.along > cable.get_length():
		warnings.append("Along is past the end of its cable, %.2f m." % cable.get_length())
	if (fixture is BightWinch or fixture is BightPlug) and (is_along or cable._is_ring()):
		warnings.append("It works only at the start or the end of a cable that is not a ring.")
	if fixture is BightSlider:
		if cable._is_ring():
			warnings.append("A ring cannot run through it.")
	elif fixture is BightAttachment and cable._fixtures.any(_holds_same_place.bind(fixture)):
		warnings.append("Another attachment, or the cable's own pin, holds the same place.")

	var winch := fixture as BightWinch
	if winch != null and winch.min_length > winch.max_length:
		warnings.append("Min Length is more than Max Length.")
	var plug := fixture as BightPlug
	if plug != null and plug.socket != null and plug.socket.key not in [&"", plug.key]:
		warnings.append("It starts in a socket with another key, and will not go back in.")
	return warnings


# A character takes hold of cables in play.
static func _is_on_character(fixture: BightFixture) -> bool:
	var parent := fixture.get_parent() if fixture._face == null else fixture._face.get_parent()
	return parent is CharacterBody3D or parent is CharacterBody2D


static func _holds_same_place(other: BightFixture, fixture: BightFixture) -> bool:
	if other == fixture or other is not BightAttachment or not other.is_inside_tree():
		return false
	var is_along := fixture.place == BightFixture.Place.ALONG
	return other.place == fixture.place and (not is_along or other.along == fixture.along)


static func _for_shapes(cable: BightCable) -> PackedStringArray:
	var warnings := PackedStringArray()
	var scene := cable if cable.owner == null else cable.owner
	for body: PhysicsBody3D in scene.find_children("*", "PhysicsBody3D", true, false):
		if body.collision_layer & cable.collision_mask == 0:
			continue
		for holder: CollisionShape3D in body.find_children("*", "CollisionShape3D", false, false):
			if holder.shape == null or holder.disabled:
				continue
			var complaint := Shapes.complaint(holder.shape.get_rid(), holder.global_transform)
			if not complaint.is_empty():
				warnings.append("%s: %s." % [body.name, complaint])
	for body in scene.find_children("*", Shapes.SOFT, true, false):
		if body.get(&"collision_layer") & cable.collision_mask != 0:
			warnings.append("%s: %s." % [body.name, Shapes.SOFT_COMPLAINT])
	return warnings
