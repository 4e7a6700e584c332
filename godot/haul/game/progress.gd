class_name Progress
extends RefCounted
## The player's best results and settings, kept as JSON in a file and its twin.
##
## Each is written whole and then renamed, so a crash leaves one good. A file that cannot be read is
## kept under another name, and one from a later version is never written over.

const FORMAT := "haul-progress"
const VERSION := 2
const MOST_BYTES := 65536
## How many unsolved levels are open at a time.
const OPEN_LEVELS := 3

const _MOST_COUNT := 1e6
# What Godot puts in the place of bytes that are not UTF-8.
const _UNDECODED := "\uFFFD"

## From 0 to 1.
var volume := 0.8
## What went wrong with the file, in words for the player; or empty.
var trouble := ""

var _path: String
var _grabs: Dictionary[String, int] = {}
var _seconds: Dictionary[String, float] = {}
var _stars: Dictionary[String, bool] = {}
# Levels that stay open out of their turn, because they were open under an earlier order.
var _kept_open: Array = []
var _is_from_later := false


func _init(path: String) -> void:
	_path = path
	var fault := _read(path)
	if not fault.is_empty():
		var kept := _set_aside(path).get_file()
		var has_twin := FileAccess.file_exists(_twin()) and _read_twin()
		var outcome := "Its spare copy was used" if has_twin else "No spare copy was left"
		trouble = "Your progress file %s. %s, and the file is kept as %s." % [fault, outcome, kept]
		save()
	elif not FileAccess.file_exists(path):
		_read_twin()
	if _is_from_later:
		trouble = "Your progress is from a later version of Haul, so nothing will be saved over it."


func is_solved(id: String) -> bool:
	return _grabs.has(id)


func has_star(id: String) -> bool:
	return _stars.get(id, false)


func best_grabs(id: String) -> int:
	return _grabs.get(id, 0)


func best_seconds(id: String) -> float:
	return _seconds.get(id, 0.0)


## Whether a level may be played, given all levels' ids in order.
func is_open(id: String, ids: Array[String]) -> bool:
	var unsolved := ids.filter(func(each: String) -> bool: return not is_solved(each))
	return unsolved.find(id) < OPEN_LEVELS or id in _kept_open


func record(id: String, grabs: int, seconds: float, is_star: bool) -> void:
	_stars[id] = is_star or has_star(id)
	_grabs[id] = mini(grabs, best_grabs(id)) if is_solved(id) else grabs
	_seconds[id] = minf(snappedf(seconds, 0.1), _seconds.get(id, INF) as float)
	save()


func save() -> void:
	if _is_from_later:
		return
	var levels := {}
	for id in _grabs:
		levels[id] = {"grabs": _grabs[id], "seconds": _seconds[id], "star": _stars[id]}
	var fields := {"format": FORMAT, "version": VERSION, "volume": volume, "levels": levels}
	fields["open"] = _kept_open
	for path: String in [_path, _twin()]:
		var error := _write(path, JSON.stringify(fields, "\t", false) + "\n")
		if error != OK:
			var where := ProjectSettings.globalize_path(path)
			trouble = "Progress could not be saved to %s: %s." % [where, error_string(error)]
			return


func _twin() -> String:
	return _path + ".spare"


func _read_twin() -> bool:
	var is_sound := _read(_twin()).is_empty()
	if not is_sound:
		_set_aside(_twin())
	return is_sound


# Returns what is wrong with the file, if anything. A missing file is a new player's.
func _read(path: String) -> String:
	if not FileAccess.file_exists(path):
		return ""
	var file := FileAccess.open(path, FileAccess.READ)
	if file == null:
		return "cannot be opened"
	if file.get_length() > MOST_BYTES:
		return "is larger than %d bytes" % MOST_BYTES
	var text := file.get_as_text()
	if _UNDECODED in text:
		return "is not UTF-8 text (save it as UTF-8)"
	if text.strip_edges().is_empty():
		return "is empty"
	var json := JSON.new()
	if json.parse(text) != OK:
		return "is not valid JSON at line %d" % (json.get_error_line() + 1)
	if json.data is not Dictionary:
		return "is not Haul's"
	return _take(json.data as Dictionary)


func _take(fields: Dictionary) -> String:
	if str(fields.get("format")) != FORMAT:
		return "is not Haul's"
	if not _is_count(fields.get("version"), 1.0):
		return "has a version that is not a number from 1 up"
	if fields["version"] > VERSION:
		_is_from_later = true
		return ""
	if fields.get("levels") is not Dictionary:
		return "has no list of levels"

	var fault := ""
	var is_first_edition: bool = fields["version"] == 1
	var levels: Dictionary = fields["levels"]
	for id: String in levels:
		var best: Dictionary = levels[id] if levels[id] is Dictionary else {}
		if _is_count(best.get("grabs"), 1.0) and _is_count(best.get("seconds"), 0.0):
			_grabs[id] = int(best["grabs"] as float)
			_seconds[id] = best["seconds"]
			_stars[id] = is_same(best.get("star"), true)
			if is_first_edition:
				_stars[id] = FirstEdition.is_star(id, _grabs[id])
		else:
			fault = "has a damaged result for the level %s" % id.left(40).json_escape()
	if is_first_edition:
		_kept_open = FirstEdition.open_levels(_grabs.keys())
	elif fields.get("open") is Array:
		_kept_open = fields["open"]
	if _is_count(fields.get("volume"), 0.0):
		volume = minf(fields["volume"] as float, 1.0)
	return fault


static func _is_count(value: Variant, least: float) -> bool:
	return value is float and value >= least and value <= _MOST_COUNT


static func _write(path: String, text: String) -> Error:
	var file := FileAccess.open(path + ".new", FileAccess.WRITE)
	if file == null:
		return FileAccess.get_open_error()
	file.store_string(text)
	file.close()
	if FileAccess.get_file_as_string(path + ".new") != text:
		return ERR_FILE_CANT_WRITE
	return DirAccess.rename_absolute(path + ".new", path)


static func _set_aside(path: String) -> String:
	var number := 1
	while FileAccess.file_exists("%s.damaged-%d" % [path, number]):
		number += 1
	var kept := "%s.damaged-%d" % [path, number]
	DirAccess.rename_absolute(path, kept)
	return kept
