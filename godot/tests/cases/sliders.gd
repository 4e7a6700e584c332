extends "../case.gd"
# Pulleys and riders.


func pulley(cable: BightCable, parent: Node, at: Vector3, radius := 0.15) -> BightSlider:
	var slider := BightSlider.new()
	slider.radius = radius
	return fix(slider, cable, START, parent, at)


func test_a_tackle_with_no_curve_halves_the_pull_and_the_speed() -> void:
	var cable := rope([])
	var block := crate(100.0, Vector3(0.15, 0, 0), 0.1)
	attach(cable, START, self, Vector3(0, 3, 0))
	var moving := pulley(cable, block, Vector3.ZERO)
	block.collision_layer = 0
	pulley(cable, self, Vector3(0.45, 3, 0))
	var winch: BightWinch = fix(BightWinch.new(), cable, END, self, Vector3(0.6, 0, 0))
	await run(1.5)
	near(cable.get_length(), 9.0 + 0.3 * PI, 0.03, "the length")
	near(block.position.y, 0.0, 0.03, "the load's height")
	near(winch.get_force().length(), 50.0 * G, 15.0, "the pull on the winch")
	near(moving.get_force().y, 100.0 * G, 15.0, "the pull on the load")

	winch.speed = -1.0
	await run(1.0)
	world.restore_state(world.save_state())
	await run(1.0)
	near(block.linear_velocity.y, 0.5, 0.03, "the load's speed")


func test_a_brake_holds_until_it_is_eased_and_the_rope_runs_out() -> void:
	var cable := rope([Vector3(0, -1, 0), Vector3.ZERO, Vector3(0.5, 0, 0)])
	weigh(cable, START, 10.0)
	var ring := pulley(cable, self, Vector3.ZERO, 0.0)
	ring.brake = 200.0
	ring.runs_out = true
	var releases := listen(ring.released)
	await run(1.0)
	near(ring.get_along(), 1.0, 0.02, "the place held")
	ring.brake = 0.0
	await run(1.0)
	same([releases.size(), ring.is_holding()], [1, false], "whether it has let go")
	under(cable.get_point(INF).y, -1.0, "the height of the end")


func test_two_loads_over_a_2d_pulley_accelerate_as_atwood_found() -> void:
	var cable := BightCable2D.new()
	cable.cable_material = load("res://addons/bight/materials/string.tres").duplicate()
	cable.cable_material.break_tension = 0.0
	cable.cable_material.give = 0.0
	cable.cable_material.damping = 0.0
	add_child(cable)
	var loads: Array[RigidBody2D] = [RigidBody2D.new(), RigidBody2D.new()]
	for i in 2:
		loads[i].mass = 10.0 + 5.0 * i
		loads[i].linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
		loads[i].position = Vector2(40 * i - 20, 300)
		var hook := BightAttachment2D.new()
		hook.cable = cable
		hook.place = END if i == 1 else START
		loads[i].add_child(hook)
		add_child(loads[i])
	var wheel := BightSlider2D.new()
	wheel.radius = 20.0
	cable.add_child(wheel)
	await run(1.0)
	near(loads[1].linear_velocity.y, 980.0 / 5.0, 10.0, "the heavier one's speed")
	near(loads[0].linear_velocity.y, -980.0 / 5.0, 10.0, "the lighter one's")


# Hangs a hook in one fall or two under a trolley that is 3 m up.
func crane(hook: RigidBody3D, falls: int) -> BightWinch:
	var cable := rope([])
	hook.collision_layer = 0
	var winch := fix(BightWinch.new(), cable, START, self, Vector3(-3, 3.1, 0))
	pulley(cable, self, Vector3(-0.1 * falls, 3, 0), 0.1)
	if falls == 1:
		attach(cable, END, hook)
	else:
		pulley(cable, self, Vector3(0.2, 3, 0), 0.1).order = 2
		pulley(cable, hook, Vector3.ZERO, 0.1).order = 1
		attach(cable, END, self, Vector3(2, 3.1, 0))
	return winch


func test_a_cable_is_laid_round_its_sliders_by_their_order() -> void:
	var hook := crate(50.0, Vector3.ZERO, 0.1)
	var winch := crane(hook, 2)
	await run(1.5)
	near(winch.cable.get_length(), 2.8 + 6.0 + 1.8 + 0.2 * PI, 0.03, "the length")
	under(hook.position.length(), 0.03, "the hook's drift")


func test_a_winch_stops_before_it_jams_its_load_against_a_pulley() -> void:
	for falls: int in [1, 2]:
		var hook := crate(50.0, Vector3.ZERO, 0.1)
		var winch := crane(hook, falls)
		var limits := listen(winch.limit_reached)
		var pulls := []
		await run(0.5)
		winch.speed = -1.5 * falls
		await run(4.0, func(_time: float) -> void: pulls.append(winch.get_force().length()))
		near(hook.position.y, 2.55, 0.1, "the hook's height in %d falls" % falls)
		under(pulls.max(), 2.0 * 50.0 * G / falls, "the hardest pull in %d falls" % falls)
		same(limits.size(), 1, "the number of limits reached in %d falls" % falls)
		winch.cable.free()
