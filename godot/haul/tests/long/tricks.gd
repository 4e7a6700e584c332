extends "../case.gd"

const Bots := preload("../bots.gd")
const LEVELS := Catalogue.AFTER_THE_QUAY


func test_lifting_high_loses(id: String) -> void:
	await _loses(id, &"lift_high")


func test_drawing_out_loses(id: String) -> void:
	await _loses(id, &"draw_out")


func test_pulling_at_random_loses(id: String) -> void:
	await _loses(id, &"at_random")


func _loses(id: String, trick: StringName) -> void:
	await begin(id)
	await Bots.new(game, player).call(trick)
	check(not await comes_to_win(), "the level is not won")
