extends "../case.gd"
# Cables are laid clear of the scene's bodies.

var _blocks: Array[AABB] = []


func block(at: Vector3, size: Vector3) -> void:
	solid(StaticBody3D.new(), box(size), at)
	_blocks.append(AABB(at - size / 2.0, size))


func hemp(length: float, start: Vector3, end := Vector3.INF) -> BightCable:
	var cable := BightCable.new()
	cable.material = load("res://addons/bight/materials/hemp_rope.tres")
	cable.length = length
	add_child(cable)
	attach(cable, START, self, start)
	if end.is_finite():
		attach(cable, END, self, end)
	return cable


func buried_segments(cable: BightCable) -> int:
	var points := cable.get_points()
	var count := 0
	for i in range(1, points.size()):
		for inside in _blocks:
			count += int(inside.grow(-0.001).intersects_segment(points[i - 1], points[i]) != null)
	return count


# It is clear and of its length when laid, is not thrown, and stays clear.
func check_laid(cable: BightCable, what: String) -> void:
	var passings := listen(cable.passed_through)
	await tick()
	near(cable.get_length(), cable.length, 1e-4, "the length %s" % what)
	same(buried_segments(cable), 0, "the number of segments laid in a body %s" % what)
	var speeds := range(21).map(func(i: int) -> float:
		return cable.get_velocity(cable.length * i / 20.0).length()
	)
	under(speeds.max(), 2.0, "the speed after a tick %s" % what)
	await run(0.5)
	same([buried_segments(cable), passings.size()], [0, 0], "what is in a body later %s" % what)
	cable.free()


func test_slack_lies_on_the_floor() -> void:
	block(Vector3.DOWN / 2.0, Vector3(80, 1, 80))
	for length: float in [3.3, 5.0, 30.0]:
		for height: float in [0.0, 0.6, 3.0]:
			var cable := hemp(length, Vector3(0, height, 0), Vector3(3, height, 0))
			await check_laid(cable, "of %s m from %s m up" % [length, height])
	await check_laid(hemp(12.0, Vector3(0, 4, 0), Vector3(0, 0.3, 0)), "between two heights")
	await check_laid(hemp(12.0, Vector3(0, 1, 0), Vector3(0.2, 1, 0)), "between near ends")


func test_a_free_end_that_reaches_the_floor_lies_on_it() -> void:
	block(Vector3.DOWN / 2.0, Vector3(80, 1, 80))
	block(Vector3(0.8, 2, 0), Vector3(1, 4, 9))
	for length: float in [1.0, 2.3, 4.0, 20.0]:
		await check_laid(hemp(length, Vector3(0, 2, 0)), "of %s m" % length)


func test_slack_fits_between_walls_and_under_a_ceiling() -> void:
	block(Vector3.DOWN / 2.0, Vector3(80, 1, 80))
	block(Vector3(0, 2, 0), Vector3(80, 1, 80))
	for side: float in [-1.0, 1.0]:
		block(Vector3(0, 1, side * 0.35), Vector3(20, 2, 0.1))
	for length: float in [6.0, 30.0]:
		await check_laid(hemp(length, Vector3(0, 0.6, 0), Vector3(3, 0.6, 0)), "of %s m" % length)


func test_slack_goes_over_what_is_in_its_way() -> void:
	block(Vector3.DOWN / 2.0, Vector3(80, 1, 80))
	block(Vector3(2, 0.4, 0), Vector3(1, 0.8, 9))
	block(Vector3(2, 0.5, 20), Vector3(0.1, 1, 9))
	await check_laid(hemp(9.0, Vector3(0, 1, 0), Vector3(4, 1, 0)), "over a table")
	await check_laid(hemp(9.0, Vector3(0, 0.3, 20), Vector3(4, 0.3, 20)), "over a wall")


func test_slack_lies_on_csg_and_on_a_hilly_terrain() -> void:
	var slab := CSGBox3D.new()
	slab.size = Vector3(30, 1, 30)
	slab.position = Vector3(100, -0.5, 0)
	slab.use_collision = true
	add_child(slab)
	var map := HeightMapShape3D.new()
	map.map_width = 33
	map.map_depth = 33
	map.map_data = range(33 * 33).map(func(i: int) -> float: return 0.3 + 0.3 * sin(1.3 * i))
	solid(StaticBody3D.new(), map, Vector3.ZERO)

	for x: float in [0.0, 100.0]:
		hemp(20.0, Vector3(x, 1, 0), Vector3(x + 4, 1, 0))
	await run(1.0)
	for cable in world.get_cables():
		over(bounds(cable).position.y, 0.0, "the lowest point")


func test_a_wire_drawn_round_a_sheave_in_a_few_steps_holds_its_load() -> void:
	for steps: int in [2, 4, 8]:
		var sheave := CylinderShape3D.new()
		sheave.radius = 0.3
		var body := crate(40.0, Vector3(0, 0, 3 * steps))
		body.get_node("Shape").set(&"shape", sheave)
		body.rotation.x = PI / 2.0
		var points := PackedVector3Array([body.position + Vector3(-0.3, 2, 0)])
		for step in steps + 1:
			var spoke := Vector3(-0.3, 0, 0).rotated(Vector3.BACK, PI * step / steps)
			points.append(body.position + spoke)
		points.append(body.position + Vector3(0.3, 2, 0))
		var wire := rope(points)
		wire.material.radius = 0.004
		wire.pin_start = true
		wire.pin_end = true
		await run(1.0)
		near(body.position.y, 0.0, 0.05, "the load's height on a wire of %d steps" % steps)
		wire.free()


func test_a_cable_drawn_right_through_a_wall_is_left_there() -> void:
	block(Vector3.ZERO, Vector3(0.3, 9, 9))
	var cable := rope([Vector3(-1, 0, 0), Vector3(1, 0, 0)])
	await tick()
	near(cable.get_length(), 2.0, 1e-4, "the length")
	under(bounds(cable).size.z, 1e-3, "its width")


func test_a_free_end_lies_on_a_floor_that_is_solid_from_above_only() -> void:
	var slab := CSGBox3D.new()
	slab.size = Vector3(30, 8, 30)
	slab.position.y = -4.0
	slab.use_collision = true
	add_child(slab)
	var cables: Array[BightCable] = []
	for height: float in [0.3, 0.9, 2.0]:
		for length: float in [2.5, 4.0, 9.0]:
			cables.append(hemp(length, Vector3(-4.4, height, cables.size())))
	await tick()
	for cable in cables:
		over(bounds(cable).position.y, 0.0, "the lowest point of %s m" % cable.length)


func test_a_pinned_end_stays_where_it_is_drawn() -> void:
	for length: float in [0.0, 5.0]:
		for place: BightFixture.Place in [START, BightFixture.Place.ALONG]:
			var cable := rope([Vector3.ZERO, Vector3(4, 0, 0)])
			cable.length = length
			cable.pin_end = true
			attach(cable, place, self, Vector3(0.5, -0.4, 0)).along = 1.0
			await tick()
			under(cable.get_point(INF).distance_to(Vector3(4, 0, 0)), 1e-4, "the pin's error")
			cable.free()


func test_a_free_span_is_laid_as_it_hangs() -> void:
	var cables: Array[BightCable] = []
	for slack: float in [1.001, 1.02, 1.3, 3.0]:
		for end: Vector3 in [Vector3(6, 0, 0), Vector3(3, 4, 0), Vector3(-1, -2, 0)]:
			var start := Vector3.BACK * cables.size()
			cables.append(rope([start, start + end]))
			cables[-1].length = slack * end.length()
			cables[-1].material.give = 100.0 * (cables.size() % 2)
			cables[-1].pin_start = true
			cables[-1].pin_end = true
	await tick()
	var laid := cables.map(func(cable: BightCable) -> Vector3: return cable.get_point(1.5))
	await run(0.05)
	for i in cables.size():
		check(cables[i].is_asleep(), "cable %d sleeps" % i)
	await run(0.4, func(_time: float) -> void: world.blast(Vector3.ZERO, 99.0, 1e-9))
	for i in cables.size():
		check(not cables[i].is_asleep(), "cable %d is kept awake" % i)
		under(cables[i].get_point(1.5).distance_to(laid[i]), 0.001, "how far cable %d moved" % i)


func test_a_settled_cable_starts_at_rest() -> void:
	block(Vector3.DOWN / 2.0, Vector3(80, 1, 80))
	var cables: Array[BightCable] = [
		hemp(7.0, Vector3(0, 1.5, 0), Vector3(4, 1.5, 0)),
		hemp(5.0, Vector3(0, 4, 3), Vector3(4, 4, 3)),
	]
	weigh(cables[1], BightFixture.Place.ALONG, 3.0).along = 1.5
	for cable in cables:
		cable.start_settled = true
	await tick()
	var laid := cables.map(func(cable: BightCable) -> Vector3: return cable.get_point(2.0))
	await run(0.05)
	check(cables.all(func(cable: BightCable) -> bool: return cable.is_asleep()), "they sleep")
	await run(0.7)
	for i in cables.size():
		under(cables[i].get_point(2.0).distance_to(laid[i]), 0.002, "how far it moved")
		near(cables[i].get_length(), cables[i].length, 1e-4, "its length")


func test_a_settled_shape_is_kept_until_the_cable_is_laid_differently() -> void:
	var cable := hemp(5.0, Vector3.ZERO, Vector3(4, 0, 0))
	weigh(cable, BightFixture.Place.ALONG, 0.1).along = 2.5
	cable.start_settled = true
	await tick()
	var kept := cable._settled
	cable.reset()
	await tick()
	check(is_same(cable._settled, kept), "the shape is not worked out again")
	cable.length = 6.0
	cable.reset()
	await tick()
	under(cable.get_point(3.0).y, -1.9, "the sag of the longer cable")


func test_a_crowd_of_cables_is_there_for_the_first_tick_or_at_once_in_a_pause() -> void:
	for is_paused: bool in [false, true]:
		get_tree().paused = is_paused
		var level := Node3D.new()
		add_child(level)
		for i in 40:
			hanging(Vector3(i, 1, 0), 0.5, level)
		await get_tree().process_frame
		await get_tree().process_frame
		same(world._cables.size(), 40, "the number that are laid, with paused %s" % is_paused)
		level.free()
