extends SceneTree
# Runs each test_ method of the scripts in cases/, on a fresh game. Arguments after -- pick the
# tests whose "script.method" has one of them in it. A method with a parameter is run for each level
# that its script lists.

const Case := preload("case.gd")

var _passed := 0
var _failed := 0


func _initialize() -> void:
	await process_frame
	if DisplayServer.get_name() == "headless":
		root.size = Vector2i(1280, 720)
	for file in DirAccess.get_files_at("res://tests/cases"):
		if file.ends_with(".gd"):
			await _run_script(load("res://tests/cases/" + file) as GDScript)
	print("Haul: %d ok, %d not" % [_passed, _failed])
	quit(0 if _failed == 0 and _passed > 0 else 1)


func _run_script(script: GDScript) -> void:
	for method in script.get_script_method_list():
		var method_name: String = method["name"]
		if not method_name.begins_with("test_"):
			continue
		if (method["args"] as Array).is_empty():
			await _run_test(script, method_name, [])
		else:
			for id: String in script.get_script_constant_map()["LEVELS"]:
				await _run_test(script, method_name, [id])


func _run_test(script: GDScript, method: String, arguments: Array) -> void:
	var file := script.resource_path.get_file().get_basename()
	var title := " ".join([file + "." + method] + arguments)
	var wanted := Array(OS.get_cmdline_user_args())
	if not wanted.is_empty() and not wanted.any(title.contains):
		return

	var began := Time.get_ticks_msec()
	var case: Case = script.new()
	root.add_child(case)
	await case.callv(method, arguments)
	var failures := case.verdict()
	case.free()
	paused = false
	await process_frame

	var seconds := (Time.get_ticks_msec() - began) / 1000.0
	print("%s %s (%.1f s)" % ["ok  " if failures.is_empty() else "FAIL", title, seconds])
	for failure in failures:
		print("       ", failure)
	_passed += int(failures.is_empty())
	_failed += int(not failures.is_empty())
