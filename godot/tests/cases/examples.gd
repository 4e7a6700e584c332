extends "../case.gd"
# The example scenes, played with the mouse and the keyboard.


func play(example: String) -> Node:
	var packed: PackedScene = load("res://addons/bight/examples/%s.tscn" % example)
	var scene := packed.instantiate()
	get_window().size = Vector2i(1280, 720)
	add_child(scene)
	return scene


func on_screen(point: Vector3) -> Vector2:
	return get_viewport().get_camera_3d().unproject_position(point)


func click(button: MouseButton, pressed: bool, point: Vector3) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = pressed
	event.position = on_screen(point)
	get_viewport().push_input(event)


func drag(from: Vector3, to: Vector3) -> void:
	click(MOUSE_BUTTON_LEFT, true, from)
	var move := func(time: float) -> void:
		var event := InputEventMouseMotion.new()
		event.position = on_screen(from.lerp(to, minf(time, 1.0)))
		get_viewport().push_input(event)
	await run(1.5, move)
	click(MOUSE_BUTTON_LEFT, false, to)
	await run(0.5)


func test_the_crate_swings_until_its_rope_is_cut() -> void:
	var scene := play("hanging_crate")
	var body: RigidBody3D = scene.get_node("Crate")
	await run(1.5)
	under(body.position.x, -0.8, "how far the crate swings")
	click(MOUSE_BUTTON_RIGHT, true, (scene.get_node("Rope") as BightCable).get_point(1.0))
	await run(2.0)
	near(body.position.y, 0.3, 0.05, "the crate's height after the cut")


func test_the_crane_lifts_its_crate() -> void:
	var body: RigidBody3D = play("winch").get_node("Crate")
	Input.action_press(&"ui_up")
	await run(4.0)
	Input.action_release(&"ui_up")
	near(body.position.y, 1.9, 0.3, "the crate's height")


func test_plugs_are_carried_to_their_sockets() -> void:
	var scene := play("plug_and_socket")
	var readout: Label3D = scene.get_node("Readout")
	var lead: BightCable = scene.get_node("RedCable")
	var other: BightCable = scene.get_node("BlueCable")
	var mouth := (scene.get_node("RedSocket") as Node3D).position + Vector3.LEFT * 0.1
	await run(1.0)
	await drag(other.get_point(INF), mouth)
	same(readout.text, "The blue plug does not fit there", "the readout")
	await run(2.0)
	await drag(lead.get_point(INF), mouth)
	same(readout.text, "The red plug is in", "the readout")


func test_the_pile_comes_to_rest() -> void:
	play("pile")
	await run(40.0)
	same(world.get_stats()["awake_points"], 0, "the number of points awake")


func test_one_rope_alone_does_not_hold_the_falling_crate() -> void:
	var scene := play("breaking")
	var breaks := listen((scene.get_node("RightRope") as BightCable).broke)
	await run(2.0)
	same(breaks.size(), 0, "the number of breaks while the ropes share the load")
	click(MOUSE_BUTTON_RIGHT, true, (scene.get_node("LeftRope") as BightCable).get_point(0.5))
	await run(2.0)
	same(breaks.size(), 1, "the number of breaks after a cut")


func key(code: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.physical_keycode = code
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func press(code: Key, seconds: float) -> void:
	key(code, true)
	await run(seconds)
	key(code, false)


func test_the_tackle_lifts_its_crate_with_half_its_weight() -> void:
	var scene := play("tackle")
	Input.action_press(&"ui_up")
	await run(2.5)
	Input.action_release(&"ui_up")
	await run(2.0)
	near((scene.get_node("Crate") as Node3D).position.y, 1.3, 0.15, "the crate's height")
	near((scene.get_node("Winch") as BightWinch).get_force().length(), 25.0 * G, 30.0, "the pull")


func test_the_weathers_net_holds_its_crate() -> void:
	var scene := play("weather")
	await run(3.0)
	near((scene.get_node("Crate") as Node3D).position.y, 1.2, 0.35, "the crate's height")
	near((scene.get_node("Float") as BightCable).get_point(1.5).y, 0.5, 0.03, "the float's height")
	over((scene.get_node("RisingChain") as BightCable).get_point(INF).y, 0.9, "the rising end")

	var blast := InputEventAction.new()
	blast.action = &"ui_accept"
	blast.pressed = true
	get_viewport().push_input(blast)
	await run(0.1)
	over((scene.get_node("Chain") as BightCable).get_velocity(1.5).y, 1.0, "the chain's speed")


func test_the_hero_crosses_the_bridge_and_rides_the_zip_line() -> void:
	var hero: CharacterBody3D = play("adventure").get_node("Hero")
	await run(1.0)
	await press(KEY_W, 3.4)
	under(hero.position.distance_to(Vector3(0, 0.9, -11.5)), 0.8, "its distance from the far side")
	hero.position = Vector3(0, 0.9, -15.0)
	await press(KEY_E, 0.1)
	await press(KEY_W, 1.0)
	await run(6.0)
	under(hero.position.z, -33.0, "how far it rode")
	over(hero.position.y, -3.3, "its height")


func test_the_hero_walks_the_tightrope_and_grapples_the_gantry() -> void:
	var hero: CharacterBody3D = play("adventure").get_node("Hero")
	hero.position = Vector3(-4, 0.9, -1)
	await run(0.5)
	await press(KEY_W, 2.8)
	under(hero.position.distance_to(Vector3(-4, 0.9, -11.6)), 1.0, "its distance from the far side")

	hero.position = Vector3(3.2, 0.9, -1.5)
	var head: Node3D = hero.get_node("Head")
	head.look_at(Vector3(3.2, 7, -6))
	await tick()
	click(MOUSE_BUTTON_LEFT, true, Vector3(4, 7, -6))
	await press(KEY_Q, 1.5)
	check((hero.get_node("Character") as BightCharacter).is_hanging(), "it hangs")
	over(hero.position.y, 1.5, "the height that it reels itself to")
	await press(KEY_ESCAPE, 0.1)


func test_the_hero_climbs_the_rope_and_is_held_by_the_leash() -> void:
	var scene := play("adventure")
	var hero: CharacterBody3D = scene.get_node("Hero")
	var leash: BightCable = scene.get_node("Leash")
	await run(0.2)
	hero.position = leash.get_point(INF) * Vector3(1, 0, 1) + Vector3(0.6, 0.9, 0)
	await press(KEY_E, 0.2)
	await press(KEY_D, 2.5)
	near(hero.position.distance_to(leash.position), leash.length, 0.4, "its distance from the post")

	await press(KEY_SPACE, 0.1)
	hero.velocity = Vector3.ZERO
	var foot := (scene.get_node("ClimbingRope") as BightCable).get_point(INF)
	hero.position = foot + Vector3(0.45, 1.0, 0)
	await press(KEY_E, 0.3)
	var height := hero.position.y
	await press(KEY_Q, 1.5)
	near(hero.position.y - height, 2.25, 0.3, "how far it climbs")


func test_the_coils_rope_twists_and_its_wire_stays_bent() -> void:
	var scene := play("coils")
	var wire: BightCable = scene.get_node("Wire")
	Input.action_press(&"ui_right")
	await run(0.5)
	Input.action_release(&"ui_right")
	await drag(wire.get_point(0.75), Vector3(0.3, 1.4, 0))
	near(absf((scene.get_node("Rope") as BightCable).get_twist()), 3.0, 0.2, "the twist")
	over(wire.get_point(INF).y, 1.0, "the height of the wire's tip")
	near((scene.get_node("Cord/Handset") as Node3D).position.y, -0.73, 0.08, "the handset")


func test_the_2d_hero_crosses_its_bridge_and_climbs_the_vine() -> void:
	var hero: CharacterBody2D = play("bridge_2d").get_node("Hero")
	await run(1.0)
	Input.action_press(&"ui_right")
	await run(4.0)
	Input.action_release(&"ui_right")
	over(hero.position.x, 330.0, "how far it came")
	near(hero.position.y, -30.0, 1.0, "its height")

	hero.position = Vector2(10, -90)
	Input.action_press(&"ui_up")
	await run(1.5)
	Input.action_release(&"ui_up")
	near(hero.position.y, -260.0, 30.0, "the height that it climbs to")
