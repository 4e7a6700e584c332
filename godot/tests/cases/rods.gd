extends "../case.gd"
# Twist, coils and wire that stays bent.


func cord(top: Vector3, length: float) -> BightCable:
	var cable := hanging(top, length)
	cable.material = load("res://addons/bight/materials/coiled_cord.tres").duplicate()
	cable.material.damping = 12.0
	return cable


# N/m along Y, by Castigliano's theorem. The moment of a unit pull twists and bends each segment.
func spring_rate(cable: BightCable) -> float:
	var points := cable.get_points()
	var give := 0.0
	for i in range(1, points.size()):
		var span := points[i] - points[i - 1]
		var moment := (points[i] - span / 2.0 - points[0]).cross(Vector3.UP)
		var twisting := moment.project(span).length_squared()
		give += span.length() * twisting / cable.material.twist_stiffness
		give += span.length() * (moment.length_squared() - twisting) / cable.material.bend_stiffness
	return 1.0 / give


func test_a_coiled_cord_is_a_spring_and_keeps_its_shape_while_it_is_disabled() -> void:
	var cable := cord(Vector3.ZERO, 0.25)
	cable.gravity_scale = 0.0
	await tick()
	near(bounds(cable).size.x, 0.06, 0.003, "its width")
	under(cable.get_point(INF).distance_to(Vector3.DOWN * 0.25), 1e-3, "its end's error")

	var rate := spring_rate(cable)
	var hand := attach(cable, END, self, Vector3.DOWN * 0.25)
	await run(1.0, func(time: float) -> void: hand.position.y = -0.25 - minf(0.2 * time, 0.1))
	near(hand.get_force().y, 0.1 * rate, 0.005 * rate, "its pull")

	cable.process_mode = PROCESS_MODE_DISABLED
	hand.free()
	await run(0.1)
	world.restore_state(world.save_state())
	await run(0.1)
	near(cable.get_point(INF).y, -0.35, 0.002, "its end while it is disabled")
	cable.process_mode = PROCESS_MODE_INHERIT
	await run(1.0)
	near(cable.get_point(INF).length(), 0.25, 0.005, "its length once it is free")


func test_a_coiled_cord_is_laid_on_the_floor_and_is_straight_in_its_plug() -> void:
	ground()
	var cable := cord(Vector3(0, 0.1, 0), 0.1)
	cable.set_points([Vector3(0, 0.02, 0), Vector3(0.4, 0.02, 0)])
	cable.pin_start = false
	var plug: BightPlug = fix(BightPlug.new(), cable, END, self, Vector3.ZERO)
	plug.body_radius = 0.02
	await tick()
	over(bounds(cable).position.y, 0.0, "its lowest point")
	await run(0.3)
	var back := cable.get_point(cable.get_length() - plug.body_length)
	near(back.distance_to(cable.get_point(INF)), plug.body_length, 0.005, "the length in the plug")


func test_wire_stays_bent_only_if_it_has_a_yield_radius() -> void:
	var wires: Array[BightCable] = []
	for yield_radius: float in [0.0, 0.5]:
		var start := Vector3.BACK * wires.size()
		wires.append(rope([start, start + Vector3.RIGHT * 0.5]))
		wires[-1].material.bend_stiffness = 0.5
		wires[-1].material.damping = 20.0
		wires[-1].material.yield_radius = yield_radius
		wires[-1].gravity_scale = 0.0
		fix(BightClamp.new(), wires[-1], START, self, start)
	var push := func(_time: float) -> void:
		for wire in wires:
			wire.apply_force(0.5, Vector3.UP * 4.0)
	await run(0.5, push)
	await run(1.0)
	near(wires[0].get_point(0.5).y, 0.0, 0.005, "the springy wire's tip")
	over(wires[1].get_point(0.5).y, 0.25, "the soft wire's tip")


func test_clamps_keep_the_twist_that_a_cable_is_laid_with_and_free_ends_do_not() -> void:
	for is_clamped: bool in [true, false]:
		var rod := rope([Vector3.ZERO, Vector3.DOWN])
		rod.material.bend_stiffness = 1.0
		rod.material.twist_stiffness = 0.75
		rod.twist = 3.0
		fix(BightClamp.new(), rod, START, self, Vector3.ZERO)
		if is_clamped:
			fix(BightClamp.new(), rod, END, self, Vector3.DOWN)
		await run(0.3)
		near(rod.get_twist(), 3.0 * int(is_clamped), 0.01, "the twist")
		rod.free()
