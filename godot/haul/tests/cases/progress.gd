extends "../case.gd"

const GOOD := '{"format":"haul-progress","version":1,"levels":{"knot":{"grabs":4,"seconds":30.5}}}'


func test_keeps_the_best_of_each() -> void:
	var progress := Progress.new(progress_path())
	progress.volume = 0.3
	progress.record("knot", 5, 20.0, true)
	progress.record("knot", 3, 40.0, false)
	var again := Progress.new(progress_path())
	check(again.best_grabs("knot") == 3 and again.best_seconds("knot") == 20.0, "both are kept")
	check(again.has_star("knot"), "a star is never lost")
	check(again.volume == 0.3 and again.trouble.is_empty(), "and the volume")


func test_the_sample_of_version_1_opens() -> void:
	_write(FileAccess.get_file_as_bytes("res://tests/progress-1.json"))
	var progress := Progress.new(progress_path())
	check(progress.trouble.is_empty() and progress.volume == 0.35, "it has its volume")
	check(progress.best_grabs("knot") == 3 and progress.best_seconds("knot") == 41.5, "and results")


func test_version_1_keeps_its_stars_and_its_open_levels() -> void:
	var levels := {}
	for id: String in FirstEdition.PARS.keys().slice(0, 11):
		levels[id] = {"grabs": FirstEdition.PARS[id] + int(id == "knot"), "seconds": 9.5}
	var old := {"format": "haul-progress", "version": 1, "levels": levels}
	_write(JSON.stringify(old).to_utf8_buffer())
	for _start in 2:
		var progress := Progress.new(progress_path())
		for id: String in levels:
			check(progress.best_grabs(id) == levels[id]["grabs"], id + " has its result")
			check(progress.has_star(id) == (id != "knot"), id + " has the star that it had")
		for id: String in FirstEdition.PARS:
			check(id in Catalogue.IDS and progress.is_open(id, Catalogue.IDS), id + " is open")
		check(not progress.is_open("horn", Catalogue.IDS), "a late new level is not")
		progress.save()
	check('"version": 2' in FileAccess.get_file_as_string(progress_path()), "it is saved anew")


func test_the_sample_of_version_2_opens() -> void:
	_write(FileAccess.get_file_as_bytes("res://tests/progress-2.json"))
	var progress := Progress.new(progress_path())
	check(progress.trouble.is_empty() and progress.best_grabs("pile") == 4, "it has its result")
	check(progress.has_star("pile") and progress.is_open("ledge", Catalogue.IDS), "and the rest")


func test_reads_what_an_editor_saves() -> void:
	var windows := GOOD.replace(",", ",\r\n\t") + "\r\n"
	_write(PackedByteArray([0xEF, 0xBB, 0xBF]) + windows.to_utf8_buffer())
	var progress := Progress.new(progress_path())
	check(progress.best_grabs("knot") == 4 and progress.trouble.is_empty(), "it is read")


func test_asks_for_utf_8_and_keeps_the_file() -> void:
	var wide := PackedByteArray([0xFF, 0xFE]) + GOOD.to_utf16_buffer()
	_write(wide)
	check("save it as UTF-8" in Progress.new(progress_path()).trouble, "the player is told")
	check(FileAccess.get_file_as_bytes(progress_path() + ".damaged-1") == wide, "it is kept")


func test_survives_any_cut_or_rubbish() -> void:
	var damaged: Array[String] = ["null", "[]", "[".repeat(5000), " ".repeat(70000) + GOOD]
	for wrong: String in ['"4"', "-1", "1e99", "null", "{}"]:
		damaged.append(GOOD.replace(":4", ":" + wrong))
		damaged.append(GOOD.replace(":1,", ":%s," % wrong))
	for length in range(0, GOOD.length(), 3):
		damaged.append(GOOD.left(length))

	Progress.new(progress_path()).record("knot", 2, 9.0, false)
	for i in damaged.size():
		_write(damaged[i].to_utf8_buffer())
		var progress := Progress.new(progress_path())
		var kept := "%s.damaged-%d" % [progress_path(), i + 1]
		check(progress.best_grabs("knot") == 2, "the spare is used for " + damaged[i].left(90))
		check(kept.get_file() in progress.trouble, "the player is told")
		check(FileAccess.get_file_as_string(kept) == damaged[i], "the damaged file is kept")
		check(Progress.new(progress_path()).trouble.is_empty(), "and the file is mended")


func test_names_what_is_wrong() -> void:
	var causes := {
		"\n": "is empty",
		"// mine\n" + GOOD: "not valid JSON at line 1",
		GOOD.replace(":1,", ':"1",'): "version that is not a number",
		GOOD.replace(":4", ':"4"'): "for the level knot",
	}
	for text: String in causes:
		_write(text.to_utf8_buffer())
		var trouble := Progress.new(progress_path()).trouble
		check(causes[text] in trouble, "'%s' names the cause" % trouble)


func test_one_bad_result_does_not_lose_the_rest() -> void:
	_write(GOOD.replace('{"knot"', '{"pile":7,"knot"').to_utf8_buffer())
	var progress := Progress.new(progress_path())
	check(progress.is_solved("knot") and not progress.is_solved("pile"), "the good one is kept")


func test_a_lost_file_comes_back_from_its_spare() -> void:
	Progress.new(progress_path()).record("knot", 2, 9.0, false)
	DirAccess.remove_absolute(progress_path())
	check(Progress.new(progress_path()).is_solved("knot"), "the result is there")


func test_leaves_a_later_version_alone() -> void:
	var later := GOOD.replace('"version":1', '"version":3')
	_write(later.to_utf8_buffer())
	var progress := Progress.new(progress_path())
	progress.record("pile", 1, 1.0, false)
	check("later version" in progress.trouble, "the player is told")
	check(FileAccess.get_file_as_string(progress_path()) == later, "the file is untouched")

	DirAccess.rename_absolute(progress_path(), progress_path() + ".spare")
	check("later version" in Progress.new(progress_path()).trouble, "also from its spare")


func test_says_when_it_cannot_save() -> void:
	var progress := Progress.new(progress_path().path_join("no/such/folder.json"))
	progress.record("pile", 1, 1.0, false)
	check("could not be saved" in progress.trouble and progress.is_solved("pile"), "play goes on")


func _write(bytes: PackedByteArray) -> void:
	FileAccess.open(progress_path(), FileAccess.WRITE).store_buffer(bytes)
