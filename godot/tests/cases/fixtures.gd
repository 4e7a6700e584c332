extends "../case.gd"
# Grips, winches, plugs and sockets.

var cable: BightCable
var plug: BightPlug


# A lead of 2 m that hangs from the origin.
func make_lead() -> void:
	cable = hanging(Vector3.ZERO, 2.0)
	cable.material.damping = 2.0
	plug = fix(BightPlug.new(), cable, END, self, Vector3.ZERO)
	plug.key = &"red"


# It faces the origin's side.
func make_socket(key: StringName, at: Vector3) -> BightSocket:
	var socket := BightSocket.new()
	socket.key = key
	socket.position = at
	socket.rotation.y = -PI / 2.0
	add_child(socket, true)
	return socket


func carry_plug(to: Vector3) -> void:
	var hand := grip(cable, INF, 200.0)
	var from := hand.position
	await run(1.0, func(time: float) -> void: hand.position = from.lerp(to, time))
	await run(0.3)
	hand.free()
	await run(1.0)


func test_a_grip_lifts_what_it_is_strong_enough_for() -> void:
	var hands: Array[BightGrip] = []
	ground()
	for strength: float in [50.0, 200.0]:
		var line := rope([Vector3(strength / 50.0, 1, 0), Vector3(strength / 50.0, 0.02, 0)])
		weigh(line, END, 10.0)
		hands.append(grip(line, 0.0, strength))
		hands[-1].position.y = 2.0
	await run(6.0)
	near(hands[0].get_cable_point().y, 1.0, 0.02, "the height that 50 N reaches")
	near(hands[0].get_force().y, -50.0, 1.0, "the pull on the weak grip")
	near(hands[1].get_cable_point().y, 2.0, 0.02, "the height that 200 N reaches")
	near(hands[1].get_tension(), 99.0, 2.0, "the tension at the strong grip")


func test_a_grip_finds_the_nearest_cable_in_reach() -> void:
	make_lead()
	hanging(Vector3(0.5, 0, 0), 2.0)
	var hand := BightGrip.new()
	hand.position = Vector3(0.2, -1.3, 0)
	add_child(hand)
	var outside := BightGrip.new()
	check(not outside.hold_nearest(100.0), "a grip outside the tree reaches nothing")
	outside.free()
	check(not hand.hold_nearest(0.1), "nothing is within 0.1 m")
	check(not hand.hold_nearest(1.0, 2), "nothing is in layer 2")
	check(hand.hold_nearest(1.0), "something is within 1 m")
	same(hand.cable, cable, "the cable held")
	near(hand.get_along(), 1.3, 1e-4, "the place held")


func test_a_matching_plug_is_drawn_in_and_stays() -> void:
	make_lead()
	var socket := make_socket(&"red", Vector3(1.2, -1, 0))
	var heard: Array[Array] = [listen(socket.plugged), listen(plug.plugged)]
	await carry_plug(Vector3(1.05, -1, 0))
	same(heard, [[[plug]], [[socket]]], "the signals")
	same([socket.get_plug(), plug.socket], [plug, socket], "the pair")
	under(cable.get_point(INF).distance_to(socket.position), 0.001, "the tip's gap")
	check(plug.global_transform.is_equal_approx(socket.global_transform), "the plug sits square")
	under(cable.get_point(1.85).distance_to(Vector3(1.05, -1, 0)), 0.01, "the tail's gap")

	var leavings := listen(socket.unplugged)
	plug.unplug()
	await run(1.5)
	same([leavings.size(), plug.socket], [1, null], "after unplugging, the signals and socket")
	over(plug.position.distance_to(socket.position), 0.5, "the distance it fell")


func test_a_socket_in_a_wall_takes_a_plug() -> void:
	make_lead()
	solid(StaticBody3D.new(), box(Vector3(1, 4, 4)), Vector3(1.7, -1, 0))
	var socket := make_socket(&"", Vector3(1.2, -1, 0))
	await carry_plug(Vector3(1.05, -1, 0))
	await run(8.0)
	same(socket.get_plug(), plug, "the plug")
	under(socket._pull.length(), 5.0, "the pull on the socket")
	check(cable.is_asleep(), "the cable comes to rest")


func test_an_attachment_on_a_wall_fetches_a_cable_without_fighting_the_wall() -> void:
	make_lead()
	solid(StaticBody3D.new(), box(Vector3(1, 4, 4)), Vector3(0.8, -1, 0))
	await run(0.2)
	var hook := attach(cable, END, self, Vector3(0.3, -1.8, 0))
	await run(2.0)
	under(gap(hook), 0.001, "the gap")
	under(hook.get_force().length(), 5.0, "the pull")


func test_a_wrong_socket_says_so_once() -> void:
	make_lead()
	var socket := make_socket(&"blue", Vector3(1.2, -1, 0))
	var heard: Array[Array] = [listen(socket.refused), listen(plug.refused)]
	await carry_plug(Vector3(1.1, -1, 0))
	same(heard, [[[plug]], [[socket]]], "the signals")
	same(socket.get_plug(), null, "the plug")


func test_a_plug_that_does_not_reach_does_not_seat() -> void:
	make_lead()
	var socket := make_socket(&"red", Vector3(2.1, 0, 0))
	await carry_plug(socket.position)
	same(socket.get_plug(), null, "the plug")
	under(stretch(cable), 0.002, "the stretch")


func test_a_plug_may_start_seated_and_be_pulled_out() -> void:
	make_lead()
	var socket := make_socket(&"red", Vector3(1.2, -1, 0))
	socket.pull_out_force = 80.0
	plug.socket = socket
	under(cable.get_point(INF).distance_to(socket.position), 0.001, "the tip's gap as laid")
	near(cable.get_length(), 2.0, 0.001, "the length as laid")
	var hand := grip(cable, 1.7, 40.0)
	await run(0.5)
	hand.position += Vector3(-1, 0, 0)
	await run(1.0)
	same(plug.socket, socket, "the socket under 40 N")
	hand.max_force = 160.0
	await run(1.0)
	same(plug.socket, null, "the socket under 160 N")


func test_the_jolt_of_seating_does_not_unplug() -> void:
	make_lead()
	cable.material.mass_per_metre = 5.0
	cable.material.bend_stiffness = 0.8
	var socket := make_socket(&"red", Vector3(1.2, -1, 0))
	socket.pull_out_force = 110.0
	var leavings := listen(socket.unplugged)
	var hand := grip(cable, INF, 500.0)
	var fling := func(_time: float) -> void:
		hand.position = hand.position.move_toward(socket.position, 3.0 / 60.0)
		if plug.socket != null:
			hand.release()
	await run(2.5, fling)
	same([plug.socket, leavings], [socket, []], "the socket, and its signals")


func test_either_side_of_a_seated_pair_may_be_freed() -> void:
	for victim: String in ["socket", "plug", "cable"]:
		make_lead()
		var socket := make_socket(&"red", Vector3(1.2, -1, 0))
		plug.socket = socket
		await run(0.2)
		var nodes: Dictionary[String, Node] = {"socket": socket, "plug": plug, "cable": cable}
		nodes[victim].free()
		await run(1.0)
		check(victim == "socket" or socket.get_plug() == null, "the socket is empty")
		check(victim == "plug" or plug.socket == null, "the plug is out")
		check(victim == "cable" or cable.get_point(INF).y < -1.4, "the end falls")
		for node in get_children():
			node.free()


func test_a_winch_stalls_against_a_fixed_end() -> void:
	cable = rope([Vector3.ZERO, Vector3(1, -0.3, 0), Vector3(2, 0, 0)])
	cable.material.give = 10.0
	cable.pin_start = true
	var winch: BightWinch = fix(BightWinch.new(), cable, END, self, Vector3(2, 0, 0))
	winch.stall_force = 400.0
	winch.speed = -0.2
	var stalls := listen(winch.stalled)
	await run(4.0)
	same(stalls.size(), 1, "the number of stalls")
	near(winch.get_force().length(), 400.0, 30.0, "the pull")


func test_a_clamp_holds_a_rod_out_and_turns_it() -> void:
	var rod := rope([Vector3.ZERO, Vector3(1, 0, 0)])
	rod.material.bend_stiffness = 5.0
	rod.material.damping = 5.0
	var vice := fix(BightClamp.new(), rod, START, self, Vector3.ZERO)
	await run(2.0)
	near(rod.get_point(INF).y, -0.1 * G / (8.0 * 5.0), 0.003, "the droop of a cantilever")
	await run(3.0, func(time: float) -> void: vice.rotation.y = minf(time, PI / 2.0))
	near(rod.get_point(INF).z, -1.0, 0.01, "where the tip points")


func test_a_twisted_rod_turns_the_body_that_hangs_from_it() -> void:
	var rod := rope([Vector3.ZERO, Vector3.DOWN])
	rod.material.bend_stiffness = 1.0
	rod.material.twist_stiffness = 0.75
	var top := fix(BightClamp.new(), rod, START, self, Vector3.ZERO)
	var body := crate(5.0, Vector3(0, -1.2, 0), 0.3)
	body.angular_damp = 5.0
	body.can_sleep = false
	fix(BightClamp.new(), rod, END, body, Vector3(0, 0.2, 0))
	await run(4.0, func(time: float) -> void: top.rotation.y = minf(time, 1.0))
	near(body.rotation.y, 1.0, 0.03, "the body's turn")


func test_a_winch_lifts_a_load_just_under_its_stall_force_and_not_one_over_it() -> void:
	ground()
	for share: float in [0.85, 1.2]:
		cable = rope([Vector3(0, 4, 0), Vector3(0, 0.5, 0)])
		cable.material.give = 0.2
		var body := crate(100.0, Vector3(0, 0.25, 0))
		attach(cable, END, body, Vector3(0, 0.25, 0))
		var winch: BightWinch = fix(BightWinch.new(), cable, START, self, Vector3(0, 4, 0))
		winch.stall_force = 100.0 * G / share
		winch.speed = -0.5
		await run(4.0)
		near(body.linear_velocity.y, 0.5 if share < 1.0 else 0.0, 0.1, "the speed at %s" % share)
		same(body.position.y > 0.4, share < 1.0, "whether it is lifted at %s" % share)
		cable.free()
		body.free()
