extends "../case.gd"
# Ties, nets, and plugs that have a body.


# A rope of no curve and 1 m, from the middle of a line of 4 m to 10 kg.
func pendant() -> BightTie:
	var drop := rope([])
	drop.length = 1.0
	var line := rope([Vector3(-1.6, 0, 0), Vector3(0, -1.2, 0), Vector3(1.6, 0, 0)])
	line.pin_start = true
	line.pin_end = true
	var knot: BightTie = fix(BightTie.new(), drop, START, self, Vector3.ZERO)
	knot.mass = 0.0
	knot.other_cable = line
	knot.other_along = 2.0
	weigh(drop, END, 10.0)
	return knot


func net(pins: BightNet.Pins) -> BightNet:
	var made := BightNet.new()
	made.material = load("res://addons/bight/materials/hemp_rope.tres")
	made.size = Vector2(2, 2)
	made.meshes = Vector2i(5, 5)
	made.pins = pins
	add_child(made)
	return made


func test_a_tie_passes_a_load_on_and_lays_its_cable_to_meet_the_other() -> void:
	var knot := pendant()
	await tick()
	under(knot.cable.get_point(INF).distance_to(Vector3(0, -2.2, 0)), 0.01, "the error as laid")
	await run(1.0)
	near(knot.get_force().y, -10.1 * G, 1.0, "the pull")
	near(knot.other_cable.get_tension(1.0), 10.3 * G / 1.2, 1.5, "the line's tension")
	under(knot.position.distance_to(Vector3(0, -1.2, 0)), 0.01, "the node's error")


func test_a_tie_follows_cuts_and_checkpoints_and_comes_undone() -> void:
	var knot := pendant()
	var drop := knot.cable
	var releases := listen(knot.released)
	await run(0.5)
	var state := world.save_state()
	var far := knot.other_cable.cut(1.0)
	same(knot.other_cable, far, "what it is tied to after a cut")
	await run(0.5)
	under(drop.get_point(0.0).distance_to(far.get_point(1.0)), 0.001, "the gap")

	world.restore_state(state)
	await run(0.5)
	near(knot.get_force().y, -10.1 * G, 1.0, "the pull after a checkpoint")
	knot.break_force = 50.0
	await run(0.5)
	same(releases.size(), 1, "the number of releases")
	near(drop.get_velocity(0.0).y, -G / 2.0, 0.3, "the speed of the fall")


func test_a_tie_lets_go_of_a_freed_cable() -> void:
	var knot := pendant()
	await run(0.2)
	knot.other_cable.free()
	await run(0.2)
	same([knot.is_holding(), knot.get_force()], [false, Vector3.ZERO], "the tie")


func test_a_net_catches_a_crate() -> void:
	var web := net(BightNet.Pins.EDGES)
	var body := crate(30.0, Vector3(0.1, 1.0, 0), 0.7)
	await run(3.0)
	same([web.get_rows().size(), web.get_columns().size()], [6, 6], "the cables")
	near(body.position.y, 0.3, 0.08, "the crate's height")
	var crossing := web.get_rows()[2].get_point(1.2)
	under(crossing.distance_to(web.get_columns()[3].get_point(0.8)), 0.002, "the gap at a knot")


func test_a_net_hangs_from_its_top_and_is_woven_afresh() -> void:
	var web := net(BightNet.Pins.TOP)
	web.rotation.x = PI / 2.0
	await run(1.0)
	near(web.get_rows()[5].get_point(0.8).y, -1.0, 0.01, "the height of the last row")
	web.meshes = Vector2i(2, 3)
	await run(0.2)
	same(world.get_cables().size(), 7, "the number of cables")


func test_a_plugs_body_rests_on_the_floor_and_still_seats() -> void:
	ground()
	var lead := rope([Vector3(-1, 0.2, 0), Vector3(0, 0.2, 0)])
	var plug: BightPlug = fix(BightPlug.new(), lead, END, self, Vector3.ZERO)
	plug.body_radius = 0.04
	await run(1.5)
	near(lead.get_point(0.925).y, 0.04, 0.003, "the height of the plug's middle")
	near(lead.get_point(0.0).y, 0.01, 0.003, "the height of the cable's other end")
	same(world.pick(Vector3(-0.07, 1, 0), Vector3.DOWN).cable, lead, "what a ray hits")
	world.restore_state(world.save_state())

	lead.pin_start = true # Or the socket flings it forward, and the plug comes down on it.
	var socket := BightSocket.new()
	socket.rotation.y = -PI / 2.0
	socket.position = lead.get_point(0.0) + Vector3(0.98, 0.09, 0)
	add_child(socket)
	await run(1.0)
	same(plug.socket, socket, "the socket")
	socket.free()
	await run(1.0)
	near(lead.get_point(0.925).y, 0.04, 0.005, "its height once it is free again")


func test_a_plugs_body_meets_other_cables_and_not_its_own() -> void:
	ground()
	# The radius and the length of the body, and the cable's segment length.
	var plugs := [[0.04, 0.15, 0.05], [0.02, 0.2, 0.03], [0.1, 0.15, 0.3], [0.03, 0.3, 0.25]]
	for sizes: Array in plugs:
		var lead := rope([Vector3(-1, sizes[0], 0), Vector3(0, sizes[0], 0)])
		lead.segment_length = sizes[2]
		lead.material.damping = 3.0
		var plug: BightPlug = fix(BightPlug.new(), lead, END, self, Vector3.ZERO)
		plug.body_radius = sizes[0]
		plug.body_length = sizes[1]
		await run(1.5)
		check(lead.is_asleep(), "a lead with a body of %s sleeps" % [sizes])
		near(stretch(lead), 0.0, 0.002, "its stretch")

		var across := rope([Vector3(-0.03, 0.25, -0.5), Vector3(-0.03, 0.25, 0.5)])
		var touches := listen(across.touched)
		await run(0.7)
		over(bounds(across).end.y, 1.8 * sizes[0], "the top of a rope that lies over it")
		var is_lead := func(touch: Array) -> bool: return (touch[0] as BightContact).other == lead
		check(touches.any(is_lead), "the rope is told that it touched the lead")
		var beside := Vector3(-0.08, 1, 0.7 * sizes[0])
		same(world.pick(beside, Vector3.DOWN).cable, lead, "what a ray at the body hits")
		lead.free()
		across.free()
