extends "../case.gd"
# Each level that is about one piece of physics does depend on it.


func test_ledge_cable_slides_off_when_let_go() -> void:
	await begin("ledge")
	await player.pursue([["take", "A"], ["carry", [2.5, 0.4, -1.5]], ["drop"], ["wait", 3]])
	check(plug("A").position.y < -3.0, "the plug has gone over the edge")


func test_ledge_fails_without_the_wrap() -> void:
	await begin("ledge")
	await player.pursue([["take", "A"], ["carry", [1.6, 0.45, 0.8]], ["plug_in"], ["wait", 3]])
	check(&"live" in heard, "the plug did go in")
	check(not game.play.is_won and plug("A").position.y < -3.0, "it was torn out, and fell")


func test_ledge_bollard_takes_the_weight() -> void:
	await begin("ledge")
	await player.pursue(Player.solution("ledge") + [["wait", 4]])
	var post := cable("A").get_closest_along(Vector3(2.7, 0.3, -0.1))
	var before := cable("A").get_tension(post - 1.0)
	var after := cable("A").get_tension(post + 1.0)
	check(is_home("A"), "the plug stays in")
	check(before > game.play.level.outlets[0].pull_out_force, "%d N would tear it out" % before)
	check(after < before * 0.6, "the wrap leaves only %d N of %d" % [after, before])


func test_long_haul_snags_far_below_and_is_freed() -> void:
	await begin("long_haul")
	check(absf(cable("A").get_length() - 32.0) < 0.1, "the cable is 32 m long")
	var goals := Player.solution("long_haul")
	var stuck := goals.find(["offer"]) + 1
	await player.pursue(goals.slice(0, stuck))
	var height := plug("A").position.y
	check(height > 26.0 and not is_home("A"), "at %.1f m it is nearly up, and stuck" % height)
	var snag := game.play.strain.last_snag
	check(snag != null and snag.position.y < 1.5, "the snag is at the bottom")
	check(game.hud.message.begins_with("Snagged 2"), "'%s' says how far below" % game.hud.message)

	await player.pursue(goals.slice(stuck))
	check(is_home("A"), "once freed it reaches")
	for each in cable("A").get_snags():
		check(each.position.y > 1.5, "nothing holds it at the bottom")


func test_pile_lies_still_until_pulled() -> void:
	await begin("pile")
	await player.wait(7.0)
	var before := all_points()
	await player.wait(5.0)
	check(drift_from(before) == 0.0, "no point has moved at all")
	for each in game.play.level.cables:
		check(each.is_asleep(), "%s sleeps" % each.name)

	var neighbour := cable("Scrap1").get_points()
	await player.pursue([["take", "A"], ["plug_in"]])
	check(is_home("A"), "the bottom cable comes out")
	check(cable("Scrap1").get_points() != neighbour, "and disturbs the one that lay on it")


func test_knot_tightens_when_pulled() -> void:
	await begin("knot")
	await player.pursue([["take", "A"], ["offer"]])
	var gap := plug("A").position.distance_to(game.play.level.outlets[0].position)
	check(gap > 0.8, "the plug is %.1f m short" % gap)
	check(game.play.hand.effort > 0.95, "at the hand's full strength")
	var stretch := _measured_length("A") / cable("A").get_length() - 1.0
	check(stretch > 0.002 and stretch < 0.02, "the cable gives a little: %.4f" % stretch)
	await player.pursue([["carry", [1.5, 2.1, 1], [-2, 2.1, 1]], ["offer"]])
	check(not is_home("A"), "and shaking it does not help")


func test_gate_is_too_heavy_without_the_counterweight() -> void:
	await begin("counterweight")
	var gate: RigidBody3D = game.play.level.get_node("Gate")
	var shut := gate.position.y
	await player.pursue([["take", "Rope"], ["carry", [-4.2, -1.8, 0]]])
	check(game.play.hand.effort > 0.9 and gate.position.y < shut + 0.1, "the hand cannot lift it")
	await player.pursue([["drop"], ["take", "A"], ["plug_in"]])
	check(not is_home("A"), "and the plug cannot pass it")
	await player.pursue([["take", "Line", 1.2], ["carry", [-6.2, 0.3, 0.2]], ["drop"], ["wait", 2]])
	check("Undo" in game.hud.message, "a block that is dropped unhooked is said to be lost")

	await begin("counterweight")
	await player.pursue(Player.solution("counterweight"))
	gate = game.play.level.get_node("Gate")
	check(gate.position.y > shut + 1.0, "the block lifts it")


func _measured_length(key: String) -> float:
	var points := cable(key).get_points()
	var total := 0.0
	for i in range(1, points.size()):
		total += points[i].distance_to(points[i - 1])
	return total
