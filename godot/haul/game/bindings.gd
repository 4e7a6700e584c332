class_name Bindings
## The keys and gamepad controls. Keys are bound by their place, so WASD suits any layout.

const _DEAD_ZONE := 0.18

const _KEYS: Dictionary[StringName, Array] = {
	&"left": [KEY_A],
	&"right": [KEY_D],
	&"away": [KEY_W],
	&"nearer": [KEY_S],
	&"raise": [KEY_E],
	&"lower": [KEY_Q],
	&"turn_left": [KEY_LEFT],
	&"turn_right": [KEY_RIGHT],
	&"turn_up": [KEY_UP],
	&"turn_down": [KEY_DOWN],
	&"zoom_in": [KEY_EQUAL, KEY_KP_ADD],
	&"zoom_out": [KEY_MINUS, KEY_KP_SUBTRACT],
	&"grab": [KEY_SPACE],
	&"next_plug": [KEY_TAB],
	&"pause": [KEY_ESCAPE],
}
# These are remembered by their letter, so they follow the layout.
const _LETTERS: Dictionary[StringName, Key] = {
	&"undo": KEY_U,
	&"restart": KEY_R,
	&"hint": KEY_H,
	&"find_snag": KEY_F,
	&"reset_view": KEY_C,
	&"full_screen": KEY_F11,
}
const _BUTTONS: Dictionary[StringName, JoyButton] = {
	&"grab": JOY_BUTTON_A,
	&"undo": JOY_BUTTON_B,
	&"find_snag": JOY_BUTTON_X,
	&"hint": JOY_BUTTON_Y,
	&"next_plug": JOY_BUTTON_RIGHT_SHOULDER,
	&"zoom_in": JOY_BUTTON_DPAD_UP,
	&"zoom_out": JOY_BUTTON_DPAD_DOWN,
	&"reset_view": JOY_BUTTON_RIGHT_STICK,
	&"restart": JOY_BUTTON_BACK,
	&"pause": JOY_BUTTON_START,
	&"ui_accept": JOY_BUTTON_A,
	&"ui_cancel": JOY_BUTTON_B,
}
# An axis, and the way that it is pushed.
const _AXES: Dictionary[StringName, Vector2i] = {
	&"left": Vector2i(JOY_AXIS_LEFT_X, -1),
	&"right": Vector2i(JOY_AXIS_LEFT_X, 1),
	&"away": Vector2i(JOY_AXIS_LEFT_Y, -1),
	&"nearer": Vector2i(JOY_AXIS_LEFT_Y, 1),
	&"raise": Vector2i(JOY_AXIS_TRIGGER_RIGHT, 1),
	&"lower": Vector2i(JOY_AXIS_TRIGGER_LEFT, 1),
	&"turn_left": Vector2i(JOY_AXIS_RIGHT_X, -1),
	&"turn_right": Vector2i(JOY_AXIS_RIGHT_X, 1),
	&"turn_up": Vector2i(JOY_AXIS_RIGHT_Y, -1),
	&"turn_down": Vector2i(JOY_AXIS_RIGHT_Y, 1),
}


static func install() -> void:
	for action in _KEYS:
		for code: Key in _KEYS[action]:
			var key := InputEventKey.new()
			key.physical_keycode = code
			_bind(action, key)
	for action in _LETTERS:
		var key := InputEventKey.new()
		key.keycode = _LETTERS[action]
		_bind(action, key)
	var undo := InputEventKey.new()
	undo.keycode = KEY_Z
	undo.command_or_control_autoremap = true
	_bind(&"undo", undo)

	for action in _BUTTONS:
		var button := InputEventJoypadButton.new()
		button.button_index = _BUTTONS[action]
		_bind(action, button)
	for action in _AXES:
		var axis := InputEventJoypadMotion.new()
		axis.axis = _AXES[action].x as JoyAxis
		axis.axis_value = _AXES[action].y
		_bind(action, axis)


static func _bind(action: StringName, event: InputEvent) -> void:
	if not InputMap.has_action(action):
		InputMap.add_action(action, _DEAD_ZONE)
	event.device = -1
	InputMap.action_add_event(action, event)
