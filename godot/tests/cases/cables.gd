extends "../case.gd"
# Laying, reading, changing and cutting a cable.


func ring(centre: Vector3, u: Vector3, v: Vector3) -> BightCable:
	var points := PackedVector3Array()
	for i in 16:
		points.append(centre + u * cos(TAU * i / 16) + v * sin(TAU * i / 16))
	var cable := rope(points)
	cable.closed = true
	cable.segment_length = 0.2
	return cable


# Gauss's sum, by the solid angle that each pair of segments spans.
func linking_number(a: PackedVector3Array, b: PackedVector3Array) -> int:
	var angle := func(p: Vector3, q: Vector3, r: Vector3) -> float:
		return 2.0 * atan2(p.dot(q.cross(r)), 1.0 + p.dot(q) + q.dot(r) + r.dot(p))
	var total := 0.0
	for i in a.size():
		for j in b.size():
			var p := a[i - 1].direction_to(b[j - 1])
			var r := a[i].direction_to(b[j])
			total += angle.call(p, a[i - 1].direction_to(b[j]), r)
			total += angle.call(p, r, a[i].direction_to(b[j - 1]))
	return roundi(total / (2.0 * TAU))


func post(at: Vector3, friction: float) -> void:
	var shape := CapsuleShape3D.new()
	shape.radius = 0.1
	var body := solid(StaticBody3D.new(), shape, at)
	body.rotation.x = PI / 2.0
	roughen(body, friction)


# A load on two turns round a post of 10 cm. The tail goes up over a smooth bar, and down to 10 kg.
func wrapped(at: Vector3, mass: float) -> BightWeight:
	var spoke := Vector3(0.113, 0, 0)
	var bar := at + 2.0 * spoke + Vector3.UP
	post(at, 0.3)
	post(bar, 0.0)

	var points := PackedVector3Array([bar + spoke + Vector3.DOWN * 0.7])
	for i in 21:
		points.append(bar + spoke.rotated(Vector3.BACK, PI * i / 20.0))
	for i in 81:
		var pitch := Vector3.BACK * 0.0007 * i
		points.append(at + spoke.rotated(Vector3.FORWARD, PI * i / 20.0) + pitch)
	points.append(points[-1] + Vector3.DOWN * 0.5)
	var cable := rope(points)
	cable.material.friction = 0.3
	cable.material.damping = 1.0
	weigh(cable, START, 10.0)
	return weigh(cable, END, mass)


func test_a_cable_between_two_attachments_needs_no_curve_and_hangs_as_a_catenary() -> void:
	var cable := rope([])
	cable.length = 2.0 * sinh(1.0)
	cable.material.damping = 3.0
	var left := attach(cable, START, self, Vector3(-1, 0, 0))
	attach(cable, END, self, Vector3(1, 0, 0))
	near(cable.get_length(), cable.length, 1e-5, "the length")
	near(stretch(cable), 0.0, 1e-3, "the stretch as laid")
	await run(4.0)
	near(cable.get_point(sinh(1.0)).y, 1.0 - cosh(1.0), 0.002, "the sag")
	near(left.get_force().x, 0.1 * G, 0.02, "the level pull")


func test_the_course_bends_to_meet_an_attachment_partway() -> void:
	var cable := rope([Vector3.ZERO, Vector3(4, 0, 0)])
	cable.length = 6.0
	cable.pin_start = true
	var clip := attach(cable, BightFixture.Place.ALONG, self, Vector3(2, 0.5, 1))
	clip.along = 3.0
	var far := attach(cable, END, self, Vector3(4, 1, 0))
	near(cable.get_length(), 6.0, 1e-4, "the length")
	under(gap(clip), 0.02, "the gap at the clip as laid")
	await run(0.5)
	under(maxf(gap(clip), gap(far)), 1e-3, "the gaps")
	near(clip.get_along(), 3.0, 1e-3, "the clip's place")


func test_more_length_leaves_a_cable_over_the_bar_that_it_is_drawn_over() -> void:
	for length: float in [0.0, 4.5, 5.0]:
		var cable := rope([Vector3(-1, 0, 0), Vector3(0, 2, 0), Vector3(1, 0, 0)])
		cable.length = length
		attach(cable, END, self, Vector3(0.9, 0, 0))
		near(cable.get_length(), maxf(length, 2.0 * sqrt(5.0)), 0.05, "the length")
		near(bounds(cable).end.y, 2.15, 0.2, "the top")


func test_every_preset_hangs_with_its_own_weight_and_give() -> void:
	var folder := "res://addons/bight/materials/"
	var weights: Array[BightWeight] = []
	var files := DirAccess.get_files_at(folder)
	files.erase("coiled_cord.tres") # It is a spring, and has tests of its own.
	for file in files:
		var cable := hanging(Vector3(weights.size(), 0, 0), 1.0)
		cable.material = (load(folder + file) as BightMaterial).duplicate()
		cable.material.damping = 8.0
		weights.append(weigh(cable, END, 5.0))
	await run(3.0)

	same(weights.size(), 8, "the number of presets")
	for weight in weights:
		var made_of := weight.cable.material
		var tension := (5.0 + made_of.mass_per_metre / 2.0) * G
		near(weight.cable.get_tension(0.5), tension, 1.0, "%s's tension" % made_of.resource_name)
		var length := 1.0 + made_of.give / 100.0 * tension / 1000.0
		near(-weight.position.y, length, 0.003, "%s's length" % made_of.resource_name)


func test_a_heavy_end_does_not_stretch_a_long_cable() -> void:
	var cable := hanging(Vector3.ZERO, 32.0)
	weigh(cable, END, 100.0)
	await run(3.0)
	under(stretch(cable), 0.005, "the stretch")
	near(cable.get_tension(0.0), 1012.0, 20.0, "the tension at the top")


func test_hooked_rings_stay_hooked() -> void:
	var a := ring(Vector3.ZERO, Vector3.LEFT * 0.5, Vector3.UP * 0.5)
	var b := ring(Vector3(0.5, 0, 0), Vector3.RIGHT * 0.5, Vector3.BACK * 0.5)
	var linked := linking_number(a.get_centre_line(), b.get_centre_line())
	same(absi(linked), 1, "the linking number at first")

	attach(a, START, self, Vector3(-0.5, 0, 0))
	var hand := grip(b, 0.0, 2000.0)
	await run(1.0, func(time: float) -> void: hand.position.x = 1.0 + 3.0 * time)
	near(hand.get_force().length(), 2000.0, 100.0, "the pull")
	await run(1.0, func(time: float) -> void: hand.position.x = 4.0 - 20.0 * pingpong(time, 0.25))
	same(linking_number(a.get_centre_line(), b.get_centre_line()), linked, "the linking number")


# Two turns at friction 0.3 hold 43.4 times the tail.
func test_a_wrap_holds_by_the_capstan_law() -> void:
	var held := wrapped(Vector3.ZERO, 350.0)
	var slipping := wrapped(Vector3(3, 0, 0), 540.0)
	await run(2.0)
	under(slipping.position.y, -1.0, "the height of 540 kg")
	var settled := held.position.y
	over(settled, -0.8, "the height of 350 kg")
	slipping.cable.free()
	await run(2.0)
	near(held.position.y, settled, 0.002, "its height later")


func test_a_wrap_does_not_creep() -> void:
	ProjectSettings.set_setting("bight/simulation/sleep", false)
	var held := wrapped(Vector3.ZERO, 200.0)
	await run(5.0)
	var settled := held.position.y
	over(settled, -0.8, "the height of 200 kg")
	await run(600.0 if OS.has_environment("BIGHT_LONG") else 20.0)
	near(held.position.y, settled, 0.001, "the height later")


func test_the_number_of_points_may_change_far_from_the_origin() -> void:
	var top := Vector3(100, 0, 0)
	var cable := hanging(top, 2.0)
	var hand := grip(cable, 2.0, 100.0)
	await run(0.5)
	for segments: int in [10, 200, 2]:
		cable.segment_length = 2.0 / segments
		await run(0.1)
		same(cable.get_points().size(), segments + 1, "the number of points")
		for along: float in [0.0, 0.7, 2.0]:
			under(cable.get_point(along).distance_to(top + Vector3.DOWN * along), 0.01, "a jump")
		same(hand.cable, cable, "what the grip holds")


func test_rays_find_what_brute_force_finds() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 5
	var scatter := func() -> Vector3: return Vector3(random.randf(), 0, random.randf())
	ground()
	for i in 20:
		var lift := Vector3.UP * (0.02 + 0.025 * i)
		rope([scatter.call() + lift, scatter.call() + lift])
	await run(1.0)

	var hits := 0
	for _ray in 1000:
		var origin: Vector3 = scatter.call() + Vector3.UP
		var hit := world.pick(origin, Vector3.DOWN)
		var highest := -INF
		for cable in world.get_cables():
			highest = maxf(highest, highest_surface(cable, origin))
		same(hit != null, highest > -INF, "whether a ray hits")
		if hit != null:
			hits += 1
			near(hit.position.y, highest, 0.001, "the height hit")
			near(hit.along, hit.cable.get_closest_along(hit.position), 0.001, "the place hit")
			near(hit.position.distance_to(hit.cable.get_point(hit.along)), 0.01, 0.001, "radius")
	over(hits, 100.0, "the number of hits")


func highest_surface(cable: BightCable, origin: Vector3) -> float:
	var highest := -INF
	var points := cable.get_centre_line()
	var plumb := Vector2(origin.x, origin.z)
	for i in range(1, points.size()):
		var from := Vector2(points[i - 1].x, points[i - 1].z)
		var to := Vector2(points[i].x, points[i].z)
		if Geometry2D.get_closest_point_to_segment(plumb, from, to).distance_to(plumb) < 0.01:
			for step in 1001:
				var aside := from.lerp(to, step / 1000.0).distance_to(plumb)
				if aside < 0.01:
					var centre := lerpf(points[i - 1].y, points[i].y, step / 1000.0)
					highest = maxf(highest, centre + sqrt(0.0001 - aside * aside))
	return highest


func test_a_cut_gives_the_far_part_its_fixtures() -> void:
	var cable := hanging(Vector3.ZERO, 2.0)
	cable.color = Color.RED
	var lamp := weigh(cable, END, 1.0)
	var hand := grip(cable, 1.5, 100.0)
	await run(0.2)
	var far := cable.cut(1.2)

	near(cable.get_length(), 1.2, 1e-6, "the near length")
	near(far.get_length(), 0.8, 1e-6, "the far length")
	same([lamp.cable, hand.cable, far.get_parent(), far.color], [far, far, self, Color.RED], "far")
	near(hand.get_along(), 0.3, 1e-6, "the grip's place")
	hand.release()
	await run(1.0)
	under(lamp.position.y, -6.0, "the lamp's height")
	same(cable.cut(5.0), null, "a cut past the end")


func test_a_ring_opens_where_it_is_cut() -> void:
	var loop := ring(Vector3.ZERO, Vector3.LEFT, Vector3.UP)
	var length := loop.get_length()
	var place := loop.get_point(1.0)
	same(loop.cut(1.0), loop, "the part returned")
	near(loop.get_length(), length, 1e-6, "the length")
	under(loop.get_point(0.0).distance_to(place), 1e-4, "the start's distance from the cut")
	await run(0.1)


func test_a_bad_material_is_refused_by_name_and_can_be_mended() -> void:
	var cable := hanging(Vector3.ZERO, 1.0)
	cable.material.radius = -1.0
	await run(0.1)
	complained("cannot be laid: radius")
	same(cable.get_length(), 0.0, "the length")
	cable.material.radius = 0.01
	await run(0.1)
	near(cable.get_length(), 1.0, 1e-6, "the length once mended")


func test_threads_change_nothing() -> void:
	var hashes: Array[int] = []
	for threads: int in [1, 3]:
		ProjectSettings.set_setting("bight/simulation/threads", threads)
		for i in 12:
			rope([Vector3(0, 0, i), Vector3(3, 0, i)]).pin_start = true
		await run(0.5)
		hashes.append(world.get_state_hash())
		for cable in world.get_cables():
			cable.free()
	same(hashes[0], hashes[1], "the state on one thread")


func test_mistakes_in_a_scene_are_pointed_out() -> void:
	var said := func(node: Node) -> String:
		return "".join(node.call(&"_get_configuration_warnings"))
	check("no course" in said.call(rope([])), "a cable with no curve")
	var cable := hanging(Vector3.ZERO, 2.0)
	same(said.call(cable), "", "a sound cable's warnings")
	check("same place" in said.call(attach(cable, START, self)), "two holds on one place")
	check("holds nothing" in said.call(attach(null, START, self)), "an attachment with no cable")
	var winch := fix(BightWinch.new(), cable, BightFixture.Place.ALONG, self, Vector3.ZERO)
	winch.along = 3.0
	check("past the end" in said.call(winch), "a place past the end")
	check("only at the start or the end" in said.call(winch), "a winch partway")
	for node in get_children():
		node.free()


func test_a_budget_bounds_a_tick_and_the_cables_of_low_priority_lag() -> void:
	ground()
	var unhurried := await _drop_heaps(INF, 0)
	var budget: float = unhurried["work"] / 3.0
	var favoured := await _drop_heaps(budget, 1)
	var slighted := await _drop_heaps(budget, -1)
	under(favoured["work"], 2.0 * budget, "the work of the hardest tick")
	var height: float = unhurried["height"]
	under(absf(favoured["height"] - height), (slighted["height"] - height) / 2.0, "the lesser lag")


# Gives the work of the hardest tick, and the mean height of the first of four heaps as it falls.
func _drop_heaps(budget_ms: float, first_priority: int) -> Dictionary:
	world.budget_ms = budget_ms
	var cables: Array[BightCable] = []
	for heap in 4:
		for layer in 8:
			var way := Vector3(0.6, 0.1, 0).rotated(Vector3.UP, 0.9 * layer)
			var middle := Vector3(0, 0.4 + 0.25 * layer, 6 * heap)
			cables.append(rope([middle - way, middle + way]))
			cables[-1].priority = first_priority if heap == 0 else 0

	var seen := {"work": 0.0, "height": 0.0}
	var watch := func(_time: float) -> void:
		seen["work"] = maxf(seen["work"], world.get_stats()["work_ms"])
		seen["height"] += cables[7].get_point(0.6).y / 45.0
	await tick()
	await run(0.75, watch)
	for cable in cables:
		cable.free()
	await tick()
	return seen
