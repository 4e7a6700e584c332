extends RefCounted
# A mouse, a keyboard and a gamepad, as the events that real ones send.

var _window: Window
var _pointer := Vector2.ZERO
var _buttons := 0


func _init(window: Window) -> void:
	_window = window


func point_at(position: Vector2) -> void:
	move_mouse(position - _pointer)
	_pointer = position
	move_mouse(Vector2.ZERO)


func move_mouse(by: Vector2, shift := false) -> void:
	var event := InputEventMouseMotion.new()
	event.position = _pointer
	event.relative = by
	event.button_mask = _buttons
	event.shift_pressed = shift
	_send(event)


func set_mouse_button(button: MouseButton, pressed: bool) -> void:
	var bit := 1 << (button - 1)
	_buttons = _buttons | bit if pressed else _buttons & ~bit
	var event := InputEventMouseButton.new()
	event.position = _pointer
	event.button_index = button
	event.button_mask = _buttons
	event.pressed = pressed
	_send(event)


func click(button := MOUSE_BUTTON_LEFT) -> void:
	set_mouse_button(button, true)
	set_mouse_button(button, false)


func drag(button: MouseButton, by: Vector2) -> void:
	set_mouse_button(button, true)
	move_mouse(by)
	set_mouse_button(button, false)


func set_key(key: Key, pressed: bool) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = pressed
	_send(event)


func tap_key(key: Key) -> void:
	set_key(key, true)
	set_key(key, false)


func tap_pad(button: JoyButton) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = pressed
		_send(event)


func set_axis(axis: JoyAxis, value: float) -> void:
	var event := InputEventJoypadMotion.new()
	event.axis = axis
	event.axis_value = value
	_send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event.xformed_by(_window.get_final_transform()))
	Input.flush_buffered_events()
