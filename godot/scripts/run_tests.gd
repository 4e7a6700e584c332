@tool
extends SceneTree
# Runs each test_ method of the scripts in a folder, in a fresh instance of its script. After --
# come the folder, and then any words that pick the tests whose "script.method" has one of them.
# A method with a parameter is run for each of its script's LEVELS.
#
# A script is a Node with a count of `checks`, lists of `failures` and of Godot's `complaints`, and
# a method `tidy` that is called after the test. A complaint that it leaves in the list fails it.


# Hears every error and warning, Godot's own included.
class Complaints:
	extends Logger

	# What Jolt says when a busy machine keeps its threads waiting.
	const BUSY := "job system exceeded the maximum number of jobs"

	var heard: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if BUSY not in code + rationale:
			heard.append(code + rationale)


var _complaints := Complaints.new()
var _passed := 0
var _failed := 0


func _initialize() -> void:
	OS.add_logger(_complaints)
	await process_frame
	var folder := OS.get_cmdline_user_args()[0]
	while Engine.is_editor_hint() and EditorInterface.get_resource_filesystem().is_scanning():
		await process_frame

	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			await _run_script(folder.path_join(file))

	var engine: String = ProjectSettings.get_setting_with_override("physics/3d/physics_engine")
	print("%s with %s: %d ok, %d not" % [folder, engine, _passed, _failed])
	OS.remove_logger(_complaints)
	quit(0 if _failed == 0 and _passed > 0 else 1)


func _run_script(file: String) -> void:
	var script: GDScript = load(file)
	for method in script.get_script_method_list():
		var method_name: String = method["name"]
		if not method_name.begins_with("test_"):
			continue
		if (method["args"] as Array).is_empty():
			await _run_test(script, method_name, [])
		else:
			for level: String in script.get_script_constant_map()["LEVELS"]:
				await _run_test(script, method_name, [level])


func _is_chosen(title: String) -> bool:
	var wanted := Array(OS.get_cmdline_user_args().slice(1))
	return wanted.is_empty() or wanted.any(title.contains)


func _run_test(script: GDScript, method: String, arguments: Array) -> void:
	var file := script.resource_path.get_file().get_basename()
	var title := " ".join([file + "." + method] + arguments)
	if not _is_chosen(title):
		return

	var began := Time.get_ticks_msec()
	var case: Node = script.new()
	case.name = "Case"
	case.set(&"complaints", _complaints.heard)
	root.add_child(case)
	await case.callv(method, arguments)
	await process_frame

	case.call(&"tidy")
	var failures: Array[String] = case.get(&"failures")
	if case.get(&"checks") == 0:
		failures.append("it checked nothing")
	case.free()
	await physics_frame
	await process_frame

	for complaint in _complaints.heard:
		failures.append("unexpected: " + complaint)
	_complaints.heard.clear()
	var verdict := "ok  " if failures.is_empty() else "FAIL"
	print("%s %s (%d ms)" % [verdict, title, Time.get_ticks_msec() - began])
	for failure: String in failures.slice(0, 8):
		print("       ", failure)
	_passed += int(failures.is_empty())
	_failed += int(not failures.is_empty())
