extends Node
# What a test has: the whole game, a player of it, and a folder for its progress.

const Devices := preload("devices.gd")
const Player := preload("player.gd")

var checks := 0
var failures: Array[String] = []
var complaints: Array[String] = []
# Drawing it is a third of the cost of a replay.
var shows_hud := DisplayServer.get_name() != "headless"
var game: Main
var devices: Devices
var player: Player
# The sounds that the level in play has asked for.
var heard: Array[StringName] = []

var _folder := DirAccess.create_temp("haul")


func _enter_tree() -> void:
	if DisplayServer.get_name() == "headless":
		get_window().size = Vector2i(1280, 720)


func tidy() -> void:
	get_tree().paused = false
	if player != null and not player.fault.is_empty():
		failures.append(player.fault)


func check(is_true: bool, claim: String) -> void:
	checks += 1
	if not is_true:
		failures.append("not so: " + claim)


func progress_path() -> String:
	return _folder.get_current_dir().path_join("progress.json")


# Starts the game at its menu, as if anew.
func launch() -> void:
	if game != null:
		game.free()
	Controls.device = Controls.Device.MOUSE
	game = Main.new()
	game.progress_path = progress_path()
	game.arguments = []
	add_child(game)
	devices = Devices.new(get_window())
	player = Player.new(game, devices)
	await player.wait(0.05)


func begin(id: String, device := Controls.Device.MOUSE) -> void:
	if game == null:
		await launch()
	player.device = device
	heard.clear()
	game.start(Catalogue.IDS.find(id))
	game.play.happened.connect(func(sound: StringName, _words: String) -> void: heard.append(sound))
	game.hud.visible = shows_hud
	await player.wait(1.0)


func cable(key: String) -> BightCable:
	return game.play.level.get_node(key)


func plug(key: String) -> BightPlug:
	return cable(key).get_node("Head")


func is_home(key: String) -> bool:
	return plug(key).socket != null and plug(key).socket.key == plug(key).key


func comes_to_win() -> bool:
	while game.play.level.is_busy():
		await player.wait(0.1)
	if game.play.level.is_all_live():
		await player.wait(Play.PROVING + 0.3)
	return game.play.is_won


# How far the farthest point of any cable is from where it was.
func drift_from(before: PackedVector3Array) -> float:
	var now := all_points()
	var most := 0.0
	for i in now.size():
		most = maxf(most, now[i].distance_to(before[i]))
	return most


func all_points() -> PackedVector3Array:
	var points := PackedVector3Array()
	for each in game.play.level.cables:
		points.append_array(each.get_points())
	return points


# How often a cable crosses itself, seen from above.
func self_crossings(key: String) -> int:
	var flat := PackedVector2Array()
	for point in cable(key).get_points():
		flat.append(Vector2(point.x, point.z))
	var count := 0
	for i in range(1, flat.size()):
		for j in range(i + 2, flat.size()):
			var met: Variant = Geometry2D.segment_intersects_segment(
				flat[i - 1], flat[i], flat[j - 1], flat[j]
			)
			count += int(met != null)
	return count
