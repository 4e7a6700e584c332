extends "../case.gd"


func test_a_plug_that_looks_to_be_over_its_socket_goes_in() -> void:
	await begin("hatches")
	await player.pursue(Player.solution("hatches").slice(0, -1))
	var mouth := game.play.level.outlets[0].position
	await player.carry_to(mouth.move_toward(game.camera.position, 1.1), 0.1)
	check(plug("A").position.distance_to(mouth) > 0.9, "it is far too near the eye")
	check(game.play.plugging.is_ready(), "and yet is shown as ready")
	await player.drop()
	check(is_home("A"), "it goes in")


func test_a_socket_takes_nothing_out_of_the_hand() -> void:
	await begin("first_light")
	await player.take("A")
	await player.carry_to(game.play.level.outlets[0].position, 0.02)
	await player.wait(1.0)
	check(game.play.hand.is_holding() and plug("A").socket == null, "it is still held")
	await player.pursue([["carry", [2, 0.5, 2]], ["drop"]])
	check(plug("A").socket == null, "it can be carried on")
	await player.pursue([["take", "A"], ["plug_in"]])
	check(is_home("A"), "and goes in when it is let go")


func test_a_plug_that_falls_just_short_is_not_dropped() -> void:
	await begin("first_light")
	game.play.level.outlets[0].position = Vector3(6.2, 0.45, -2.4)
	await player.pursue([["take", "A"], ["offer"]])
	devices.click()
	await player.wait(1.0)
	check(game.play.hand.is_holding(), "the hand holds on")
	check("m short" in game.hud.message, "'%s' says why" % game.hud.message)
	devices.click()
	check(not game.play.hand.is_holding(), "until it is told again")


func test_a_plug_can_be_put_down_beside_the_clamp_that_it_came_from() -> void:
	await begin("plait")
	await player.take("C")
	check(game.play.plugging.is_ready(), "let go at once, it would go back in")
	await player.carry_to(Vector3(1.85, 0.5, 0.7), 0.05)
	await player.drop()
	check(plug("C").socket == null, "half a metre away it stays out")


func test_hops_over_plugs_that_are_seated() -> void:
	await begin("plait")
	await player.take("A")
	for _tick in 30:
		devices.move_mouse(Vector2(-1, 4))
		await player.wait(0.0)
	await player.wait(0.5)
	check(plug("A").position.z > 0.9, "A has come past B and C, to %s" % plug("A").position)


func test_slides_along_a_fence_and_names_it() -> void:
	await begin("needle")
	await player.pursue([["take", "A"], ["carry", [0.6, 0.8, 1], [-2, 0.8, 1]]])
	check(game.hud.message == "The fence is in the way.", "'%s' names it" % game.hud.message)
	check(game.play.hand.effort < 0.5, "the hand does not strain against it")
	await player.carry([-2, 0.8, -0.8])
	check(game.play.hand.position.z < -0.6, "it has slid along")
	await player.carry([-2, 0.8, -2.8])
	check(game.play.hand.position.x < -1.7, "and round its end")


func test_says_when_there_is_a_way_under() -> void:
	await begin("needle")
	await player.pursue([["take", "A", "Tail"], ["carry", [-1, 0.6, 2.2], [2, 0.6, 2.2]]])
	check(game.hud.message.ends_with("Go lower to pass under."), "it says '%s'" % game.hud.message)
	await player.carry([2, 0, 2.2])
	check(game.play.hand.position.x > 1.5, "and that is so")
	await begin("needle")
	await player.pursue([["take", "A"], ["carry", [1, 0.6, 2.2], [-2, 0.6, 2.2]]])
	check(game.hud.message == "The fence is in the way.", "the fat plug is promised nothing")


func test_says_when_there_is_a_way_over() -> void:
	await begin("first_light")
	Props.add_box(Props.body(game.play.level, 0.1, "the rail"), Vector3.ZERO, Vector3(0.1, 2, 9))
	await player.pursue([["take", "A"], ["carry", [3, 0.5, 0]]])
	check(game.hud.message.ends_with("Go higher to pass over."), "it says '%s'" % game.hud.message)
	await player.carry([3, 1.5, 0])
	check(game.play.hand.position.x > 1.5, "and that is so")


func test_a_hook_that_is_carried_level_rides_up_to_its_eye() -> void:
	await begin("counterweight")
	await player.take("Rope")
	for _tick in 60:
		devices.move_mouse(Vector2(1.6, -0.7))
		await player.wait(0.0)
	await player.pursue([["wait", 0.5], ["drop"]])
	check(game.play.level.plugs[0].socket != null, "it is hooked on")


func test_a_plug_goes_in_over_the_edge_of_the_top_landing() -> void:
	await begin("long_haul")
	await player.pursue(Player.solution("long_haul").slice(0, -1))
	await player.pursue([["carry", [-0.2, 32, 0.2]], ["plug_in"]])
	check(is_home("A"), "though 30 m of cable drag over the edge")


func test_a_fall_is_spoken_of_and_undo_shows_what_it_puts_back() -> void:
	await begin("long_haul")
	await player.pursue([["take", "A"], ["carry", [1.6, 7.4, 0.2], [0.4, 9, 0.2], [0.4, 22, 0.2]]])
	await player.pursue([["drop"], ["wait", 1.5]])
	check(game.hud.message.begins_with("Plug A has fallen"), "it says '%s'" % game.hud.message)
	devices.tap_key(KEY_U)
	await player.wait(1.0)
	check(game.camera.is_position_in_frustum(plug("A").position), "the plug is in the picture")
	check(heard.count(&"buzz") == 1, "and one fall was told once")


func test_slides_under_a_ledge_and_shows_through_it() -> void:
	await begin("hatches")
	var glove: Glove = game.play.get_node("Glove")
	await player.pursue([["take", "A"], ["carry", [0.6, 1, 1.2]]])
	check(not glove.is_hidden, "in the open it is drawn as it is")
	await player.carry([0.6, 1.5, -0.7], [0.6, 4, -0.7])
	check(game.hud.message == "The landing is in the way.", "'%s' names it" % game.hud.message)
	check(glove.is_hidden, "under the landing its ghost shows")
	await player.carry([-2.7, 4, -0.7])
	check(game.play.hand.position.y > 3.7, "it has slid to the hatch, and up")


func test_a_low_plug_goes_under_a_cable_and_a_raised_one_over() -> void:
	for height: float in [0.0, 0.5]:
		await begin("trip_line")
		await player.pursue([["take", "A"], ["carry", [-1.3, height, 1], [1.5, height, 1]]])
		await player.pursue([["drop"], ["wait", 0.5]])
		var hawser := cable("Hawser").get_point(cable("Hawser").get_closest_along(Vector3.BACK))
		var lead := cable("A").get_point(cable("A").get_closest_along(hawser))
		hawser = cable("Hawser").get_point(cable("Hawser").get_closest_along(lead))
		var above := (lead.y - hawser.y) * (1.0 if height > 0.0 else -1.0)
		check(plug("A").position.x > 1.0 and above > 0.03, "at %.1f m: %.2f" % [height, above])


func test_the_view_comes_back_from_a_snag() -> void:
	await begin("horn")
	await player.pursue(Player.solution("horn").slice(0, 2))
	var hand := game.play.hand
	for way: String in ["a slow move", "waiting", "the same key"]:
		await player.look_at_snag()
		check(not game.camera.is_position_in_frustum(hand.position), "the view has gone down")
		check(game.hud.message.ends_with("F to go back."), "it says '%s'" % game.hud.message)
		if way == "a slow move":
			for _tick in 20:
				devices.move_mouse(Vector2.UP)
				await player.wait(0.0)
		elif way == "the same key":
			devices.tap_key(KEY_F)
		await player.wait(3.0 if way == "waiting" else 0.5)
		check(game.camera.is_position_in_frustum(hand.position), way + " brings it back")


func test_a_far_snag_is_still_found_after_straining_at_a_peg() -> void:
	await begin("horn")
	await player.pursue(Player.solution("horn").slice(0, 3) + [["carry", [2, 6.5, 0.2]]])
	check(game.hud.message == "Caught on the peg.", "'%s' is the peg's doing" % game.hud.message)
	await player.pursue([["drop"], ["look_at_snag"]])
	check(game.camera.focus.y < 2.0, "the view goes to the horn")


func test_a_plug_in_the_water_floats_and_is_spoken_of() -> void:
	await begin("counterweight")
	await player.pursue([["take", "A"], ["carry", [-1, 1.5, 1], [-1, 1.5, -3.6], [-7, 0, -3.7]]])
	await player.drop()
	await player.wait(2.0)
	check(&"splash" in heard and "in the water" in game.hud.message, "there is a word of it")
	var height := plug("A").position.y - game.play.level.water_level
	check(absf(height) < 0.2, "it floats in sight, at %.2f m" % height)
	await player.pursue([["take", "A"], ["carry", [-4.5, 0.8, -3.6], [-2, 0.6, 0]]])
	check(plug("A").position.y > 0.3, "and can be fetched back")


func test_a_hook_in_the_water_is_no_news() -> void:
	await begin("zip_line")
	await player.pursue(Player.solution("zip_line"))
	check(is_home("A") and &"splash" not in heard, "nobody is told to fetch it")


func test_says_where_its_reach_ends() -> void:
	await begin("crane")
	await player.pursue([["take", "A"], ["carry", [-2.6, 0.6, 1.4], [3, 0.6, 1.4]]])
	check(game.play.hand.position.x < -2.0, "the hand stays on its own bank")
	await player.wait(1.5)
	check("cannot reach" in game.hud.message, "'%s' stays to be read" % game.hud.message)
	await player.wait(1.0)
	check("cannot reach" not in game.hud.message, "and then goes")


func test_a_plug_jams_in_a_saddle() -> void:
	await begin("saddle")
	await player.pursue([["take", "A", [-2.4, 0, 1.6]], ["carry", [0, 0.5, 1.6], [5, 0.5, 1]]])
	check(plug("A").position.z > 2.4, "the plug is still beyond it")
	check(game.hud.message == "Plug A is jammed.", "'%s' says so" % game.hud.message)


func test_a_plug_jams_in_a_small_loop_and_passes_a_wide_one() -> void:
	for radius: float in [0.11, 0.3]:
		await begin("first_light")
		var level := game.play.level
		var middle := Vector3(3, 0.4, 2.8)
		var course := PackedVector3Array([middle + Vector3.LEFT * 2.0, middle + Vector3.RIGHT])
		level.fit_plug(level.loose(&"B", course, Cables.shore()), BightFixture.Place.END)
		_hang_loop(middle, radius)
		await player.pursue([["wait", 1], ["take", "B", 1.0], ["carry", [-2, 0.5, 2.8]]])
		var is_through := plug("B").position.x < 2.0
		check(is_through == (radius > Cables.PLUG_RADIUS), "a loop of radius %.2f m" % radius)


func _hang_loop(middle: Vector3, radius: float) -> void:
	var ring := PackedVector3Array()
	for step in 24:
		ring.append(middle + Vector3.UP.rotated(Vector3.RIGHT, TAU * step / 24.0) * radius)
	var loop := BightCable.new()
	loop.material = Cables.rope()
	loop.segment_length = 0.06
	loop.closed = true
	loop.set_points(ring)
	game.play.level.add_child(loop)
	for side: int in [0, 12]:
		var tie := BightAttachment.new()
		tie.place = BightFixture.Place.ALONG
		tie.along = TAU * radius * side / 24.0
		tie.position = ring[side]
		loop.add_child(tie)
