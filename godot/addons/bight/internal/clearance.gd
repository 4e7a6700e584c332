@tool
extends RefCounted
# Where there is room for one cable among the scene's bodies, and how to get a line out of them.

const Coils := preload("coils.gd")
const Lines := preload("lines.gd")
const Space := preload("space.gd")

# In radii: a line counts as clear at the first distance from a body, and is pushed to the second.
const CLEAR := 0.9
const AIMED := 1.05
# In radii. A held end that is deeper in a body than this is there on purpose.
const ANCHORED := 2.0
# A stretch that is near a body is halved until it has no more segments than this.
const CHUNK := 4
# Points on each side of an overlap that may move with it.
const SPREAD := 3
const PUSHES := 12
const RESPACINGS := 5
# A segment that pushing has made this many times too long is divided.
const OVERLONG := 1.3

var radius: float
var spacing: float
var is_flat: bool

var _space: Space
var _mask: int
# Whether there may be one-sided faces near the line in hand, which take more queries to find.
var _has_faces := true


func _init(space: Space, cable: BightCable) -> void:
	_space = space
	_mask = cable.collision_mask
	radius = absf(cable._made_of().radius)
	radius += cable._made_of().coil_radius if Coils.is_coiled(cable) else 0.0
	spacing = cable.segment_length
	is_flat = space.is_flat()


# How far the cable can go from a point in a direction, up to `most` metres.
func room(from: Vector3, way: Vector3, most: float) -> float:
	var hit := _space.cast(from, from + way * (most + radius), _mask)
	if hit.is_empty():
		return most
	var facing := maxf(-way.dot(hit["normal"]), 0.2)
	return clampf(from.distance_to(hit["position"]) - AIMED * radius / facing, 0.0, most)


# Whether a line meets no body, except on its way out from an end that is in one.
func is_clear(line: PackedVector3Array) -> bool:
	return _overlaps(line).is_empty()


# The line, with each stretch that grazes a body pushed out of it. A stretch that goes right through
# one stays as it is. An end moves only if it is free.
func cleared(
	line: PackedVector3Array, is_start_free := false, is_end_free := false
) -> PackedVector3Array:
	var result := PackedVector3Array()
	var done := 0
	for overlap in _overlaps(line, is_start_free, is_end_free):
		var from := maxi(overlap.x - SPREAD, done)
		var to := mini(overlap.y + SPREAD, line.size() - 1)
		var frees := [from == 0 and is_start_free, to == line.size() - 1 and is_end_free]
		var pushed := _pushed_out(line.slice(from, to + 1), frees[0], frees[1])
		result.append_array(line.slice(done, from) + pushed.slice(0, -1))
		line = line.duplicate()
		line[to] = pushed[-1]
		done = to
	return result + line.slice(done)


# The first and last point of each stretch that is in a body. Stretches near each other are one.
func _overlaps(
	line: PackedVector3Array, is_start_free := false, is_end_free := false
) -> Array[Vector2i]:
	var overlaps: Array[Vector2i] = []
	var bounds := Lines.bounds_of(line).grow(radius)
	_has_faces = _space.has_faces_near(bounds, _mask)
	if not _has_faces and not _space.has_body_in(bounds, _mask):
		return overlaps

	var backwards := line.duplicate()
	backwards.reverse()
	var first := 0 if is_start_free else _way_out(line)
	var last := line.size() - 1 - (0 if is_end_free else _way_out(backwards))
	for i in _suspect_segments(line, first, last):
		# A one-sided face gives no depth to a segment whose middle is behind it.
		if _depth(line, i) == 0.0 and _space.cast(line[i], line[i + 1], _mask).is_empty():
			continue
		if not overlaps.is_empty() and i - overlaps[-1].y <= 2 * SPREAD:
			overlaps[-1].y = i + 1
		else:
			overlaps.append(Vector2i(i, i + 1))
	return overlaps


# Most lines are near bodies only at their ends, which hold them.
func _suspect_segments(line: PackedVector3Array, first: int, last: int) -> PackedInt32Array:
	if last - first > CHUNK and not _is_near_body(line.slice(first + 1, last)):
		return [first, last - 1]
	return _segments_near_bodies(line, first, last)


func _segments_near_bodies(line: PackedVector3Array, first: int, last: int) -> PackedInt32Array:
	if last - first <= CHUNK:
		return range(first, last)
	var middle := (first + last) >> 1
	var near := PackedInt32Array()
	for half: Vector2i in [Vector2i(first, middle), Vector2i(middle, last)]:
		if _is_near_body(line.slice(half.x, half.y + 1)):
			near.append_array(_segments_near_bodies(line, half.x, half.y))
	return near


func _is_near_body(line: PackedVector3Array) -> bool:
	var bounds := Lines.bounds_of(line).grow(radius)
	if _space.has_body_in(bounds, _mask):
		return true
	return _has_faces and _space.has_faces_near(bounds, _mask)


func _depth(line: PackedVector3Array, segment: int) -> float:
	return _space.way_out(line[segment], line[segment + 1], CLEAR * radius, _mask).length()


# The number of segments from a line's start that cannot help being in a body, since the start is.
func _way_out(line: PackedVector3Array) -> int:
	var depth := _space.way_out(line[0], line[0], CLEAR * radius, _mask).length()
	var count := int(depth > 0.0)
	while depth > ANCHORED * radius and count < line.size() - 1 and _depth(line, count) > 0.0:
		count += 1
	return count


func _pushed_out(
	stretch: PackedVector3Array, is_start_free: bool, is_end_free: bool
) -> PackedVector3Array:
	var line := stretch.duplicate()
	var step := Lines.length_of(stretch) / (stretch.size() - 1)
	for _respacing in RESPACINGS:
		var is_out := false
		for _push in PUSHES:
			is_out = is_out or not _push_once(line, is_start_free, is_end_free)
		var longest := 0.0
		for i in range(1, line.size()):
			longest = maxf(longest, line[i].distance_to(line[i - 1]))
		if is_out and longest <= OVERLONG * step:
			return line
		line = Lines.spaced(line, step)
	return stretch


# Moves each segment out by the shortest way. Gives whether any was in a body.
func _push_once(line: PackedVector3Array, is_start_free: bool, is_end_free: bool) -> bool:
	var first := 0 if is_start_free else 1
	var last := line.size() - (1 if is_end_free else 2)
	var moved := false
	for i in line.size() - 1:
		var push := _space.way_out(line[i], line[i + 1], CLEAR * radius, _mask)
		var is_held := i < first or i + 1 > last
		if push == Vector3.ZERO or (is_held and _is_in_body(line[i if i < first else i + 1])):
			continue
		moved = true
		# Each point is pushed for two segments, and would overshoot if both went all the way.
		push *= 0.5 if push.length() > radius else 1.0
		push += push.normalized() * (AIMED - CLEAR) * radius
		for point: int in [i, i + 1]:
			if point >= first and point <= last:
				line[point] += push
	return moved


func _is_in_body(point: Vector3) -> bool:
	return _space.way_out(point, point, CLEAR * radius, _mask) != Vector3.ZERO
