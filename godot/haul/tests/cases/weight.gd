extends "../case.gd"
# Each level that is about one piece of physics does depend on it.


func test_ledge_cable_slides_off_when_let_go() -> void:
	await begin("ledge")
	await player.pursue([["take", "A"], ["carry", [2.5, 0.4, -1.5]], ["drop"], ["wait", 3]])
	check(plug("A").position.y < -3.0, "the plug has gone over the edge")


func test_ledge_fails_without_the_wrap() -> void:
	await begin("ledge")
	await player.pursue([["take", "A"], ["carry", [1.2, 0.6, 0.6]], ["plug_in"], ["wait", 3]])
	check(&"live" in heard, "the plug did go in")
	check(not game.play.is_won and plug("A").position.y < -3.0, "it was torn out, and fell")


func test_ledge_bollard_takes_the_weight() -> void:
	await begin("ledge")
	await player.pursue(Player.solution("ledge") + [["wait", 4]])
	var post := cable("A").get_closest_along(Vector3(2.7, 0.3, -0.1))
	var before := cable("A").get_tension(post - 1.0)
	var after := cable("A").get_tension(post + 1.0)
	check(is_home("A"), "the plug stays in")
	check(before > game.play.level.outlets[0].strength, "%d N would tear it out" % before)
	check(after < before * 0.6, "the wrap leaves only %d N of %d" % [after, before])


func test_long_haul_is_stopped_near_the_top_by_each_horn_in_turn() -> void:
	await begin("long_haul")
	check(absf(cable("A").get_length() - 32.0) < 0.1, "the cable is 32 m long")
	check(not game.camera.is_position_in_frustum(Vector3.UP), "the horns are out of sight")
	var goals := Player.solution("long_haul")
	for part: Array in [goals.slice(0, 2), goals.slice(2, 8) + goals.slice(-3, -1)]:
		await player.pursue(part)
		var height := plug("A").position.y
		check(height > 25.0 and height < 30.5, "at %.1f m it is nearly up, and stuck" % height)
		check(game.play.strain.last_snag.position.y < 1.5, "the snag is at the bottom")
		check(game.hud.message.begins_with("Snagged 2"), "'%s' says how far" % game.hud.message)


func test_pile_lies_still_until_pulled() -> void:
	await begin("pile")
	await player.wait(9.0)
	var before := all_points()
	await player.wait(5.0)
	check(drift_from(before) == 0.0, "no point has moved at all")
	for each in game.play.level.cables:
		check(each.is_asleep(), "%s sleeps" % each.name)

	var neighbour := cable("Scrap0").get_points()
	await player.pursue(Player.solution("pile").slice(0, 3))
	check(is_home("A"), "the bottom cable comes out")
	check(cable("Scrap0").get_points() != neighbour, "and disturbs the one that lay on it")


func test_gate_is_too_heavy_without_the_counterweight() -> void:
	await begin("counterweight")
	var gate: RigidBody3D = game.play.level.get_node("Gate")
	var shut := gate.position.y
	await player.pursue([["take", "Rope"], ["carry", [-4.2, -1.8, 0]]])
	check(game.play.hand.effort > 0.9 and gate.position.y < shut + 0.1, "the hand cannot lift it")
	check(Trouble.of(game.play) == "It is too heavy.", "and no sheave is blamed")
	await player.pursue([["drop"], ["take", "A"], ["plug_in"]])
	check(not is_home("A"), "and the plug cannot pass it")
	await player.pursue([["take", "Line", 1.2], ["carry", [-6.2, 0.3, 0.2]], ["drop"], ["wait", 2]])
	check(Trouble.of(game.play).is_empty(), "a block that is dropped unhooked is not called a loss")
