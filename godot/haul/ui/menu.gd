class_name Menu
extends Control
## The title and the list of levels. The level in focus is shown behind it.

signal previewed(index: int)
signal chosen(index: int)
signal volume_changed(volume: float)

const _WIDTH := 440.0

var buttons: Array[Button] = []

var _progress: Progress
var _first: int
var _caption := Style.paragraph("", 16)


func _init(progress: Progress, first: int) -> void:
	_progress = progress
	_first = first
	Style.cover(self)
	var column := VBoxContainer.new()
	column.custom_minimum_size.x = _WIDTH
	column.alignment = BoxContainer.ALIGNMENT_CENTER
	column.add_child(Style.heading("Haul", 76, Paints.SIGNAL))
	column.add_child(Style.label("Light the harbour before dark. Mind the weight.", 18))

	var grid := GridContainer.new()
	grid.columns = 2
	for index in Catalogue.IDS.size():
		buttons.append(_level_button(index))
		grid.add_child(buttons[-1])
	column.add_child(grid)
	_caption.custom_minimum_size.y = 48.0
	column.add_child(_caption)
	column.add_child(Style.volume_row(progress.volume, volume_changed))
	column.add_child(Style.button("Quit", func() -> void: get_tree().quit()))

	var side := Style.panel(column, Vector2(32, 12), 0.93)
	side.set_anchors_preset(PRESET_LEFT_WIDE)
	add_child(side)
	if not progress.trouble.is_empty():
		var notice := Style.paragraph(progress.trouble, 17, Paints.SIGNAL)
		notice.custom_minimum_size.x = 520.0
		Style.pin(self, Style.panel(notice), Vector2.ONE)


func _ready() -> void:
	buttons[_first].grab_focus()


func _level_button(index: int) -> Button:
	var id := Catalogue.IDS[index]
	var level := Catalogue.make(index)
	var button := Style.button("%d  %s" % [index + 1, level.title], chosen.emit.bind(index))
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	button.custom_minimum_size.y = 46.0
	button.disabled = not _progress.is_open(id, Catalogue.IDS)

	var caption := "Solve an earlier level to open this one."
	if _progress.is_solved(id):
		var best := _progress.best_grabs(id)
		var time := Style.clock(_progress.best_seconds(id))
		caption = "Best: %s, and %s. The star is for %d." % [Style.grabs(best), time, level.par]
		Style.pin(button, Medal.new(best <= level.par, 22.0), Vector2(1, 0.5), Vector2(10, 0))
	elif not button.disabled:
		caption = level.brief
	button.focus_entered.connect(_on_focus.bind(index, caption))
	level.free()
	return button


func _on_focus(index: int, caption: String) -> void:
	_caption.text = caption
	previewed.emit(index)
