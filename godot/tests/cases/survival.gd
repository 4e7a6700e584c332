extends "../case.gd"
# What games do to their nodes.


func swinging(parent: Node = self) -> BightCable:
	var cable := rope([Vector3.ZERO, Vector3(2, 0, 0)], parent)
	cable.pin_start = true
	return cable


func branch() -> Node3D:
	var node := Node3D.new()
	add_child(node)
	return node


# The state after a second, of which the middle is `interlude`.
func state_after(interlude: Callable) -> int:
	var cable := swinging()
	await run(0.5)
	await interlude.call(cable)
	await run(0.5)
	var state := world.get_state_hash()
	cable.free()
	return state


func test_pauses_stalls_and_reparenting_change_nothing() -> void:
	var pause := func(_cable: BightCable) -> void:
		get_tree().paused = true
		await run(10.0)
		get_tree().paused = false
	var halt := func(_cable: BightCable) -> void:
		Engine.time_scale = 0.0
		await run(0.2)
		Engine.time_scale = 1.0
		await get_tree().process_frame
	var stall := func(_cable: BightCable) -> void: OS.delay_msec(2000)
	var tint := func(tinted: BightCable) -> void: tinted.material.albedo = Color.RED

	var unbroken := await state_after(func(_cable: BightCable) -> void: pass)
	same(await state_after(pause), unbroken, "the state after a pause")
	same(await state_after(stall), unbroken, "the state after a stall")
	same(await state_after(tint), unbroken, "the state after a change of look")

	var cable := swinging()
	await run(0.5)
	var speed := cable.get_velocity(2.0)
	cable.reparent(branch())
	same(cable.get_velocity(2.0), speed, "the speed after reparenting")
	await halt.call(cable)
	await run(0.5)
	under(cable.get_point(0.0).length(), 1e-4, "the pin's gap")


func test_the_frame_rate_changes_nothing() -> void:
	var states := [30, 144, 360].map(func(fps: int) -> String: return probe("swing", fps))
	check(str(states[0]).is_valid_int(), "the probe gives a hash")
	same(states, [states[0], states[0], states[0]], "the states")


func test_drawn_ends_stay_on_their_nodes_between_slow_ticks() -> void:
	var gaps := probe("drawn_gap", 144).split_floats(" ")
	under(gaps[0], 0.001, "the worst drawn gap at an anchor at 10 m/s")
	under(gaps[1], 0.001, "the worst drawn gap at a swinging crate")


func test_a_teleported_scene_takes_its_cable_and_load_along() -> void:
	var room := branch()
	var cable := hanging(Vector3(0, 2, 0), 2.0, room)
	var body := crate(50.0, Vector3(0, -0.25, 0), 0.5, room)
	var hook := attach(cable, END, body, Vector3(0, 0.25, 0))
	solid(StaticBody3D.new(), box(Vector3(1, 20, 20)), Vector3(50, 0, 0))
	await run(0.5)

	var go := func(time: float) -> void:
		if time < 0.02:
			room.position.x = 100.0
			room.rotation.y = 1.0
	await run(1.0, go)
	check(hook.is_holding(), "the hook holds")
	under(body.global_position.distance_to(Vector3(100, -0.25, 0)), 0.01, "the load's error")
	under(bounds(cable).size.x, 0.01, "the cable's width")


func test_an_end_teleported_out_of_reach_lets_go() -> void:
	var cable := hanging(Vector3.ZERO, 2.0)
	var hook := attach(cable, END, self, Vector3(0, -2, 0))
	var releases := listen(hook.released)
	await run(0.2)
	hook.position.x = 50.0
	await run(0.2)
	same(releases.size(), 1, "the number of releases")
	under(bounds(cable).size.x, 0.01, "the cable's width")


func test_a_teleported_wall_does_not_sweep_the_cable_away() -> void:
	var cable := hanging(Vector3.ZERO, 2.0)
	var wall := solid(StaticBody3D.new(), box(Vector3.ONE), Vector3(-5, -1.5, 0))
	await run(0.2)
	wall.position.x = 5.0
	await run(0.2)
	under(bounds(cable).size.x, 0.001, "the cable's width")


func test_an_attachment_may_move_to_another_body() -> void:
	var cable := hanging(Vector3(0, 2, 0), 2.0)
	var hook := attach(cable, END, self)
	await run(0.2)
	var body := crate(10.0, Vector3(0, -0.25, 0))
	hook.reparent(body)
	await run(1.0)
	near(body.position.y, -0.25, 0.01, "the load's height")
	body.reparent(branch())
	await run(1.0)
	near(body.position.y, -0.25, 0.01, "its height under a new parent")


func test_anything_may_be_freed_from_a_signal_in_mid_tick() -> void:
	for victim in 4:
		var cable := hanging(Vector3(0, 1, 0), 1.0)
		cable.material.break_tension = 50.0
		var other := hanging(Vector3(3, 1, 0), 1.0)
		other.material = cable.material
		var bodies: Array[RigidBody3D] = [crate(50.0, Vector3.ZERO), crate(50.0, Vector3(3, 0, 0))]
		var hook := attach(cable, END, bodies[0])
		attach(other, END, bodies[1])

		var nodes: Array[Node] = [other, bodies[0], bodies[1], hook]
		var id := nodes[victim].get_instance_id()
		var strike := func(_along: float, far_part: BightCable) -> void:
			instance_from_id(id).free()
			far_part.free()
		cable.broke.connect(strike, CONNECT_ONE_SHOT)
		await run(0.5)
		check(not is_instance_id_valid(id), "victim %d was freed" % victim)
		for survivor in world.get_cables():
			check(bounds(survivor).is_finite(), "the survivors are finite")
		for node in get_children():
			node.free()


func test_fixtures_let_go_of_a_freed_cable() -> void:
	var cable := swinging()
	var hand := grip(cable, 1.0, 100.0)
	var releases := listen(hand.released)
	await run(0.1)
	cable.queue_free()
	await run(0.1)
	same([releases.size(), hand.cable, hand.get_force()], [1, null, Vector3.ZERO], "the grip")
	same(world.get_cables().size(), 0, "the number of cables")


func test_a_cable_taken_out_of_the_tree_is_laid_afresh_on_its_return() -> void:
	var cable := swinging()
	var lamp := weigh(cable, END, 1.0)
	await run(0.5)
	remove_child(cable)
	await run(0.1)
	same(world.get_cables().size(), 0, "the number of cables")
	add_child(cable)
	await tick()
	under(lamp.position.distance_to(Vector3(2, 0, 0)), 0.01, "the lamp's distance from its start")


func test_a_duplicate_is_one_more_cable() -> void:
	var cable := hanging(Vector3.ZERO, 1.0)
	await run(0.1)
	var twin: BightCable = cable.duplicate()
	twin.position.x = 1.0
	add_child(twin)
	await run(0.5)
	same(twin.get_child_count(true), cable.get_child_count(true), "the number of hidden children")
	under(twin.get_point(1.0).distance_to(Vector3(1, -1, 0)), 0.001, "the twin's error")


func test_a_scene_plays_the_same_after_any_other() -> void:
	var states: Array[int] = []
	for scene: String in ["pile", "hanging_crate", "pile"]:
		get_tree().change_scene_to_file("res://addons/bight/examples/%s.tscn" % scene)
		await get_tree().scene_changed
		await run(0.5)
		states.append(world.get_state_hash())
	get_tree().unload_current_scene()
	same(states[2], states[0], "the state the second time")
	check(states[1] != states[0], "the scenes differ")


func test_each_world_has_its_own_cables_and_bodies() -> void:
	ground()
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	add_child(viewport)
	var here := rope([Vector3(0, 0.1, 0), Vector3(1, 0.1, 0)])
	var there := rope([Vector3(0, 0.1, 0), Vector3(1, 0.1, 0)], viewport)
	await run(1.0)
	near(here.get_point(0.5).y, 0.01, 0.003, "the height on the ground")
	under(there.get_point(0.5).y, -4.0, "the height in the empty world")
	same(world.get_cables(), [here], "this world's cables")


func test_a_copy_of_a_world_has_its_own_cables() -> void:
	var views: Array[SubViewport] = [SubViewport.new(), SubViewport.new()]
	views[0].world_3d = World3D.new()
	add_child(views[0])
	var first := swinging(views[0])
	views[1].world_3d = views[0].world_3d.duplicate()
	add_child(views[1])
	var second := swinging(views[1])
	await run(0.1)
	same(BightWorld.of(first).get_cables(), [first], "the first world's cables")
	same(BightWorld.of(second).get_cables(), [second], "the second world's cables")


func test_cables_go_on_when_their_world_is_replaced() -> void:
	var changes: Array[Callable] = [
		func(view: Viewport) -> void: view.own_world_3d = true,
		func(view: Viewport) -> void: view.world_3d = World3D.new(),
	]
	for change in changes:
		var view := SubViewport.new()
		var first_world := World3D.new()
		view.world_3d = first_world
		add_child(view)
		solid(StaticBody3D.new(), box(Vector3(9, 1, 9)), Vector3(0, -3.5, 0), view)
		var falling := rope([Vector3(0, 0, 2), Vector3(1, 0, 2)], view)
		var body := crate(10.0, Vector3(0, -0.25, 0), 0.5, view)
		var hook := attach(hanging(Vector3.UP, 1.0, view), END, body, Vector3(0, 0.25, 0))
		await run(0.5)
		var place := falling.get_point(0.5)
		change.call(view)
		under(falling.get_point(0.5).distance_to(place), 1e-4, "the jump at the change")
		await run(1.5)
		near(falling.get_point(0.5).y, -2.99, 0.003, "the height on the floor")
		near(hook.get_force().y, 10.0 * G, 3.0, "the pull on the crate")
		view.free()


func test_a_disabled_level_stands_still_and_goes_on() -> void:
	var level := branch()
	solid(StaticBody3D.new(), box(Vector3(9, 1, 9)), Vector3(0, -3.5, 0), level)
	var lying := rope([Vector3(0, -2.98, 2), Vector3(1, -2.98, 2)], level)
	var falling := rope([Vector3(0, 0, 3), Vector3(1, 0, 3)], level)
	var body := crate(10.0, Vector3(0, -0.25, 0), 0.5, level)
	var hook := attach(hanging(Vector3.UP, 1.0, level), END, body, Vector3(0, 0.25, 0))
	await run(0.5)

	var place := falling.get_point(0.5)
	var velocity := falling.get_velocity(0.5)
	level.process_mode = PROCESS_MODE_DISABLED
	var passer := rope([Vector3(0.5, 0, 2.5), Vector3(0.5, 0, 3.5)])
	await run(1.5)
	under(falling.get_point(0.5).distance_to(place), 1e-4, "how far a disabled cable moved")
	under(passer.get_point(0.5).y, -9.0, "the height of a cable that fell across it")

	level.process_mode = PROCESS_MODE_INHERIT
	under(falling.get_velocity(0.5).distance_to(velocity), 1e-4, "the change in its velocity")
	await run(1.0)
	near(bounds(lying).position.y, -2.99, 0.003, "the height on the floor")
	near(hook.get_force().y, 10.0 * G, 3.0, "the pull on the crate")


func test_slow_motion_makes_no_teleport_of_an_ordinary_move() -> void:
	var cable := rope([Vector3.ZERO, Vector3(0, -2, 0)])
	var hand := attach(cable, START, self)
	await run(0.1)
	Engine.time_scale = 0.02
	await tick()
	hand.position.x = 0.1
	await run(0.05)
	under(gap(hand), 1e-3, "the gap at the hand")
	under(cable.get_point(2.0).x, 0.02, "how far the other end came along")


func test_the_force_is_read_while_a_hold_is_made_anew() -> void:
	var cable := hanging(Vector3(0, 2, 0), 2.0)
	var hook := attach(cable, END, crate(80.0, Vector3(0, -0.25, 0)), Vector3(0, 0.25, 0))
	var changes: Array[Callable] = [
		func() -> void: hook.hold(cable, 1.999),
		func() -> void: hook.along = 1.998,
		func() -> void: hook.position.y += 0.001,
		func() -> void: cable.material.friction = 0.3,
	]
	for change in changes:
		await run(1.0)
		change.call()
		cable.get_length()
		near(hook.get_force().y, 80.0 * G, 10.0, "the pull")
	hook.release()
	same(hook.get_force(), Vector3.ZERO, "the pull once let go")
