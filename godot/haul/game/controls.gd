class_name Controls
extends Node
## Turns the mouse, the keys and a gamepad into moves of the hand and the camera.
##
## While the hand is empty there is a pointer. While it holds something the mouse is captured and
## moves it by relative steps, so that turning the camera never moves the hand.

enum Device { MOUSE, KEYS, PAD }

# At full stick: the pointer in pixels, the hand in metres and the camera in degrees, each second.
const POINTER_SPEED := 620.0
const HAND_SPEED := 3.4
const _TURN_SPEED := 110.0
const _CLIMB_PIXELS := 700.0
const _POINTER_MARGIN := 20.0
const _DEGREES_A_PIXEL := 0.25
const _METRES_A_NOTCH := 0.2
const _ZOOM_A_NOTCH := 1.1
# s. A button that is let go sooner than this was a click, and the hand holds on until the next.
const _CLICK := 0.22
# A glance at a snag with the hand full ends after these seconds, or these metres of steering.
const _GLANCE_SECONDS := 3.0
const _GLANCE_METRES := 0.12

## What was used last.
static var device := Device.MOUSE

var pointer := Vector2.ZERO
## What a grab would take now.
var target: Target

var _play: Play
var _camera: OrbitCamera
var _grab_due := false
var _pressed_for := 0.0
var _plug_index := -1
# The plug or snag that the pointer stays on until it is moved.
var _followed: Target
# During a glance at a snag: what the view was on before, how long ago, and the steering since.
var _glanced_from := Vector3.INF
var _glanced_for := 0.0
var _glance_steer := Vector3.ZERO


func _init(play: Play, camera: OrbitCamera) -> void:
	_play = play
	_camera = camera


func _ready() -> void:
	var viewport := get_viewport()
	var middle := viewport.get_visible_rect().get_center()
	pointer = viewport.get_mouse_position() if device == Device.MOUSE else middle


func _notification(what: int) -> void:
	if what in [NOTIFICATION_PAUSED, NOTIFICATION_DISABLED, NOTIFICATION_EXIT_TREE]:
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_move_mouse(event as InputEventMouseMotion)
	elif event is InputEventMouseButton:
		_press_mouse(event as InputEventMouseButton)
	elif event is InputEventPanGesture:
		_scroll(-(event as InputEventPanGesture).delta.y / 2.0)
	elif event.is_action_pressed(&"grab"):
		_toggle_grab()
	elif event.is_action_pressed(&"next_plug") and not _play.hand.is_holding():
		_plug_index = (_plug_index + 1) % _play.level.plugs.size()
		var plug := _play.level.plugs[_plug_index]
		_follow(Target.new(plug.cable, plug.get_along(), plug))
	elif event.is_action_pressed(&"find_snag"):
		_find_snag()
	elif event.is_action_pressed(&"reset_view"):
		_camera.reset_view()


func _physics_process(delta: float) -> void:
	_pressed_for += delta
	var stick := Input.get_vector(&"left", &"right", &"away", &"nearer")
	var lift := Input.get_axis(&"lower", &"raise")
	_glanced_for += delta
	if _play.hand.is_holding():
		if _glanced_for > _GLANCE_SECONDS or _glance_steer.length() > _GLANCE_METRES:
			_end_glance()
		var motion := _camera.level_direction(stick * stick.length()) + Vector3.UP * lift
		_steer(motion * HAND_SPEED * delta)
		pointer = _camera.unproject_position(_play.hand.get_cable_point())
		target = null
	else:
		_point(stick * stick.length() * POINTER_SPEED * delta, lift * _CLIMB_PIXELS * delta)
		if _grab_due and target != null:
			_followed = null
			_glanced_from = Vector3.INF
			_play.grab(target)
	_grab_due = false


func _process(delta: float) -> void:
	var turn := Input.get_vector(&"turn_left", &"turn_right", &"turn_up", &"turn_down")
	_camera.orbit(turn * Vector2(1.0, 0.6) * _TURN_SPEED * delta)
	_camera.zoom(exp(Input.get_axis(&"zoom_in", &"zoom_out") * delta))
	if _play.hand.is_holding() and not is_glancing():
		_camera.keep_in_view(_play.hand.get_cable_point(), delta)
	_show_cursor()


## Notes which device an event came from.
static func notice(event: InputEvent) -> void:
	var axis := event as InputEventJoypadMotion
	if event is InputEventJoypadButton or (axis != null and absf(axis.axis_value) > 0.4):
		device = Device.PAD
	elif event is InputEventMouseButton:
		device = Device.MOUSE
	elif event is InputEventMouseMotion and Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		device = Device.MOUSE
	elif event is InputEventKey and event.is_action_pressed(&"grab"):
		device = Device.KEYS


## Whether the view has left the hand, to look at a snag.
func is_glancing() -> bool:
	return _glanced_from.is_finite()


func _move_mouse(motion: InputEventMouseMotion) -> void:
	if motion.button_mask & MOUSE_BUTTON_MASK_RIGHT:
		_camera.orbit(motion.relative * _DEGREES_A_PIXEL)
	elif motion.button_mask & MOUSE_BUTTON_MASK_MIDDLE:
		_camera.pan(motion.relative)
	elif _play.hand.is_holding():
		var upright := motion.shift_pressed != _play.level.upright
		var seen := _camera.focus if is_glancing() else _play.hand.aim
		_steer(_camera.drag(motion.relative, seen, upright))
	if not _play.hand.is_holding() and not _grab_due:
		pointer = motion.position
		_followed = null


func _press_mouse(button: InputEventMouseButton) -> void:
	if button.button_index == MOUSE_BUTTON_LEFT:
		if button.pressed:
			_pressed_for = 0.0
			if _followed == null and not _play.hand.is_holding():
				pointer = button.position
			_toggle_grab()
		elif _pressed_for > _CLICK:
			_play.let_go()
	elif button.pressed and button.button_index in [MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN]:
		var notches := button.factor if button.factor > 0.0 else 1.0
		_scroll(notches if button.button_index == MOUSE_BUTTON_WHEEL_UP else -notches)


func _scroll(notches: float) -> void:
	if _play.hand.is_holding():
		_steer(Vector3.UP * notches * _METRES_A_NOTCH)
	else:
		_camera.zoom_at(pointer, pow(_ZOOM_A_NOTCH, -notches))


# A grab waits for the tick, in which the hand may look for the ground.
func _toggle_grab() -> void:
	if _play.hand.is_holding():
		_play.let_go()
	else:
		_grab_due = true
		_play.expect_grab()


func _steer(motion: Vector3) -> void:
	_play.hand.aim += motion
	_glance_steer += motion


func _point(pixels: Vector2, climb: float) -> void:
	if pixels != Vector2.ZERO:
		_followed = null
		device = Device.KEYS if device == Device.MOUSE else device
		var moved := pointer + pixels
		var room := get_viewport().get_visible_rect().grow(-_POINTER_MARGIN)
		pointer = moved.clamp(room.position, room.end)
		_camera.pan(pointer - moved)
	if climb != 0.0:
		_camera.pan(Vector2.DOWN * climb)
	if _followed != null:
		pointer = _camera.unproject_position(_followed.point())
	target = _followed if _followed != null else Target.under(pointer, _camera, _play.level)


func _follow(place: Target) -> void:
	_followed = place
	if _play.level.upright or not _camera.is_position_in_frustum(place.point()):
		_camera.bring_into_view(place.point())


func _find_snag() -> void:
	var snag := _play.strain.last_snag
	if is_glancing():
		_end_glance()
	elif snag != null:
		_followed = Target.new(snag.cable, snag.along)
		_glanced_from = _camera.focus
		_glanced_for = 0.0
		_glance_steer = Vector3.ZERO
		_camera.bring_into_view(snag.position)


func _end_glance() -> void:
	if is_glancing():
		_camera.look_towards(_glanced_from)
	_glanced_from = Vector3.INF
	_followed = null


func _show_cursor() -> void:
	var mode := Input.MOUSE_MODE_VISIBLE if device == Device.MOUSE else Input.MOUSE_MODE_HIDDEN
	if _play.hand.is_holding() and device == Device.MOUSE:
		mode = Input.MOUSE_MODE_CAPTURED
	if mode == Input.mouse_mode:
		return
	var was_captured := Input.mouse_mode == Input.MOUSE_MODE_CAPTURED
	Input.mouse_mode = mode
	if was_captured:
		get_viewport().warp_mouse(pointer)
