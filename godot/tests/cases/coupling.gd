extends "../case.gd"
# Cables and Godot's rigid bodies pull on each other. These run under both physics engines.

const TOP := Vector3(0, 0.25, 0)


# The mean time between every other crossing of x = 0.
func period(body: Node3D, seconds: float) -> float:
	var track: Array[float] = []
	await run(seconds, func(_time: float) -> void: track.append(body.position.x))
	var crossings: Array[float] = []
	for i in range(3, track.size()):
		if track[i - 1] * track[i] < 0.0:
			crossings.append(i - track[i] / (track[i] - track[i - 1]))
	if crossings.size() < 2:
		return 0.0
	var ticks := 2.0 * (crossings[-1] - crossings[0]) / (crossings.size() - 1)
	return ticks / Engine.physics_ticks_per_second


func energy(body: RigidBody3D) -> float:
	return body.mass * (body.linear_velocity.length_squared() / 2.0 + G * body.position.y)


func test_a_crate_a_thousand_times_the_cable_hangs_still() -> void:
	var cable := hanging(Vector3(0, 2, 0), 2.0)
	var body := crate(200.0, -TOP)
	var hook := attach(cable, END, body, TOP)
	await run(2.0)

	var track: Array[float] = []
	await run(6.0, func(_time: float) -> void: track.append(body.position.distance_to(-TOP)))
	under(track.max(), 0.005, "the crate's drift")
	under(body.linear_velocity.length(), 0.002, "its speed")
	under(gap(hook), 0.005, "the gap at the hook")
	near(hook.get_force().y, 200.0 * G, 20.0, "the pull on the hook")


func test_a_crate_a_thousand_times_the_cable_swings() -> void:
	var out := Vector3(sin(1.0), -cos(1.0), 0)
	var cable := rope([Vector3.ZERO, 2.0 * out])
	cable.pin_start = true
	var body := crate(200.0, 2.25 * out)
	body.rotation.z = 1.0
	var hook := attach(cable, END, body, TOP)

	var at_start := energy(body)
	var swing := 200.0 * G * 2.25 * (1.0 - cos(1.0))
	var energies: Array[float] = []
	var reaches: Array[float] = []
	var watch := func(_time: float) -> void:
		energies.append(energy(body))
		reaches.append(hook.global_position.length())
	await run(10.0, watch)
	under(energies.max() - at_start, 0.03 * swing, "the energy gained")
	under(at_start - energies.slice(-90).max(), 0.5 * swing, "the energy lost in 10 s")
	under(reaches.max(), 2.02, "the hook's reach")


func test_a_crate_that_is_hooked_at_its_centre_swings_no_higher() -> void:
	var body := crate(50.0, Vector3.ZERO)
	var hook := attach(hanging(Vector3(0, 2, 0), 2.0), END, body)
	var passings := listen(hook.cable.passed_through)
	await run(0.5)
	body.linear_velocity.x = 2.0
	var heights: Array[float] = []
	await run(15.0, func(_time: float) -> void: heights.append(body.position.y))
	near(heights.max(), 2.0 * 2.0 / (2.0 * G), 0.02, "its greatest height")
	same(passings.size(), 0, "the number of passings through")


func test_a_crate_a_thousand_times_the_cable_is_dragged_over_a_floor() -> void:
	ground(0.5)
	var body := crate(200.0, Vector3(0, 0.4, 0), 0.8)
	roughen(body, 0.5)
	var cable := rope([Vector3(0.4, 0.3, 0), Vector3(2.4, 0.3, 0)])
	var hook := attach(cable, START, body, Vector3(0.4, -0.1, 0))
	var tractor := attach(cable, END, self, Vector3(2.4, 0.3, 0))
	var drive := func(time: float) -> void: tractor.position.x += minf(time, 1.0) / 60.0
	await run(2.0, drive)

	var pulls: Array[float] = []
	var speeds: Array[float] = []
	var watch := func(_time: float) -> void:
		drive.call(1.0)
		pulls.append(-tractor.get_force().x)
		speeds.append(body.linear_velocity.x)
	await run(4.0, watch)

	# Godot Physics makes a sliding box stutter by 0.1 m/s, with no cable on it.
	var is_smooth := OS.has_feature("jolt")
	var window := 1 if is_smooth else 30
	var sum := func(total: float, pull: float) -> float: return total + pull
	for i in pulls.size() - window:
		var mean: float = pulls.slice(i, i + window).reduce(sum) / window
		near(mean, 0.5 * 200.0 * G, 20.0 if is_smooth else 180.0, "the pull")
	near(pulls.reduce(sum) / pulls.size(), 0.5 * 200.0 * G, 80.0, "the mean pull")
	under(speeds.max() - speeds.min(), 0.01 if is_smooth else 0.25, "the speed's ripple")
	near(body.position.y, 0.4, 0.03, "the crate's height")
	near(hook.global_position.distance_to(tractor.position), 2.0, 0.03, "the cable's span")


# A brake stands in for friction, so that the pull can be checked in every tick under both engines.
func test_a_crate_that_is_braked_evenly_is_dragged_with_an_even_pull() -> void:
	ground(0.0)
	var body := crate(200.0, Vector3(0, 0.4, 0), 0.8)
	roughen(body, 0.0)
	body.constant_force.x = -1000.0
	var cable := rope([Vector3(0.4, 0.4, 0), Vector3(2.4, 0.4, 0)])
	attach(cable, START, body, Vector3(0.4, 0, 0))
	var tractor := attach(cable, END, self, Vector3(2.4, 0.4, 0))
	var drive := func(time: float) -> void:
		tractor.position.x += minf(time, 1.0) / 60.0
		if time > 2.0:
			near(-tractor.get_force().x, 1000.0, 30.0, "the pull")
	await run(6.0, drive)


func test_a_crate_is_lifted_off_a_floor_and_set_down() -> void:
	ground()
	var body := crate(200.0, TOP)
	var cable := rope([Vector3(0, 2.5, 0), 2.0 * TOP])
	var crane := attach(cable, START, self, Vector3(0, 2.5, 0))
	var hook := attach(cable, END, body, TOP)
	await run(1.0)
	near(body.position.y, 0.25, 0.025, "the resting crate's height")

	var speeds: Array[float] = []
	var hoist := func(_time: float, speed: float) -> void:
		crane.position.y += speed / 60.0
		speeds.append(body.linear_velocity.length())
	await run(2.0, hoist.bind(0.5))
	await run(1.0)
	near(body.position.y, 1.25, 0.01, "the lifted crate's height")
	await run(2.4, hoist.bind(-0.5))
	await run(2.0)
	under(speeds.max(), 1.1, "its top speed")
	near(body.position.y, 0.25, 0.025, "its height at the end")
	under(hook.get_force().length(), 5.0, "the slack cable's pull")


func test_two_cables_share_a_load_in_either_order() -> void:
	for first: float in [-1.0, 1.0]:
		var at := Vector3(0, 0, first * 3.0)
		var body := crate(10.0, at - TOP)
		var hooks: Array[BightAttachment] = []
		for side: float in [first, -first]:
			var lug := Vector3(0.1 * side, 0, 0)
			var cable := rope([at + lug + Vector3(0.5 * side, sqrt(0.75), 0), at + lug])
			cable.pin_start = true
			hooks.append(attach(cable, END, body, TOP + lug))
		await run(1.0)
		var watch := func(_time: float) -> void:
			for hook in hooks:
				near(hook.get_force().length(), 56.6, 1.2, "a cable's pull")
		await run(3.0, watch)


func test_pulling_one_body_takes_the_other_along() -> void:
	var bodies: Array[RigidBody3D] = [
		crate(5.0, Vector3(-0.25, 0, 0)), crate(5.0, Vector3(1.25, 0, 0))
	]
	var cable := rope([Vector3.ZERO, Vector3.RIGHT])
	cable.material.mass_per_metre = 0.01
	attach(cable, START, bodies[0], Vector3(0.25, 0, 0))
	attach(cable, END, bodies[1], Vector3(-0.25, 0, 0))
	var pull := func(_time: float) -> void: bodies[1].apply_central_force(Vector3(20, 0, 0))
	await run(1.0, pull)
	var before := bodies.map(func(body: RigidBody3D) -> float: return body.linear_velocity.x)
	await run(1.0, pull)

	for i in 2:
		near(bodies[i].linear_velocity.x - before[i], 2.0, 0.05, "a body's acceleration")
	near(cable.get_tension(0.5), 10.0, 0.5, "the tension")


func test_a_struck_pendulum_keeps_the_textbook_period_at_any_tick_rate() -> void:
	for rate: int in [30, 60, 240]:
		Engine.physics_ticks_per_second = rate
		var cable := hanging(Vector3(0, 2, 0), 2.0)
		var body := crate(10.0, Vector3.ZERO, 0.1)
		attach(cable, END, body)
		await run(0.5)
		body.apply_central_impulse(Vector3(10, 0, 0))
		await run(2.0 / 30.0)
		near(body.linear_velocity.x, 1.0, 0.04, "the speed it leaves at")

		near(await period(body, 6.0), 2.85, 0.057, "the period at %d Hz" % rate)
		var heights: Array[float] = []
		await run(1.5, func(_time: float) -> void: heights.append(body.position.y))
		under(10.0 * G * heights.max(), 5.0, "the energy left of 5 J at %d Hz" % rate)
		cable.free()
		body.free()


func test_a_load_hangs_over_a_ledge_from_a_character() -> void:
	solid(StaticBody3D.new(), box(Vector3(4, 1, 4)), Vector3(-2, -0.5, 0))
	var character := solid(CharacterBody3D.new(), CapsuleShape3D.new(), Vector3(-2, 1, 0))
	var body := crate(80.0, Vector3(0.012, -2.25, 0))
	var cable := rope([Vector3(-1.5, 1, 0), Vector3(0.012, 0.012, 0), Vector3(0.012, -2, 0)])
	var belt := attach(cable, START, character, Vector3(0.5, 0, 0))
	var hook := attach(cable, END, body, TOP)
	await run(1.0)

	var gaps: Array[float] = []
	await run(60.0, func(_time: float) -> void: gaps.append(maxf(gap(belt), gap(hook))))
	under(gaps.max(), 0.005, "the worst gap")
	over(body.position.y, -2.33, "the load's height")
	over(belt.get_force().x, 100.0, "the pull that the character's script sees")


func test_a_cable_breaks_once_at_its_limit() -> void:
	var cable := hanging(Vector3(0, 1, 0), 1.0)
	cable.material.break_tension = 500.0
	var body := crate(20.0, -TOP)
	body.gravity_scale = 0.0
	var hook := attach(cable, END, body, TOP)
	var top := cable._start_pin
	var breaks := listen(cable.broke)
	var whole: Array[float] = []
	var ramp := func(time: float) -> void:
		if breaks.is_empty():
			body.apply_central_force(Vector3.DOWN * 100.0 * time)
			whole.append(time)
	await run(6.0, ramp)

	same(breaks.size(), 1, "the number of breaks")
	near(whole[-1], 5.0, 0.1, "the time of the break")
	check(hook.cable != top.cable, "the two ends are on different parts")
	under(maxf(hook.get_force().length(), top.get_force().length()), 5.0, "the pull afterwards")


func test_an_attachment_lets_go_at_its_break_force() -> void:
	var body := crate(20.0, -TOP)
	var hook := attach(hanging(Vector3(0, 1, 0), 1.0), END, body, TOP)
	await run(1.0)
	hook.break_force = 300.0
	var releases := listen(hook.released)
	await run(1.0)
	check(hook.is_holding(), "it holds 196 N")
	body.mass = 40.0
	await run(1.0)
	same(releases.size(), 1, "the number of releases under 392 N")
	under(body.position.y, -3.0, "the load's height")


func test_a_body_may_change_mode_every_second_and_be_freed() -> void:
	var anchor := crate(50.0, Vector3(0, 3, 0))
	anchor.gravity_scale = 0.0
	var cable := rope([Vector3(0, 2.75, 0), Vector3(1, 1.5, 0)])
	attach(cable, START, anchor, -TOP)
	var changes: Array[Array] = [
		[&"freeze", true],
		[&"freeze_mode", RigidBody3D.FREEZE_MODE_KINEMATIC],
		[&"freeze", false],
		[&"sleeping", true],
		[&"lock_rotation", true],
		[&"custom_integrator", true],
		[&"custom_integrator", false],
		[&"process_mode", PROCESS_MODE_DISABLED],
		[&"process_mode", PROCESS_MODE_INHERIT],
	]
	for change in changes:
		anchor.set(change[0], change[1])
		await run(1.0)
		var held := anchor.global_transform * -TOP
		under(cable.get_point(0.0).distance_to(held), 0.02, "the gap after %s" % [change])
		under(stretch(cable), 0.01, "the stretch after %s" % [change])

	anchor.free()
	await run(1.0)
	check(bounds(cable).is_finite(), "the cable is finite")
	under(cable.get_velocity(0.8).y, -7.0, "the freed cable's fall")


func test_a_load_falls_when_its_sleeping_cable_is_cut() -> void:
	var cable := hanging(Vector3(0, 1, 0), 1.0)
	var body := crate(20.0, -TOP)
	attach(cable, END, body, TOP)
	await run(5.0)
	cable.cut(0.5)
	await run(1.0)
	near(body.linear_velocity.y, -G, 0.5, "the load's speed")


func test_a_cable_catches_a_falling_log() -> void:
	for z: float in [-0.3, 0.3]:
		var sling := rope([Vector3(-0.6, 0, z), Vector3(0, -0.6, z), Vector3(0.6, 0, z)])
		sling.pin_start = true
		sling.pin_end = true
	var shape := CapsuleShape3D.new()
	shape.radius = 0.2
	shape.height = 1.6
	var trunk: RigidBody3D = solid(RigidBody3D.new(), shape, Vector3(0, 0.1, 0))
	trunk.mass = 30.0
	trunk.rotation.x = PI / 2.0
	await run(5.0)
	near(trunk.position.y, -0.35, 0.08, "the log's height")
	under(trunk.linear_velocity.length(), 0.3, "its speed")


func test_a_winch_reels_a_load_up_and_down_without_drift() -> void:
	var cable := rope([Vector3.ZERO, Vector3(0, -10, 0)])
	var winch: BightWinch = fix(BightWinch.new(), cable, START, self, Vector3.ZERO)
	winch.min_length = 1.0
	winch.max_length = 10.0
	var body := crate(20.0, Vector3(0, -10, 0) - TOP)
	var hook := attach(cable, END, body, TOP)
	var limits := listen(winch.limit_reached)
	await run(1.0)

	var pulls: Array[float] = []
	var watch := func(time: float) -> void:
		if time > 1.0 and time < 17.5:
			pulls.append(hook.get_force().y)
	var trips := 40 if OS.has_environment("BIGHT_LONG") else 2
	for trip in trips:
		winch.speed = -0.5 if trip % 2 == 0 else 0.5
		await run(19.0, watch)
		near(-hook.global_position.y, 1.0 if trip % 2 == 0 else 10.0, 0.01, "the hook's depth")
	same(limits.size(), trips, "the number of limits reached")
	under(pulls.max() - pulls.min(), 0.1 * 20.0 * G, "the tension's ripple")
