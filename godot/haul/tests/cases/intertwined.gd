extends "../case.gd"

const LEVELS: Array[String] = ["clasps", "plait", "maypole", "hawser", "last_light"]


func test_pulling_straight_fails(id: String) -> void:
	await begin(id)
	var keys := game.play.level.plugs.map(func(each: BightPlug) -> String: return each.key)
	check(keys.size() >= 3, "there are three cables or more")
	var caught_on_cables := 0
	for key: String in keys:
		await player.take(key)
		await player.offer()
		for snag in game.play.strain.snags:
			caught_on_cables += int(snag.other is BightCable and snag.other != snag.cable)
		await player.drop()
	check(not game.play.level.is_all_live(), "a plug falls short")
	check(caught_on_cables > 0, "one cable held another back")


func test_the_loom_holds_its_cables_between_the_masts() -> void:
	await begin("loom")
	for key: String in ["A", "C"]:
		await player.pursue([["take", key], ["plug_in"]])
		check(not is_home(key), "%s falls short" % key)
