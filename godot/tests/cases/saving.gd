extends "../knot.gd"
# Checkpoints.

var winch: BightWinch
var body: RigidBody3D
var plug: BightPlug
var socket: BightSocket


func test_a_swinging_knot_goes_on_the_same_in_a_new_process() -> void:
	make_knot()
	await swing(1.0)
	var file := FileAccess.create_temp(FileAccess.WRITE, "bight_state")
	file.store_buffer(world.save_state())
	file.flush()
	await swing(10.0)
	same(probe("resume", 60, [file.get_path_absolute()]), str(world.get_state_hash()), "the state")


func test_restoring_undoes_a_cut_and_a_release() -> void:
	make_knot()
	await swing(0.5)
	var state := world.save_state()
	await swing(0.5)
	var unbroken := world.get_state_hash()

	cable.cut(0.4)
	hand.release()
	await run(0.5)
	same(world.restore_state(state), OK, "the result")
	same([world.get_cables(), hand.cable], [[cable], cable], "the cables, and what the grip holds")
	await swing(0.5)
	same(world.get_state_hash(), unbroken, "the state")


func test_restoring_brings_back_a_piece_that_was_freed() -> void:
	make_knot()
	await swing(0.2)
	var piece := cable.cut(0.4)
	var length := piece.get_length()
	var state := world.save_state()
	piece.free()
	await run(0.2)
	world.restore_state(state)
	await swing(0.2)
	same(world.get_cables().size(), 2, "the number of cables")
	near(hand.cable.get_length(), length, 1e-9, "the length of what the grip holds")


func test_restoring_brings_back_bodies_plugs_and_winches() -> void:
	_make_hoist_and_lead()
	plug.socket = socket
	winch.speed = -0.5
	await run(1.0)

	var state := world.save_state()
	await run(1.0)
	var reached := body.position
	plug.unplug()
	winch.speed = 1.0
	await run(1.0)

	var signals := listen(socket.plugged)
	world.restore_state(state)
	await run(1.0)
	under(body.position.distance_to(reached), 0.001, "the load's error")
	same([plug.socket, socket.get_plug(), signals], [socket, plug, []], "the plug and socket")
	under(plug.cable.get_point(INF).distance_to(socket.position), 0.001, "the tip's gap")


# It was saved half a second after the knot was cut, the plug seated and the winch started.
func test_the_sample_of_version_1_opens_and_plays_on() -> void:
	make_knot()
	_make_hoist_and_lead()
	await tick()
	same(world.restore_state(FileAccess.get_file_as_bytes("res://state-1.bin")), OK, "the result")
	same(world.get_cables().size(), 4, "the number of cables")
	near(cable.get_length(), 0.4, 1e-6, "the length of the cut knot")
	same(hand.cable, get_node("%sPiece" % cable.name), "what the grip holds")
	same(socket.get_plug(), plug, "what the socket holds")
	near(winch.cable.get_length(), 2.5583, 0.001, "the length on the winch")

	var height := body.position.y
	await run(0.5)
	near(body.position.y - height, 0.25, 0.02, "the load's rise")


func test_a_state_restores_into_a_scene_that_has_changed() -> void:
	make_knot()
	await swing(0.2)
	var state := world.save_state()
	var end := cable.get_point(INF)
	hand.free()
	get_node("StaticBody3D").free()
	var newcomer := hanging(Vector3(5, 0, 0), 1.0)
	await run(0.2)

	same(world.restore_state(state), OK, "the result")
	same(cable.get_point(INF), end, "the end")
	await run(2.0)
	under(bounds(cable).position.y, -1.0, "the lowest point, with neither grip nor floor")
	near(newcomer.get_point(INF).y, -1.0, 0.001, "the newcomer's end")


func test_a_bad_state_is_refused_and_changes_nothing() -> void:
	make_knot()
	await swing(0.2)
	var good := world.save_state()
	var flipped := good.duplicate()
	flipped[200] ^= 1
	var later := good.duplicate()
	later[10] += 1
	await swing(0.2)
	var before := world.get_state_hash()

	var bad: Dictionary[PackedByteArray, String] = {
		PackedByteArray(): "not from BightWorld",
		"a saved game of some other kind".to_utf8_buffer(): "not from BightWorld",
		good.slice(0, 300): "damaged or cut short",
		flipped: "damaged or cut short",
		later: "later version",
	}
	for state in bad:
		check(world.restore_state(state) != OK, "a state that is %s is refused" % bad[state])
		complained(bad[state])
	same(world.get_state_hash(), before, "the state")


func test_a_frame_plays_on_the_same_again_and_again() -> void:
	make_knot()
	await swing(0.5)
	var frame := world.save_frame()
	var end := cable.get_point(INF)
	await swing(0.5)
	var later := world.save_frame()
	var reached := world.get_state_hash()
	var edition := world._solver.edition

	for _again in 2:
		same(world.restore_frame(frame), OK, "the result")
		var drawn := world._solver.drawn_position(cable._handle, cable.get_length(), 0.5)
		under(drawn.distance_to(end), 1e-5, "the drawn end's error")
		await swing(0.5)
		same(world.get_state_hash(), reached, "the state")
	world.restore_frame(frame)
	world.restore_frame(later)
	same(world.get_state_hash(), reached, "the state after going forward")
	same(world._solver.edition, edition, "the edition, since no node was matched anew")


func test_a_frame_undoes_a_cut_a_release_and_new_names() -> void:
	make_knot()
	await swing(0.2)
	world.save_frame()
	cable.name = "Renamed"
	await swing(0.3)
	var frame := world.save_frame()
	await swing(0.5)
	var unbroken := world.get_state_hash()

	cable.cut(0.4)
	hand.release()
	hand.name = "OtherHand"
	await run(0.5)
	var cut := world.save_frame()
	world.restore_frame(frame)
	same([world.get_cables(), hand.cable], [[cable], cable], "the cables, and what the grip holds")
	await swing(0.5)
	same(world.get_state_hash(), unbroken, "the state")
	world.restore_frame(cut)
	same(world.get_cables().size(), 2, "the number of cables after going forward")


func test_a_frame_brings_back_bodies_plugs_winches_and_wind() -> void:
	_make_hoist_and_lead()
	var wind := BightWind.new()
	add_child(wind)
	plug.socket = socket
	winch.speed = -0.5
	await run(1.0)
	var frame := world.save_frame()
	wind.velocity = Vector3(0, 0, 20)
	await run(1.0)
	var reached := [body.position, plug.cable.get_point(1.0)]

	for unplugs: bool in [false, true]:
		if unplugs:
			plug.unplug()
		winch.speed = 1.0
		await run(0.5)
		var signals := listen(socket.plugged)
		world.restore_frame(frame)
		await run(1.0)
		under(body.position.distance_to(reached[0]), 0.001, "the load's error")
		under(plug.cable.get_point(1.0).distance_to(reached[1]), 0.001, "the lead's error")
		same([plug.socket, socket.get_plug(), signals], [socket, plug, []], "the plug and socket")


func test_a_save_from_between_ticks_does_not_set_a_swinging_body_back() -> void:
	var line := rope([Vector3.ZERO, Vector3(1.5, -1, 0)])
	line.pin_start = true
	var swung := crate(5.0, Vector3(1.5, -1.25, 0))
	attach(line, END, swung, Vector3(0, 0.25, 0))
	await run(0.3)
	var frame := world.save_frame()
	var state := world.save_state()
	await run(0.4)
	var reached := swung.position
	world.restore_frame(frame)
	await run(0.4)
	under(swung.position.distance_to(reached), 0.001, "the body's error after a frame")
	world.restore_state(state)
	await run(0.4)
	under(swung.position.distance_to(reached), 0.001, "the body's error after a state")


func test_a_frame_outlasts_its_cables_and_no_other_is_taken() -> void:
	make_knot()
	await swing(0.2)
	var frame := world.save_frame()
	cable.free()
	await run(0.1)
	same(world.restore_frame(frame), OK, "the result")
	await run(0.1)
	same(world.get_cables(), [], "the cables")

	for other: BightFrame in [null, BightFrame.new()]:
		check(world.restore_frame(other) != OK, "a frame from elsewhere is refused")
		complained("not from this world")


func _make_hoist_and_lead() -> void:
	var line := rope([Vector3(-5, 3, 0), Vector3(-5, 0.25, 0)])
	winch = fix(BightWinch.new(), line, START, self, Vector3(-5, 3, 0))
	body = crate(30.0, Vector3(-5, 0, 0))
	attach(line, END, body, Vector3(0, 0.25, 0))
	plug = fix(BightPlug.new(), hanging(Vector3(3, 0, 0), 2.0), END, self, Vector3.ZERO)
	socket = BightSocket.new()
	socket.position = Vector3(4, -1, 0)
	add_child(socket, true)
