@tool
# Lets one cable come to rest in a solver of its own, with its attachments and all bodies still.

const Lines := preload("lines.gd")
const Revisions := preload("revisions.gd")
const Scenery := preload("scenery.gd")
const Space := preload("space.gd")

# s.
const STEP := 1.0 / 30.0
const LONGEST := 20.0
# 1/s: air drag that stops a swing of a few metres about as fast as any can.
const DAMPING := 4.0
# Points are compared to this, in metres, since a transform's last bits may differ between runs.
const SAME_PLACE := 0.001


# The settled points for those laid, in the form of Laying.lay. They are kept in the cable, and so
# in its scene, until it is laid differently.
static func settled(cable: BightCable, laid: Dictionary, space: Space) -> PackedVector3Array:
	var points: PackedVector3Array = laid["points"]
	var to_local := Transform3D(Basis(), -cable.global_position)
	var recipe := [cable._physics(), laid["length"], _loads(cable, points), space.gravity()]
	var kept := cable._settled
	if kept.get("recipe") != recipe or not _is_same(kept["laid"], to_local * points):
		var rested := _simulate(cable, laid, space)
		cable._settled = {"recipe": recipe, "laid": to_local * points, "points": to_local * rested}
	return to_local.inverse() * (cable._settled["points"] as PackedVector3Array)


static func _is_same(a: PackedVector3Array, b: PackedVector3Array) -> bool:
	var is_near := func(i: int) -> bool: return a[i].distance_to(b[i]) < SAME_PLACE
	return a.size() == b.size() and range(a.size()).all(is_near)


# Each weight's place and mass. What holds its place still has a mass of INF.
static func _loads(cable: BightCable, points: PackedVector3Array) -> Array[Vector2]:
	var loads: Array[Vector2] = []
	for fixture in cable._fixtures:
		if fixture.is_inside_tree():
			var is_weight := fixture is BightWeight and fixture is not BightTie
			var mass := (fixture as BightWeight).mass if is_weight else INF
			loads.append(Vector2(_place_of(fixture, points), mass))
	loads.sort()
	return loads


static func _place_of(fixture: BightFixture, points: PackedVector3Array) -> float:
	if fixture is not BightSlider:
		return fixture._wanted_along()
	var distances := Array(points).map(fixture.global_position.distance_to)
	return Lines.length_of(points.slice(0, distances.find(distances.min()) + 1))


static func _simulate(cable: BightCable, laid: Dictionary, space: Space) -> PackedVector3Array:
	var solver := BightSolver.new()
	if cable._face != null:
		solver.set_flat(cable._face._pixels)
	solver.start(true, STEP / 2.0, 400, 1)
	solver.set_gravity(space.gravity())
	var calm := {"damping": DAMPING, "break_tension": INF, "closed": cable._is_ring()}
	var handle := solver.add_cable(calm.merged(laid).merged(cable._physics()))
	if handle == 0:
		return laid["points"]

	solver.show(handle, cable._made_of().radius, 0.0, false)
	for carried in _loads(cable, laid["points"]):
		if carried.y == INF:
			solver.add_pin(handle, carried.x)
		elif carried.y > 0.0:
			solver.add_weight(handle, carried.x, carried.y)

	var scenery := Scenery.new(solver, space, Revisions.new(space))
	for _step in roundi(LONGEST / STEP):
		for bounds: AABB in solver.cover(STEP, 0.0)["bounds"]:
			var found := space.bodies_in(bounds, cable.collision_mask, [])
			space.add_turned_away(found, bounds, cable.collision_mask, [])
			scenery.see(handle, found)
		solver.step(STEP, INF)
		if solver.asleep(handle):
			break
	return solver.points(handle)
