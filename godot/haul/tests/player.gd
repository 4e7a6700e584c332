extends RefCounted
# Plays towards goals. It may look at anything, but it acts only through a mouse, keys or a gamepad.
#
# The goals are listed in docs/haul.md.

signal goal_done(goal: Array)

const Devices := preload("devices.gd")

# m within which a place counts as reached.
const NEAR := 0.22
# A carry is given up once it has gained less than this many metres in this many ticks.
const HEADWAY := 0.05
const PATIENCE := 50
const TICK := 1.0 / 60.0

# m/s.
var pace := 3.2
# m by which each place that it carries to, or grabs at, may be off along each axis.
var slop := 0.0
var random := RandomNumberGenerator.new()
var device := Controls.Device.MOUSE
# Why a goal could not even be tried; or empty.
var fault := ""

var _game: Main
var _devices: Devices


func _init(game: Main, devices: Devices) -> void:
	_game = game
	_devices = devices
	random.seed = 1


static func solution(id: String) -> Array:
	var text := FileAccess.get_file_as_string("res://tests/solutions/%s.json" % id)
	var file: Dictionary = JSON.parse_string(text)
	assert(file["version"] == 1, "%s has a solution of an unknown version" % id)
	return file["goals"]


# From now on every place is off by up to 15 cm each way, and the pace by up to a third.
func be_sloppy(replay: int) -> void:
	random.seed = replay
	slop = 0.15
	pace = random.randf_range(2.2, 4.2)


func pursue(goals: Array) -> void:
	for goal: Array in goals:
		if not fault.is_empty():
			return
		await callv(goal[0] as String, goal.slice(1))
		goal_done.emit(goal)


func wait(seconds: float) -> void:
	for _tick in maxi(roundi(seconds / TICK), 1):
		await _game.get_tree().process_frame


# Takes a cable by its plug ("Head" or "Tail"), at about so many metres along it, or near [x, y, z].
func take(key: String, where: Variant = "Head") -> void:
	var cable: BightCable = _game.play.level.get_node(key)
	var plug: BightPlug = cable.get_node(where as String) if where is String else null
	if where is Array:
		where = cable.get_closest_along(_place(where as Array))
	elif plug == null:
		where += random.randf_range(-slop, slop)
	for attempt in 24:
		var offset := 0.12 * ceilf(attempt / 2.0) * (1.0 if attempt % 2 == 0 else -1.0)
		var along: float = plug.get_along() if plug != null else where + offset
		if plug != null and (attempt > 0 or device != Controls.Device.MOUSE):
			await _press(KEY_TAB, JOY_BUTTON_RIGHT_SHOULDER)
		else:
			await _point_at(cable, along)
		var target := _game.play.controls.target
		if target != null and target.cable == cable and target.plug == plug:
			if absf(target.along - along) < 0.4:
				await _grab()
				return
	fault = "could not point at %s of cable %s" % [where, key]


# Through each [x, y, z] in turn, as far as the cable allows.
func carry(...places: Array) -> void:
	for place: Array in places:
		await carry_to(_place(place))


# Round [x, y, z] at that height; positive turns go from +X towards +Z.
func circle(centre: Array, radius: float, turns: float) -> void:
	var middle := _place(centre)
	var from := _game.play.hand.get_cable_point() - middle
	var count := ceili(absf(turns) * 8.0)
	for step in count + 1:
		var at := Vector2.from_angle(atan2(from.z, from.x) + TAU * turns * step / count) * radius
		await carry_to(middle + Vector3(at.x, 0.0, at.y))


func plug_in(place := []) -> void:
	await offer(place)
	await drop()


# Carries the plug straight towards its own socket, or to [x, y, z].
func offer(place := []) -> void:
	var goal := home() + _error() if place.is_empty() else _place(place)
	if goal.is_finite():
		await carry_to(goal)


# The nearest empty socket with the held plug's letter.
func home() -> Vector3:
	var hand := _game.play.hand
	var best := Vector3.INF
	if hand.plug == null:
		return best
	for socket in _game.play.level.sockets:
		var is_nearer := hand.aim.distance_to(socket.global_position) < hand.aim.distance_to(best)
		if socket.key == hand.plug.key and socket.get_plug() == null and is_nearer:
			best = socket.global_position
	return best


# Carries the plug away from the socket that it came out of, and drops it.
func unplug() -> void:
	var hand := _game.play.hand
	var plugging := _game.play.plugging
	for _tick in 120:
		if plugging.over == null:
			break
		_steer(plugging.over.global_basis.z * pace * TICK)
		await wait(TICK)
	await carry_to(hand.aim)
	await drop()


# Lets go, and again if the plug could not reach the socket that it was over.
func drop() -> void:
	var hand := _game.play.hand
	for _try in 2:
		if hand.is_holding():
			await _press_grab()
		while hand.bound_for != null:
			await wait(TICK)
	await wait(0.25)


func look_at_snag() -> void:
	await _press(KEY_F, JOY_BUTTON_X)
	await wait(0.6)


func carry_to(place: Vector3, near := NEAR) -> void:
	var hand := _game.play.hand
	var least := INF
	var idle := 0
	while hand.is_holding() and idle < PATIENCE:
		var gap := hand.get_cable_point().distance_to(place)
		if gap < near:
			break
		idle += 1
		if gap < least - HEADWAY:
			least = gap
			idle = 0
		_steer((place - hand.aim).limit_length(pace * TICK))
		await wait(TICK)
	_steer(Vector3.ZERO)


func _place(numbers: Array) -> Vector3:
	return Vector3(numbers[0] as float, numbers[1] as float, numbers[2] as float) + _error()


# Heights are set in notches of the wheel, and so are surer than the rest.
func _error() -> Vector3:
	var error := Vector3.ZERO
	for axis in 3:
		error[axis] = random.randf_range(-slop, slop)
	return error * Vector3(1.0, 1.0 if _game.play.level.upright else 0.4, 1.0)


func _press_grab() -> void:
	if device == Controls.Device.MOUSE:
		_devices.click()
		await wait(2.0 * TICK)
	else:
		await _press(KEY_SPACE, JOY_BUTTON_A)


func _grab() -> void:
	await _press_grab()
	if not _game.play.hand.is_holding():
		fault = "a grab took nothing"


func _press(key: Key, button: JoyButton) -> void:
	if device == Controls.Device.PAD:
		_devices.tap_pad(button)
	else:
		_devices.tap_key(key)
	await wait(2.0 * TICK)


func _point_at(cable: BightCable, along: float) -> void:
	var screen := _game.get_viewport().get_visible_rect().grow(-70.0)
	for _tick in 600:
		var seen := _game.camera.unproject_position(cable.get_point(along))
		var gap := seen - _game.play.controls.pointer
		if device != Controls.Device.MOUSE:
			if gap.length() < (3.0 if device == Controls.Device.PAD else 8.0):
				break
			_push_stick(gap / (Controls.POINTER_SPEED * TICK) * 0.8, 0.0)
			await wait(TICK)
		elif screen.has_point(seen):
			_devices.point_at(seen)
			break
		else:
			_devices.point_at(screen.get_center())
			_devices.drag(MOUSE_BUTTON_MIDDLE, (screen.get_center() - seen).limit_length(300.0))
			await wait(0.4)
	_push_stick(Vector2.ZERO, 0.0)
	await wait(TICK)


func _steer(motion: Vector3) -> void:
	var camera := _game.camera
	if device != Controls.Device.MOUSE:
		var share := motion.rotated(Vector3.DOWN, deg_to_rad(camera.angles.x))
		share /= Controls.HAND_SPEED * TICK
		_push_stick(Vector2(share.x, share.z), share.y)
		return
	for upright: bool in [true, false]:
		var aim := _game.play.hand.aim
		var across := camera.drag(Vector2.RIGHT, aim, upright)
		var down := camera.drag(Vector2.DOWN, aim, upright)
		var pixels := Basis(across, down, across.cross(down)).inverse() * motion
		var by := Vector2(0.0, motion.y / down.y) if upright else Vector2(pixels.x, pixels.y)
		if by.length() > 0.01:
			_devices.move_mouse(by, upright != _game.play.level.upright)


# `push` is the share of full speed that is wanted.
func _push_stick(push: Vector2, lift: float) -> void:
	if device == Controls.Device.PAD:
		var stick := push.normalized() * lerpf(0.18, 1.0, sqrt(minf(push.length(), 1.0)))
		_devices.set_axis(JOY_AXIS_LEFT_X, stick.x)
		_devices.set_axis(JOY_AXIS_LEFT_Y, stick.y)
		_devices.set_axis(JOY_AXIS_TRIGGER_RIGHT, clampf(lift, 0.0, 1.0))
		_devices.set_axis(JOY_AXIS_TRIGGER_LEFT, clampf(-lift, 0.0, 1.0))
	elif device == Controls.Device.KEYS:
		var pushes := {
			KEY_A: -push.x, KEY_D: push.x, KEY_W: -push.y, KEY_S: push.y, KEY_Q: -lift, KEY_E: lift
		}
		for key: Key in pushes:
			_devices.set_key(key, pushes[key] as float > 0.38)
