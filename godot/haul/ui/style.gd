class_name Style
## The look of menus and captions, and the small controls that they share.

static var heavy := _heavy_font()
static var theme := _theme()


static func label(text: String, size: int, colour := Paints.CHALK) -> Label:
	var made := Label.new()
	made.text = text
	made.add_theme_font_size_override(&"font_size", size)
	made.add_theme_color_override(&"font_color", colour)
	return made


static func heading(text: String, size: int, colour := Paints.CHALK) -> Label:
	var made := label(text.to_upper(), size, colour)
	made.add_theme_font_override(&"font", heavy)
	return made


static func paragraph(text: String, size: int, colour := Paints.CHALK) -> Label:
	var made := label(text, size, colour)
	made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	return made


static func button(text: String, pressed: Callable) -> Button:
	var made := Button.new()
	made.text = text
	made.pressed.connect(pressed)
	made.mouse_entered.connect(_focus.bind(made))
	return made


static func volume_row(volume: float, changed: Signal) -> Control:
	var slider := HSlider.new()
	slider.max_value = 1.0
	slider.step = 0.1
	slider.value = volume
	slider.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	slider.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	slider.value_changed.connect(func(value: float) -> void: changed.emit(value))
	var row := HBoxContainer.new()
	row.add_child(label("Sound", 17))
	row.add_child(slider)
	return row


static func plate(colour: Color, padding := Vector2(14, 8)) -> StyleBoxFlat:
	var box := StyleBoxFlat.new()
	box.bg_color = colour
	box.set_corner_radius_all(4)
	box.content_margin_left = padding.x
	box.content_margin_right = padding.x
	box.content_margin_top = padding.y
	box.content_margin_bottom = padding.y
	return box


static func panel(content: Control, padding := Vector2(14, 8), opacity := 0.82) -> PanelContainer:
	var made := PanelContainer.new()
	made.add_theme_stylebox_override(&"panel", plate(Color(Paints.INK, opacity), padding))
	made.mouse_filter = Control.MOUSE_FILTER_IGNORE
	made.add_child(content)
	return made


## Makes a control cover the screen without taking the mouse.
static func cover(control: Control) -> void:
	control.theme = theme
	control.mouse_filter = Control.MOUSE_FILTER_IGNORE
	control.set_anchors_preset(Control.PRESET_FULL_RECT)


## Adds a control at a point of its parent, from (0, 0) to (1, 1), growing away from the edges.
static func pin(parent: Control, control: Control, at: Vector2, inset := Vector2(16, 16)) -> void:
	var growth: Array[Control.GrowDirection] = [
		Control.GROW_DIRECTION_END, Control.GROW_DIRECTION_BOTH, Control.GROW_DIRECTION_BEGIN
	]
	for side: Side in [SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_TOP]:
		var axis := side % 2
		control.set_anchor_and_offset(side, at[axis], inset[axis] * (1.0 - 2.0 * at[axis]))
	control.grow_horizontal = growth[roundi(at.x * 2.0)]
	control.grow_vertical = growth[roundi(at.y * 2.0)]
	parent.add_child(control)


static func clock(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]


static func grabs(count: int) -> String:
	return "%d grab%s" % [count, "" if count == 1 else "s"]


static func _focus(control: Button) -> void:
	if control.focus_mode != Control.FOCUS_NONE:
		control.grab_focus()


static func _heavy_font() -> Font:
	var font := FontVariation.new()
	font.variation_embolden = 0.9
	font.spacing_glyph = 2
	return font


static func _theme() -> Theme:
	var made := Theme.new()
	made.default_font_size = 18
	made.set_stylebox(&"normal", &"Button", plate(Color("243b48")))
	made.set_stylebox(&"hover", &"Button", plate(Color("35525f")))
	made.set_stylebox(&"pressed", &"Button", plate(Color("4a6975")))
	made.set_stylebox(&"disabled", &"Button", plate(Color("182b36")))
	var focus := plate(Color.TRANSPARENT)
	focus.set_border_width_all(3)
	focus.border_color = Paints.SIGNAL
	made.set_stylebox(&"focus", &"Button", focus)
	made.set_color(&"font_color", &"Button", Paints.CHALK)
	made.set_stylebox(&"slider", &"HSlider", plate(Color("243b48"), Vector2(3, 3)))
	made.set_stylebox(&"grabber_area", &"HSlider", plate(Paints.CHALK, Vector2(3, 3)))
	made.set_stylebox(&"grabber_area_highlight", &"HSlider", plate(Paints.SIGNAL, Vector2(5, 5)))
	for container: StringName in [&"HBoxContainer", &"VBoxContainer"]:
		made.set_constant(&"separation", container, 10)
	return made
