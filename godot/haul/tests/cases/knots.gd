extends "../case.gd"
# A knot holds until it is loosened, and a kink until its twist is taken out.

# The plug's way back through the knot: down inside the loop, and out under its front.
const THREADING := [["take", "A"], ["carry", [0.4, 0.7, -1.1], [0.4, 0, -1.1], [0.2, 0, 0.3]]]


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


# ../long/knots.gd tries many more places and directions.
func test_knot_opens_to_a_drag_only_once_it_has_slack() -> void:
	await begin("knot")
	var goals := Player.solution("knot")
	check(self_crossings("A") == 3, "it is an overhand knot")
	await player.pursue(goals.slice(3, 7))
	check(game.play.grabs == 1 and self_crossings("A") > 1, "without slack, a drag leaves it tied")
	await player.pursue(goals.slice(7))
	check(not is_home("A"), "and it cannot be walked off the mast")
	await begin("knot")
	await player.pursue(goals.slice(0, 7))
	check(self_crossings("A") <= 1, "with slack, the same drag undoes it")


func test_knot_lets_no_plug_through_until_it_is_loosened() -> void:
	await begin("knot")
	var goals := Player.solution("knot")
	await player.pursue(goals.slice(0, 3) + THREADING)
	await player.pursue([["carry", [0.2, 0.7, 0.3], [-1, 0.7, -0.4]]] + goals.slice(-2))
	check(not is_home("A") and self_crossings("A") >= 3, "it is still tied")


func test_kink_jams_the_plug() -> void:
	await begin("kink")
	await player.pursue([["take", "A", 6.5], ["carry", [-1, 0.3, 0], [-4, 0.3, 3]], ["wait", 2]])
	check(_cord_gap() < 0.15, "its legs are %.2f m apart" % _cord_gap())
	check(Trouble.of(game.play) == "Plug A is jammed.", "and its eye stops the plug")
	await player.pursue([["drop"], ["take", "A"], ["offer"]])
	check(Trouble.of(game.play) == "Caught on the kinked cord.", "or else holds the cable back")


func test_kink_is_held_shut_by_its_twist_alone() -> void:
	await begin("kink")
	cable("A").process_mode = PROCESS_MODE_DISABLED
	await player.wait(3.0)
	check(_cord_gap() < 0.15, "with its eye empty, its legs are %.2f m apart" % _cord_gap())
	cable("Cord").material.twist_stiffness = 0.0
	await player.wait(6.0)
	check(_cord_gap() > 0.5, "once it does not resist twist, they are %.2f m" % _cord_gap())


func test_kink_opens_under_power_and_forms_again() -> void:
	await begin("kink")
	await player.pursue(Player.solution("kink").slice(0, 3))
	check(_cord_gap() > 0.8, "untwisted, its legs hang %.2f m apart" % _cord_gap())
	devices.tap_key(KEY_U)
	await player.wait(1.0)
	check(_cord_gap() < 0.15 and cable("Cord").get_twist() < -2.0 * TAU, "undo twists it again")
	await player.pursue(Player.solution("kink") + [["wait", 3]])
	check(_cord_gap() < 0.15, "and without power it winds round itself anew")


# How near the cord's two legs come, in the middle of their length.
func _cord_gap() -> float:
	var cord := cable("Cord")
	var least := INF
	for step in 20:
		var place := cord.get_point(0.8 + 0.04 * step)
		for other in 30:
			var across := cord.get_point(cord.get_length() - 0.6 - 0.04 * other)
			least = minf(least, place.distance_to(across))
	return least


func _measured_length(key: String) -> float:
	var points := cable(key).get_points()
	var total := 0.0
	for i in range(1, points.size()):
		total += points[i].distance_to(points[i - 1])
	return total
