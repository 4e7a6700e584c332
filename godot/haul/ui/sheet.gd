class_name Sheet
extends Control
## A panel over the level: the pause, or the result.

signal asked(action: StringName)
signal volume_changed(volume: float)

const _CONTROLS: Array[Array] = [
	["", "Mouse", "Keys", "Gamepad"],
	["Grab, let go", "Drag, or click twice", "Space", "A"],
	["Move", "Move", "W A S D", "Left stick"],
	["Raise, lower", "Wheel, or Shift + move", "E, Q", "Triggers"],
	["Pass under a cable", "Lower the plug to the floor", "", ""],
	["Turn the view", "Right drag", "Arrows", "Right stick"],
	["Slide the view", "Middle drag", "E, Q", "Triggers"],
	["Zoom", "Wheel", "+, -", "D-pad"],
	["First view", "", "C", "Right stick click"],
	["Next plug", "", "Tab", "RB"],
	["Look at the snag", "", "F", "X"],
	["Undo", "", "U, Ctrl + Z", "B"],
	["Hint", "", "H", "Y"],
]

var _column := VBoxContainer.new()
var _choices := HBoxContainer.new()


func _init(at: Vector2) -> void:
	Style.cover(self)
	Style.pin(self, Style.panel(_column, Vector2(28, 20), 0.94), at)


func _ready() -> void:
	_column.add_child(_choices)
	(_choices.get_child(0) as Control).grab_focus()


static func paused(volume: float) -> Sheet:
	var sheet := Sheet.new(Vector2(0.5, 0.5))
	sheet._column.add_child(Style.heading("Paused", 32, Paints.SIGNAL))
	var table := GridContainer.new()
	table.columns = 4
	table.add_theme_constant_override(&"h_separation", 28)
	for row in _CONTROLS:
		for cell: String in row:
			table.add_child(Style.label(cell, 16, Paints.SIGNAL if row[0] == "" else Paints.CHALK))
	sheet._column.add_child(table)
	sheet._column.add_child(Style.volume_row(volume, sheet.volume_changed))
	sheet._offer("Carry on", &"resume")
	sheet._offer("Restart", &"restart")
	sheet._offer("Levels", &"menu")
	return sheet


static func won(play: Play, progress: Progress, index: int) -> Sheet:
	var sheet := Sheet.new(Vector2(0.5, 1.0))
	var is_last := index == Catalogue.IDS.size() - 1
	var is_star := play.grabs <= play.level.par
	var banner := HBoxContainer.new()
	banner.add_child(Medal.new(is_star, 40.0))
	var chapter := Catalogue.chapter_of(index)
	var cheer := "Power on"
	if Catalogue.IDS.all(progress.is_solved):
		cheer = "The harbour is lit"
	elif Catalogue.BY_CHAPTER[chapter].all(progress.is_solved):
		cheer = "%s is lit" % Catalogue.CHAPTERS[chapter]
	banner.add_child(Style.heading(cheer, 32, Paints.SIGNAL))
	sheet._column.add_child(banner)

	var result := "%s in %s. " % [Style.grabs(play.grabs), Style.clock(play.seconds)]
	result += "That earns the star." if is_star else "The star is for %d." % play.level.par
	sheet._column.add_child(Style.label(result, 18))
	if not progress.trouble.is_empty():
		sheet._column.add_child(Style.paragraph(progress.trouble, 16, Paints.SIGNAL))
	if not is_last:
		sheet._offer("Next level", &"next")
	sheet._offer("Levels", &"menu")
	sheet._offer("Play again", &"restart")
	return sheet


func _offer(text: String, action: StringName) -> void:
	var button := Style.button(text, asked.emit.bind(action))
	button.size_flags_horizontal = SIZE_EXPAND_FILL
	_choices.add_child(button)
