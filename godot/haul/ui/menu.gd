class_name Menu
extends Control
## The title and the levels, a row for each chapter. The level in focus is shown behind it.

signal previewed(index: int)
signal chosen(index: int)
signal volume_changed(volume: float)

const _WIDTH := 450.0

var buttons: Array[Button] = []

var _progress: Progress
var _first: int
var _title := Style.label("", 20, Paints.SIGNAL)
var _caption := Style.paragraph("", 16)


func _init(progress: Progress, first: int) -> void:
	_progress = progress
	_first = first
	Style.cover(self)
	var column := VBoxContainer.new()
	column.custom_minimum_size.x = _WIDTH
	column.alignment = BoxContainer.ALIGNMENT_CENTER
	column.add_theme_constant_override(&"separation", 5)
	column.add_child(Style.heading("Haul", 56, Paints.SIGNAL))
	column.add_child(Style.label("Light the harbour before dark. Mind the weight.", 17))

	for chapter in Catalogue.CHAPTERS.size():
		var row := HBoxContainer.new()
		row.add_theme_constant_override(&"separation", 5)
		for _id: String in Catalogue.BY_CHAPTER[chapter]:
			buttons.append(_level_button(buttons.size()))
			row.add_child(buttons[-1])
		column.add_child(Style.heading(Catalogue.CHAPTERS[chapter], 13, Color(Paints.CHALK, 0.7)))
		column.add_child(row)
	column.add_child(_title)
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
	var button := Style.button(str(index + 1), chosen.emit.bind(index))
	button.add_theme_font_size_override(&"font_size", 15)
	button.custom_minimum_size = Vector2(46, 38)
	button.disabled = not _progress.is_open(id, Catalogue.IDS)

	var caption := "Solve an earlier level to open this one."
	if _progress.is_solved(id):
		var best := _progress.best_grabs(id)
		var time := Style.clock(_progress.best_seconds(id))
		caption = "Best: %s, and %s. The star is for %d." % [Style.grabs(best), time, level.par]
		Style.pin(button, Medal.new(_progress.has_star(id), 15.0), Vector2.RIGHT, Vector2.ONE)
	elif not button.disabled:
		caption = level.brief
	button.focus_entered.connect(_on_focus.bind(index, level.title, caption))
	level.free()
	return button


func _on_focus(index: int, title: String, caption: String) -> void:
	_title.text = title
	_caption.text = caption
	previewed.emit(index)
