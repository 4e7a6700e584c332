class_name Target
extends RefCounted
## What a grab would take: a place on a cable, which may be a plug.

## Pixels from a plug to the letter that is shown for it.
const TAG := 27.0

# The sides of a plug on which its letter may stand, the best first.
const _TAG_SIDES: Array[Vector2] = [Vector2.UP, Vector2(1.5, 0), Vector2.DOWN]
# A plug is taken from this many pixels away from it or its letter, or by these metres of its cable.
const _PLUG_PIXELS := 16.0
const _PLUG_METRES := 0.6
# m added to a cable's radius. What is right under the pointer wins over what is only near it.
const _PADDINGS: Array[float] = [0.01, 0.1, 0.3]

var cable: BightCable
var along: float
var plug: BightPlug


func _init(on: BightCable, at: float, by: BightPlug = null) -> void:
	cable = on
	along = at
	plug = by


## What is at a point of the screen, or null.
static func under(pointer: Vector2, camera: Camera3D, level: Level) -> Target:
	var nearest: BightPlug = null
	var pixels := _PLUG_PIXELS
	for each in level.plugs:
		var tip := each.get_cable_point()
		if camera.is_position_behind(tip):
			continue
		var seen := camera.unproject_position(tip)
		var tag := seen + tag_of(each, camera, level)
		var gap := minf(seen.distance_to(pointer), tag.distance_to(pointer) + 4.0)
		if gap < pixels:
			pixels = gap
			nearest = each
	if nearest != null:
		return _of_plug(nearest)

	var origin := camera.project_ray_origin(pointer)
	for padding in _PADDINGS:
		var hit := BightWorld.of(level).pick(origin, camera.project_ray_normal(pointer), padding)
		if hit != null:
			return _of_contact(hit, level)
	return null


## Pixels from a plug to its letter, which stands where it hides no other plug.
static func tag_of(tagged: BightPlug, camera: Camera3D, level: Level) -> Vector2:
	var seen := camera.unproject_position(tagged.get_cable_point())
	var others := PackedVector2Array()
	for each in level.plugs:
		if each != tagged:
			others.append(camera.unproject_position(each.get_cable_point()) - seen)
	for side in _TAG_SIDES:
		var is_under := func(other: Vector2) -> bool: return other.distance_to(side * TAG) < TAG
		if not Array(others).any(is_under):
			return side * TAG
	return _TAG_SIDES[0] * TAG


func point() -> Vector3:
	return cable.get_point(along)


static func _of_contact(hit: BightContact, level: Level) -> Target:
	if Cables.plug_of(hit.cable) in level.plugs:
		return _of_plug(Cables.plug_of(hit.cable))
	if hit.cable not in level.cables:
		return null
	for each in level.plugs:
		if each.cable == hit.cable and absf(each.get_along() - hit.along) < _PLUG_METRES:
			return _of_plug(each)
	return Target.new(hit.cable, hit.along)


static func _of_plug(taken: BightPlug) -> Target:
	return Target.new(taken.cable, taken.get_along(), taken)
