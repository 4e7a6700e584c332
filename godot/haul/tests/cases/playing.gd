extends "../case.gd"


func test_a_wrong_socket_says_so() -> void:
	await begin("long_way")
	await player.pursue([["take", "B"], ["carry", [3, 0.45, 1.5], [5, 0.45, 2.8]], ["wait", 0.5]])
	await player.drop()
	check(&"buzz" in heard, "it buzzes")
	check(game.hud.message.begins_with("Wrong socket"), "it says why")
	check(plug("B").socket == null, "and the plug stays out")


func test_undo_goes_back_grab_by_grab() -> void:
	await begin("long_way")
	await player.wait(2.0)
	var start := all_points()
	await player.pursue([["take", "B"], ["plug_in"], ["take", "A", 3.0], ["carry", [-4, 0.5, -1]]])
	devices.tap_key(KEY_U)
	await player.wait(0.1)
	check(not game.play.hand.is_holding() and is_home("B"), "one undo leaves the first move made")
	devices.tap_pad(JOY_BUTTON_B)
	await player.wait(0.1)
	check(drift_from(start) < 0.02 and game.play.grabs == 0, "two bring back the start")
	check(plug("B").socket != null and not is_home("B"), "with B in the wrong socket again")
	devices.tap_key(KEY_U)
	await player.pursue(Player.solution("long_way"))
	check(await comes_to_win(), "and it can still be won")


func test_undo_shuts_the_gate_again() -> void:
	await begin("counterweight")
	var gate: RigidBody3D = game.play.level.get_node("Gate")
	var shut := gate.position.y
	await player.pursue(Player.solution("counterweight").slice(0, -1))
	for _grab in game.play.grabs:
		devices.tap_key(KEY_U)
		await player.wait(0.1)
	await player.wait(0.5)
	check(absf(gate.position.y - shut) < 0.05, "the gate is shut")
	await player.pursue(Player.solution("counterweight"))
	check(await comes_to_win(), "and opens a second time")


func test_restart_lays_the_level_afresh() -> void:
	await begin("first_light")
	var start := all_points()
	await player.pursue([["take", "A"], ["carry", [2, 1, 2]]])
	devices.tap_key(KEY_R)
	await player.wait(1.0)
	check(drift_from(start) < 0.02 and game.play.grabs == 0, "all is as it began")


func test_a_held_button_drags_and_the_wheel_lifts() -> void:
	await begin("first_light")
	devices.point_at(game.camera.unproject_position(cable("A").get_point(6.0)))
	devices.set_mouse_button(MOUSE_BUTTON_LEFT, true)
	await player.wait(0.5)
	var hand := game.play.hand
	check(hand.is_holding() and absf(hand.get_along() - 6.0) < 0.1, "it holds where it was pressed")
	var before := hand.get_cable_point()
	var light := hand.effort
	for _notch in 6:
		devices.click(MOUSE_BUTTON_WHEEL_UP)
		await player.wait(0.1)
	await player.wait(1.0)
	check(hand.get_cable_point().distance_to(before + Vector3.UP * 1.2) < 0.05, "it rises straight")
	check(hand.effort > light * 1.5, "and the gauge shows the weight")
	devices.set_mouse_button(MOUSE_BUTTON_LEFT, false)
	check(not hand.is_holding(), "it lets go with the button")


func test_a_plug_flicked_at_its_socket_arrives() -> void:
	await begin("first_light")
	await player.pursue([["take", "A"], ["carry", [3, 0.45, -0.4]], ["wait", 0.3]])
	var mouth := game.camera.unproject_position(game.play.level.outlets[0].position)
	devices.move_mouse(mouth - game.camera.unproject_position(game.play.hand.aim))
	await player.wait(0.05)
	devices.click()
	check(not is_home("A"), "it is let go on the way")
	await player.wait(1.0)
	check(is_home("A") and not game.play.hand.is_holding(), "and goes in")


func test_camera_and_hand_leave_each_other_alone() -> void:
	await begin("first_light")
	var view := game.camera.transform
	await player.pursue([["take", "A"], ["carry", [2, 1, 1]], ["wait", 0.5]])
	check(game.camera.transform.is_equal_approx(view), "carrying has not moved the camera")
	var aim := game.play.hand.aim
	devices.drag(MOUSE_BUTTON_RIGHT, Vector2(300, 40))
	await player.wait(1.0)
	check(game.camera.basis.z.angle_to(view.basis.z) > 0.5, "the camera turns, and stays turned")
	check(game.play.hand.aim.is_equal_approx(aim), "and that has not moved the hand")
	devices.tap_key(KEY_C)
	await player.wait(1.5)
	check(game.camera.position.distance_to(view.origin) < 0.01, "the first view comes back")


func test_pause_stops_the_cables() -> void:
	await begin("first_light")
	await player.pursue([["take", "A"], ["carry", [1, 2, 1]]])
	devices.tap_key(KEY_SPACE)
	devices.tap_key(KEY_ESCAPE)
	var before := all_points()
	await player.wait(0.5)
	check(game.screen is Sheet and drift_from(before) == 0.0, "the plug hangs in the air")
	devices.tap_pad(JOY_BUTTON_A)
	await player.wait(0.5)
	check(game.screen == null and drift_from(before) > 0.5, "and then falls")


func test_from_the_menu_to_the_next_level_and_back_tomorrow() -> void:
	await launch()
	check((game.screen as Menu).buttons[3].disabled, "the fourth level is shut")
	devices.point_at((game.screen as Menu).buttons[0].get_global_rect().get_center())
	devices.click()
	await player.wait(1.0)
	await player.pursue(Player.solution("first_light"))
	check(await comes_to_win(), "the first level is won")
	check(game.screen == null and game.harbour.town.lit_share(0) < 1.0, "no sheet hides the win")
	await player.wait(Main.CHEER_SECONDS)
	check(game.harbour.town.lit_share(0) == 1.0, "its house in the town lights up")
	check(game.camera.angles.y < 20.0, "where the camera now looks")
	devices.tap_key(KEY_ENTER)
	await player.wait(0.1)
	check(game.index == 1 and not game.play.is_won, "Enter goes on to the second")

	await launch()
	check(not (game.screen as Menu).buttons[3].disabled, "after a new start the fourth is open")
	var town := game.harbour.town
	check(town.lit_share(0) == 1.0 and town.lit_share(1) == 0.0, "one house is lit")
	devices.tap_pad(JOY_BUTTON_DPAD_RIGHT)
	devices.tap_pad(JOY_BUTTON_DPAD_RIGHT)
	devices.tap_pad(JOY_BUTTON_A)
	await player.wait(0.1)
	check(game.play != null and game.index == 3, "and a gamepad can choose it")


func test_sounds_are_audible_and_follow_the_strain() -> void:
	await begin("knot")
	for voice: AudioStreamPlayer in game.sounds.get_children():
		var data := (voice.stream as AudioStreamWAV).data
		var peak := 0
		for i in range(0, data.size(), 2):
			peak = maxi(peak, absi(data.decode_s16(i)))
		check(peak > 2000 and peak < 31000, "%s peaks at %d" % [voice.name, peak])
	var creak: AudioStreamPlayer = game.sounds.get_node("creak")
	check(creak.volume_linear < 0.01, "a slack cable is silent")
	await player.pursue([["take", "A"], ["offer"]])
	check(creak.playing and creak.volume_linear > 0.8, "a taut one creaks")


func test_survives_a_monkey() -> void:
	const KEYS: Array[Key] = [KEY_SPACE, KEY_SPACE, KEY_TAB, KEY_TAB, KEY_U, KEY_F, KEY_H, KEY_C]
	var random := RandomNumberGenerator.new()
	random.seed = 5
	shows_hud = true
	await begin("dead_man")
	var most_grabs := 0
	for _move in 150:
		for _tap in 2:
			devices.tap_key(KEYS[random.randi() % KEYS.size()])
		await player.wait(random.randf() * 0.1)
		devices.move_mouse(Vector2(random.randfn(), random.randfn()) * 200.0, random.randf() < 0.2)
		await player.wait(random.randf() * 0.1)
		var button := random.randi_range(MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_WHEEL_DOWN)
		devices.click(button as MouseButton)
		most_grabs = maxi(most_grabs, game.play.grabs)
	check(most_grabs > 0, "the monkey took hold of something")

	for _grab in game.play.grabs:
		devices.tap_key(KEY_U)
	devices.tap_key(KEY_C)
	await player.wait(1.0)
	await player.pursue(Player.solution("dead_man"))
	check(await comes_to_win(), "with all of it undone, the level can be won")


# Without a window nothing is drawn, so nothing else would notice that the addon's part has changed.
func test_the_cables_shader_compiles() -> void:
	check(not Cables.shore().shader.get_shader_uniform_list().is_empty(), "it has its uniforms")
