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
