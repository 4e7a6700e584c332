class_name Lay
extends RefCounted
## The course along which a cable is laid: a smooth line through places, twists and turns.

## The height of a cable that lies on the deck, and of one that is laid across it.
const LOW := 0.06
const HIGH := 0.26

const _STEP := 0.05
const _MARKS_A_TURN := 12

var _marks := PackedVector3Array()


func _init(start: Vector3) -> void:
	_marks.append(start)


func via(place: Vector3) -> Lay:
	_marks.append(place)
	return self


func low(x: float, z: float) -> Lay:
	return via(Vector3(x, LOW, z))


func high(x: float, z: float) -> Lay:
	return via(Vector3(x, HIGH, z))


## Turns round an upright post on the deck, rising so that the way out lies over the way in.
func round_post(post: Vector3, phase: float, turns: float, radius := 0.36) -> Lay:
	var top := LOW + 0.2 * absf(turns)
	return twist(post + Vector3.UP * LOW, post + Vector3.UP * top, radius, turns, phase)


## Up a wall at [param x] from a floor [param drop] below, and over its edge towards +X.
func up_and_over(x: float, z: float, drop: float) -> Lay:
	for height: float in [0.6 - drop, 1.2 - drop, -0.6, -0.1]:
		via(Vector3(x - 0.09, height, z))
	return via(Vector3(x - 0.04, 0.07, z)).via(Vector3(x + 0.15, 0.11, z))


## A helix about the line between two points. [param phase] is in turns: from +X towards +Z about an
## upright line, and from the top about a level one. Strands of different phase make a rope.
func twist(from: Vector3, to: Vector3, radius: float, turns: float, phase: float) -> Lay:
	var axis := from.direction_to(to)
	var is_upright := absf(axis.y) > 0.9
	var u := Vector3.RIGHT if is_upright else Vector3.UP
	var v := Vector3.BACK if is_upright else axis.cross(Vector3.UP).normalized()
	var count := ceili(absf(turns) * _MARKS_A_TURN)
	for i in count + 1:
		var share := float(i) / count
		var angle := TAU * (phase + turns * share)
		via(from.lerp(to, share) + (u * cos(angle) + v * sin(angle)) * radius)
	return self


## One of the three strands of a flat plait. After each repeat they are back in order.
func plait(from: Vector3, to: Vector3, width: float, repeats: float, phase: float) -> Lay:
	var side := from.direction_to(to).cross(Vector3.UP)
	var count := ceili(repeats * _MARKS_A_TURN * 2)
	for i in count + 1:
		var share := float(i) / count
		var angle := TAU * (phase + repeats * share)
		var weave := side * sin(angle) * width / 2.0 + Vector3.UP * 0.1 * (1.0 + sin(2.0 * angle))
		via(from.lerp(to, share) + weave)
	return self


## An overhand knot round an upright post. It comes from -X and leaves to +X, on the +Z side.
func overhand(post: Vector3, radius: float) -> Lay:
	var from := post + Vector3(-radius, 0.13, radius)
	var to := post + Vector3(radius, 0.13, radius)
	twist(from, to, 0.065, 1.5, 0.25)
	for corner: Vector2 in [Vector2(1.25, 0), Vector2(0.7, -0.8), Vector2(-0.7, -0.8)]:
		via(post + Vector3(corner.x * radius, 0.12, corner.y * radius))
	via(post + Vector3(-1.25 * radius, 0.12, 0))
	return twist(from, to, 0.065, 1.5, 0.75)


## Into a socket, along its axis.
func into(socket: Node3D) -> Lay:
	return via(socket.transform * Vector3(0, 0, 0.4)).via(socket.position)


## The line itself, cut off at [param length].
func points(length := INF) -> PackedVector3Array:
	var line := PackedVector3Array([_marks[0]])
	var left := length
	for i in _marks.size() - 1:
		var count := ceili(_marks[i].distance_to(_marks[i + 1]) / _STEP)
		for step in count:
			var point := _between_marks(i, (step + 1.0) / count)
			left -= point.distance_to(line[-1])
			if left < 0.0:
				return line
			line.append(point)
	return line


# A centripetal Catmull-Rom piece, kept from dipping into whatever its marks lie on.
func _between_marks(index: int, share: float) -> Vector3:
	var a := _marks[index]
	var b := _marks[index + 1]
	var before := _marks[index - 1] if index > 0 else 2.0 * a - b
	var after := _marks[index + 2] if index + 2 < _marks.size() else 2.0 * b - a
	var span := sqrt(a.distance_to(b))
	var early := -sqrt(a.distance_to(before))
	var late := span + sqrt(b.distance_to(after))
	var point := a.cubic_interpolate_in_time(b, before, after, share, span, early, late)
	point.y = maxf(point.y, minf(a.y, b.y))
	return point
