@tool
# Finds room for a cable's slack: it sags until it rests on something, and the rest lies there in
# bends. Where those would not fit between the walls, it stands in coils.

const Clearance := preload("clearance.gd")
const Lines := preload("lines.gd")

# m of slack that call for one more bend.
const SLACK_PER_BEND := 0.6
# The least distance from one bend to the next, in segments and in radii.
const BEND_SEGMENTS := 2.0
const BEND_RADII := 5.0
# The least distance from one coil to the next, in radii.
const COIL_RADII := 3.0
const POINTS_PER_BEND := 12
# Directions that are tried for a way round a body, or for an open way along a floor.
const WAYS := 8
const ARCHES := 8
# A line has all of its slack once it has this share of the wanted length.
const ENOUGH := 0.999


# Lets evenly spaced points sag, or draws them towards their chord, until they are `wanted` metres
# long. Without `clearance` it takes no notice of bodies.
static func fitted(
	points: PackedVector3Array, wanted: float, clearance: Clearance
) -> PackedVector3Array:
	var has := Lines.length_of(points)
	if is_equal_approx(has, wanted):
		return points
	if wanted < has:
		return Lines.of_length(Lines.off_chord.bind(points), 1.0, wanted)

	var way := Lines.sag_direction(points)
	var sagged := _bowed_to(points, way, wanted)
	if clearance == null or clearance.is_clear(sagged):
		return sagged

	var taut := _round_bodies(clearance.cleared(points), wanted, clearance)
	if Lines.length_of(taut) >= wanted:
		return taut
	return _draped(Lines.spaced(taut, clearance.spacing / 2.0), way, wanted, clearance)


# The course of a cable that hangs from `top` with a free end: straight down, and if it meets a
# floor, a little way along that.
static func hung(top: Vector3, length: float, clearance: Clearance) -> PackedVector3Array:
	var drop := length if clearance == null else clearance.room(top, Vector3.DOWN, length)
	var foot := top + Vector3.DOWN * drop
	if drop >= length:
		return [top, foot]

	var left := length - drop
	var run := Vector3.ZERO
	for way in _ways_round(Vector3.UP, clearance):
		var open := clearance.room(foot, way, minf(left, sqrt(left)))
		run = way * open if open > run.length() * 1.001 else run
	return [top, foot, foot + run]


static func _bowed_to(
	points: PackedVector3Array, way: Vector3, wanted: float
) -> PackedVector3Array:
	var bow := func(depth: float) -> PackedVector3Array: return Lines.bowed(points, way * depth)
	return Lines.of_length(bow, wanted, wanted)


# Directions at right angles to `axis`, the most upward first.
static func _ways_round(axis: Vector3, clearance: Clearance) -> Array[Vector3]:
	var first := (Vector3.UP if absf(axis.y) < Lines.STEEP else Vector3.RIGHT).slide(axis)
	var ways: Array[Vector3] = []
	var count := 2 if clearance.is_flat else WAYS
	for turn in count:
		ways.append(first.normalized().rotated(axis, TAU * turn / count))
	return ways


# The lowest arch that takes a blocked line past what is in its way, if the slack allows one.
static func _round_bodies(
	line: PackedVector3Array, wanted: float, clearance: Clearance
) -> PackedVector3Array:
	if clearance.is_clear(line):
		return line
	var has := Lines.length_of(line)
	for arch in range(1, ARCHES + 1):
		for way in _ways_round(line[0].direction_to(line[-1]), clearance):
			var arched := _bowed_to(line, way, lerpf(has, wanted, (float(arch) / ARCHES) ** 2))
			if clearance.is_clear(arched):
				return arched
	return line


static func _draped(
	taut: PackedVector3Array, way: Vector3, wanted: float, clearance: Clearance
) -> PackedVector3Array:
	var rooms := _rooms(taut, way, wanted, clearance)
	var lowered := func(depth: float) -> PackedVector3Array:
		var line := taut.duplicate()
		for i in line.size():
			var share := i / (line.size() - 1.0)
			line[i] += way * minf(depth * 4.0 * share * (1.0 - share), rooms[i])
		return line
	var sagged := Lines.of_length(lowered, wanted, wanted)
	if Lines.length_of(sagged) >= wanted * ENOUGH:
		return sagged
	return _with_bends(Lines.spaced(sagged, clearance.spacing / 2.0), wanted, clearance)


static func _rooms(
	line: PackedVector3Array, way: Vector3, most: float, clearance: Clearance
) -> PackedFloat32Array:
	var rooms := PackedFloat32Array()
	for point in line:
		rooms.append(clearance.room(point, way, most))
	return rooms


# Puts the slack into the stretch of the line that rests on something, or into all if little does.
static func _with_bends(
	line: PackedVector3Array, wanted: float, clearance: Clearance
) -> PackedVector3Array:
	var pitch := maxf(BEND_SEGMENTS * clearance.spacing, BEND_RADII * clearance.radius)
	var resting := Vector2i(line.size(), -1)
	for i in line.size():
		if clearance.room(line[i], Vector3.DOWN, pitch) < clearance.radius:
			resting = Vector2i(mini(resting.x, i), i)
	if (resting.y - resting.x) * clearance.spacing / 2.0 < pitch:
		resting = Vector2i(0, line.size() - 1)

	var base := line.slice(resting.x, resting.y + 1)
	var span := Lines.length_of(base)
	var slack := wanted - Lines.length_of(line)
	var bends := clampi(ceili(slack / SLACK_PER_BEND), 1, maxi(floori(span / pitch), 1))
	var waved := base
	if not clearance.is_flat:
		waved = _waved(base, bends, 0.0, span + slack, clearance)
	if Lines.length_of(waved) < (span + slack) * ENOUGH:
		var girth := maxf((Lines.length_of(waved) - span) / bends * PI, 2.0 * PI * pitch)
		var most := span / (2.0 * pitch if clearance.is_flat else COIL_RADII * clearance.radius)
		var coils := clampi(ceili(slack / girth), 1, maxi(floori(most), 1))
		waved = _waved(base, 2 * coils, 1.0, span + slack, clearance)
	return line.slice(0, resting.x) + waved + line.slice(resting.y + 1)


# Swings a line from side to side, as far as there is room. With a `rise` it swings up too.
static func _waved(
	base: PackedVector3Array, bends: int, rise: float, wanted: float, clearance: Clearance
) -> PackedVector3Array:
	var chord := base[-1] - base[0]
	var side := chord.cross(Vector3.UP).normalized()
	side = Vector3.BACK if side.is_zero_approx() else side
	var line := Lines.divided(base, bends * POINTS_PER_BEND)
	var width := 0.0 if clearance.is_flat else wanted
	var right := _rooms(line, side, width, clearance)
	var left := _rooms(line, -side, width, clearance)
	var above := _rooms(line, Vector3.UP, wanted * rise, clearance)

	var swung := func(size: float) -> PackedVector3Array:
		var waves := line.duplicate()
		for i in range(1, line.size() - 1):
			var angle := PI * i / POINTS_PER_BEND
			var across := minf(size, right[i] if sin(angle) > 0.0 else left[i]) * sin(angle)
			var up := minf(size, above[i] / 2.0) * (1.0 - cos(angle))
			waves[i] += side * across + Vector3.UP * up
		return waves
	return Lines.of_length(swung, wanted, wanted)
