extends SceneTree
# Compiles the scripts under the folders named after --, with Godot's warnings as errors, and checks
# their layout. Run it with lint.sh.

const WARNINGS := "debug/gdscript/warnings/"
# Off by default, and wanted here.
const ALSO: Array[String] = [
	"untyped_declaration", "unsafe_method_access", "unsafe_property_access"
]
const AS_ERROR := 2
const COLUMNS := 100
const TAB := "    "

var _faults := 0


func _initialize() -> void:
	_make_warnings_errors()
	# The compiler takes up new settings at the end of the frame.
	await process_frame
	await process_frame

	var files: Array[String] = []
	for folder in OS.get_cmdline_user_args():
		files.append_array(_scripts_in(folder))
	var autoloaded := files.filter(ResourceLoader.has_cached)
	for file in files:
		_check_layout(file)
		_compile(file, file in autoloaded)
	print("Linted %d scripts: %d faults" % [files.size(), _faults])
	quit(0 if _faults == 0 and not files.is_empty() else 1)


func _make_warnings_errors() -> void:
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	for property in ProjectSettings.get_property_list():
		var setting: String = property["name"]
		if setting.begins_with(WARNINGS) and property["type"] == TYPE_INT:
			if ProjectSettings.get_setting(setting) != 0 or setting.get_file() in ALSO:
				ProjectSettings.set_setting(setting, AS_ERROR)


# Leaves out a project's addons, unless they are asked for by name.
func _scripts_in(folder: String) -> Array[String]:
	var scripts: Array[String] = []
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			scripts.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner != "addons" and not inner.begins_with("."):
			scripts.append_array(_scripts_in(folder.path_join(inner)))
	return scripts


func _compile(file: String, again: bool) -> void:
	var script: GDScript = load(file)
	if again and script != get_script() and script.reload(true) != OK:
		script = null
	if script == null or not (script.can_instantiate() or script.is_abstract()):
		_fault(file, "it does not compile cleanly")


func _check_layout(file: String) -> void:
	var lines := FileAccess.get_file_as_string(file).split("\n")
	if not lines[-1].is_empty():
		_fault(file, "it does not end with a newline")
	for i in lines.size():
		var where := "%s:%d" % [file, i + 1]
		if lines[i].replace("\t", TAB).length() > COLUMNS:
			_fault(where, "the line is wider than %d columns" % COLUMNS)
		if lines[i] != lines[i].strip_edges(false):
			_fault(where, "the line ends in white space")
		if lines[i].begins_with(" "):
			_fault(where, "the line is indented with spaces")


func _fault(where: String, cause: String) -> void:
	printerr("%s: %s" % [where, cause])
	_faults += 1
