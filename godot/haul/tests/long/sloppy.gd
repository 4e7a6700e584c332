extends "../case.gd"

const LEVELS := Catalogue.IDS
const REPLAYS := 2


func test_is_won_with_sloppy_moves(id: String) -> void:
	for replay in REPLAYS:
		await begin(id)
		player.be_sloppy(replay + 1)
		await player.pursue(Player.solution(id))
		check(await comes_to_win(), "replay %d wins" % (replay + 1))
