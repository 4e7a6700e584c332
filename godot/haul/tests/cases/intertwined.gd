extends "../case.gd"

const LEVELS: Array[String] = ["clasps", "plait", "maypole", "hawser", "loom", "last_light"]
# Here the masts take most of the strain. In the rest, the cables must be seen to hold each other.
const ROUND_MASTS: Array[String] = ["maypole", "loom"]


func test_pulling_straight_fails(id: String) -> void:
	await begin(id)
	var keys := game.play.level.plugs.map(func(each: BightPlug) -> String: return each.key)
	check(keys.size() >= 3, "there are three cables or more")
	var on_cables := 0
	var on_solids := 0
	for key: String in keys:
		await player.pursue([["take", key], ["offer"]])
		if not is_home(key):
			for snag in cable(key).get_snags():
				on_cables += int(snag.other is BightCable and snag.other != snag.cable)
				on_solids += int(snag.other is StaticBody3D)
		await player.drop()
	check(not game.play.level.is_all_live(), "a plug falls short")
	check((on_solids if id in ROUND_MASTS else on_cables) > 0, "because it is caught")
