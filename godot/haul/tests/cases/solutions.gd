extends "../case.gd"

const LEVELS := Catalogue.IDS


func test_is_won_within_par(id: String) -> void:
	await begin(id)
	var crushed: Array[BightContact] = []
	for each in game.play.level.cables:
		each.passed_through.connect(crushed.append)
	await player.pursue(Player.solution(id))
	check(await comes_to_win(), "the level is won")
	check(game.play.grabs <= game.play.level.par, "%d grabs are within par" % game.play.grabs)
	check(crushed.is_empty(), "no cable passed through a solid")
	check(Progress.new(progress_path()).best_grabs(id) == game.play.grabs, "the result is saved")


func test_with_a_gamepad() -> void:
	await begin("staples", Controls.Device.PAD)
	await player.pursue(Player.solution("staples"))
	check(await comes_to_win(), "the level is won")


func test_with_keys_alone() -> void:
	await begin("long_way", Controls.Device.KEYS)
	await player.pursue(Player.solution("long_way"))
	check(await comes_to_win(), "the level is won")
