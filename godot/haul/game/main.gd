class_name Main
extends Node
## The game: the menu, a level in play, and the sheets between them.
##
## After [code]--[/code] on the command line, [code]--level N[/code] starts at that level.

# s from a win until its sheet shows. Meanwhile evening falls, and the level's house lights up.
const CHEER_SECONDS := 2.6

# How far the evening has come by the last level.
const _LAST_DUSK := 0.7

var progress_path := "user://progress.json"
var arguments := OS.get_cmdline_user_args()
var progress: Progress
var play: Play
var index := 0

var camera := OrbitCamera.new()
var harbour := Harbour.new()
var sounds := Sounds.new()
var hud: Hud
## The menu or sheet that is showing, if any.
var screen: Control

var _cheer: Tween
var _layer := CanvasLayer.new()
var _backdrop: Level


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	Bindings.install()
	progress = Progress.new(progress_path)
	for part: Node in [harbour, camera, sounds, _layer]:
		add_child(part)
	sounds.set_volume(progress.volume)
	Input.joy_connection_changed.connect(func(_pad: int, _on: bool) -> void: _pause())
	_obey()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT and play != null and play.hand.is_holding():
		_pause()


func _input(event: InputEvent) -> void:
	Controls.notice(event)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"full_screen"):
		var is_full := get_window().mode == Window.MODE_FULLSCREEN
		get_window().mode = Window.MODE_WINDOWED if is_full else Window.MODE_FULLSCREEN
	elif play == null:
		return
	elif play.is_won:
		if event.is_pressed() and _cheer.is_running():
			_cheer.custom_step(CHEER_SECONDS)
	elif screen != null:
		if event.is_action_pressed(&"pause") or event.is_action_pressed(&"ui_cancel"):
			_show(null)
	else:
		for action: StringName in [&"pause", &"undo", &"restart", &"hint"]:
			if event.is_action_pressed(action):
				_act(action)


func start(number: int) -> void:
	_clear()
	play = Play.new(Catalogue.make(number), camera)
	play.process_mode = PROCESS_MODE_PAUSABLE
	play.won.connect(_on_won)
	play.happened.connect(_on_happened)
	add_child(play)
	_set_scene(number, play.level)
	camera.h_offset = 0.0
	sounds.hand = play.hand
	hud = Hud.new(play, camera, number)
	hud.asked.connect(_act, CONNECT_DEFERRED)
	_layer.add_child(hud)
	_show(null)


func show_menu() -> void:
	_clear()
	var menu := Menu.new(progress, index)
	menu.previewed.connect(_preview)
	menu.chosen.connect(start, CONNECT_DEFERRED)
	menu.volume_changed.connect(_set_volume)
	_preview(index)
	_show(menu)


func _obey() -> void:
	var count := Catalogue.IDS.size()
	var number := int(arguments[1]) if arguments.size() == 2 and arguments[0] == "--level" else 0
	if arguments.is_empty():
		index = maxi(Catalogue.IDS.find_custom(_is_unsolved), 0)
		show_menu()
	elif number >= 1 and number <= count:
		start(number - 1)
	else:
		printerr("haul: expected --level 1 to %d, not: %s" % [count, " ".join(arguments)])
		get_tree().quit(2)


func _is_unsolved(id: String) -> bool:
	return not progress.is_solved(id)


func _act(action: StringName) -> void:
	match action:
		&"pause":
			_pause()
		&"resume":
			_show(null)
		&"undo":
			play.undo()
		&"hint":
			hud.say(play.level.hint, 14.0)
		&"restart":
			start(index)
		&"next":
			start(index + 1)
		&"menu":
			show_menu()


func _pause() -> void:
	if play != null and screen == null and not play.is_won:
		var sheet := Sheet.paused(progress.volume)
		sheet.volume_changed.connect(_set_volume)
		_show_sheet(sheet)
		get_tree().paused = true


func _on_won() -> void:
	var id := Catalogue.IDS[index]
	progress.record(id, play.grabs, play.seconds, play.grabs <= play.level.par)
	play.controls.process_mode = PROCESS_MODE_DISABLED
	hud.hide()
	sounds.play(&"won")
	_cheer = create_tween().set_parallel().set_trans(Tween.TRANS_SINE)
	camera.stand_back(_cheer, CHEER_SECONDS)
	_cheer.tween_property(harbour, "dusk", 1.0, CHEER_SECONDS)
	var half := CHEER_SECONDS / 2.0
	_cheer.tween_method(harbour.town.light.bind(index), 0.0, 1.0, half).set_delay(half)
	_cheer.finished.connect(func() -> void: _show_sheet(Sheet.won(play, progress, index)))


func _on_happened(sound: StringName, words: String) -> void:
	sounds.play(sound)
	if not words.is_empty():
		hud.say(words, 3.5)
	if Controls.device == Controls.Device.PAD and sound in [&"live", &"buzz", &"pop"]:
		for pad in Input.get_connected_joypads():
			Input.start_joy_vibration(pad, 0.4, 0.6, 0.15)


func _set_volume(volume: float) -> void:
	progress.volume = volume
	progress.save()
	sounds.set_volume(volume)
	sounds.play(&"clunk")


func _preview(number: int) -> void:
	if _backdrop != null:
		if number == index:
			return
		_backdrop.free()
		sounds.play(&"tick")
	_backdrop = Catalogue.make(number)
	add_child(_backdrop)
	_set_scene(number, _backdrop)
	camera.stand_back(null, 0.0)
	camera.h_offset = -5.0
	harbour.dusk = 0.85


func _set_scene(number: int, level: Level) -> void:
	index = number
	harbour.surround(level)
	harbour.dusk = _LAST_DUSK * number / (Catalogue.IDS.size() - 1.0)
	harbour.town.face(number)
	for each in Catalogue.IDS.size():
		harbour.town.light(float(progress.is_solved(Catalogue.IDS[each])), each)
	camera.frame(level)


func _show_sheet(sheet: Sheet) -> void:
	sheet.asked.connect(_act, CONNECT_DEFERRED)
	_show(sheet)


func _show(shown: Control) -> void:
	get_tree().paused = false
	if screen != null:
		screen.hide()
		screen.queue_free()
	screen = shown
	if hud != null:
		hud.visible = shown == null
	if shown != null:
		_layer.add_child(shown)


func _clear() -> void:
	if _cheer != null:
		_cheer.kill()
	for part: Node in [hud, play, _backdrop]:
		if part != null:
			part.free()
	hud = null
	play = null
	_backdrop = null
