extends "../case.gd"
# The other blind tricks are in ../long.

const Bots := preload("../bots.gd")
const LEVELS := Catalogue.AFTER_THE_QUAY


func test_going_straight_loses(id: String) -> void:
	await begin(id)
	await Bots.new(game, player).straight()
	check(not await comes_to_win(), "the level is not won")


func test_the_tricks_win_where_they_should() -> void:
	for trick: Array in [["straight", "first_light"], ["lift_high", "first_light"]]:
		await begin(trick[1] as String)
		await Bots.new(game, player).call(trick[0] as String)
		check(await comes_to_win(), "%s wins %s" % trick)
	await begin("staples")
	await Bots.new(game, player).draw_out()
	check(await comes_to_win(), "draw_out wins staples")
