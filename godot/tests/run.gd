@tool
extends SceneTree
# Runs each test_ method of the scripts in a folder, in a fresh instance of its script: cases/ when
# headless, window/ with a renderer, and editor/ in the editor. Arguments after -- pick the tests
# whose "script.method" has one of them in it.

const Case := preload("case.gd")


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
	var folder := "res://cases" if DisplayServer.get_name() == "headless" else "res://window"
	if Engine.is_editor_hint():
		folder = "res://editor"
		while EditorInterface.get_resource_filesystem().is_scanning():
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
		var title := "%s.%s" % [file.get_file().get_basename(), method_name]
		if method_name.begins_with("test_") and _is_chosen(title):
			await _run_test(script, method_name, title)


func _is_chosen(title: String) -> bool:
	var wanted := Array(OS.get_cmdline_user_args())
	return wanted.is_empty() or wanted.any(title.contains)


func _run_test(script: GDScript, method: String, title: String) -> void:
	var began := Time.get_ticks_msec()
	var case: Case = script.new()
	case.name = "Case"
	case.complaints = _complaints.heard
	root.add_child(case)
	await case.call(method)
	await process_frame

	var failures := case.failures
	if case.checks == 0:
		failures.append("it checked nothing")
	case.tidy()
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
