extends "../case.gd"

# m along the cable: before the knot, at each part of it, and at the plug.
const PLACES := [7.8, 8.8, 9.4, 10.0, 10.6, 11.1, "Head"]
const GOALS := [[3.5, 0.4, -1.5], [0.5, 0.4, 2.5], [-3, 0.4, 0], [-0.8, 0.4, -3.3], [0.8, 2.2, 0]]


# After each drag the plug is walked off the mast, as it would be once the knot was open.
func test_no_one_drag_undoes_the_knot() -> void:
	for place: Variant in PLACES:
		for goal: Array in GOALS:
			await begin("knot")
			await player.pursue([["take", "A", place], ["carry", goal], ["drop"], ["wait", 0.5]])
			await player.pursue(Player.solution("knot").slice(-3))
			check(not is_home("A"), "a drag from %s to %s leaves it tied" % [place, goal])
