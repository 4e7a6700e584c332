extends "../case.gd"
# What power moves, and what must not lose it.


func test_a_door_is_up_only_while_it_has_power() -> void:
	await begin("dead_man")
	var door := game.play.level.machines[0]
	await player.pursue(Player.solution("dead_man").slice(0, 4))
	check(door.position.y > 1.5, "B raises it")
	await player.pursue([["take", "B"], ["carry", [-1, 0.5, 0], [2, 0.5, 0]]])
	check(plug("B").position.x < 0.0, "and cannot outrun it")
	check("door is in the way" in game.hud.message, "'%s' says so" % game.hud.message)


func test_undo_shuts_a_door_that_stays_open() -> void:
	await begin("shutter")
	var door := game.play.level.machines[0]
	await player.pursue(Player.solution("shutter").slice(0, 5))
	check(door.position.y > 1.5, "it stays up without power")
	for _grab in 2:
		devices.tap_key(KEY_U)
	await player.wait(0.5)
	check(door.position.y < 0.3, "undo shuts it")
	await player.pursue(Player.solution("shutter"))
	check(await comes_to_win(), "and it opens again")


func test_a_lifeline_that_is_torn_out_loses_until_undo() -> void:
	await begin("cold_store")
	await player.pursue(Player.solution("cold_store").slice(0, 2) + [["offer"]])
	check("cold store has gone dark" in game.hud.message, "'%s' says so" % game.hud.message)
	devices.tap_key(KEY_U)
	await player.wait(1.0)
	check(game.play.level.gone_dark() == null, "undo lights it again")


func test_the_lift_tears_out_a_cable_that_goes_the_long_way() -> void:
	await begin("lift")
	var goals := Player.solution("lift")
	await player.pursue(goals.slice(0, 2) + [["wait", 2], ["take", "A"], ["plug_in"]])
	check(is_home("A"), "it reaches the lift at the bottom")
	await player.pursue(goals.slice(-3))
	check(not await comes_to_win() and not is_home("A"), "but not at the top")
