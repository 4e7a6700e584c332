class_name Marks
extends Control
## What is drawn over the scene: letters on plugs and sockets, the hand's gauge, and snags.

# Pixels from the edges of the screen to a mark for what is out of the picture.
const _EDGE := 46.0
const _UNDER_BANNER := 128.0
const _OVER_KEYS := 92.0
const _ABOVE := Vector2.UP * Target.TAG
const _GAUGE_RADIUS := 36.0
const _NEWTONS_A_KILO := 10.0

var _play: Play
var _camera: OrbitCamera
var _clock := 0.0


func _init(play: Play, camera: OrbitCamera) -> void:
	_play = play
	_camera = camera
	Style.cover(self)


func _process(delta: float) -> void:
	_clock += delta
	queue_redraw()


func _draw() -> void:
	var hand := _play.hand
	for jack in _play.level.sockets:
		var outlet := jack as Outlet
		if _play.plugging.is_ready() and jack == _play.plugging.over:
			_draw_offer(jack)
		elif outlet == null:
			_draw_eye(jack)
		elif not outlet.serves.is_empty():
			var words := "Keep lit" if outlet.must_stay_lit else "Runs " + outlet.serves
			_draw_label(outlet.lamp(), _ABOVE, words)
		elif not outlet.is_live():
			var is_wanted := hand.plug != null and outlet.takes(hand.plug)
			_draw_letter(outlet.lamp(), _ABOVE, outlet.key, true, is_wanted)
	for plug in _play.level.plugs:
		var is_home := plug.socket != null and plug.socket.key == plug.key
		if plug == hand.plug or (is_home and plug.key != Cables.HOOK):
			continue
		var tag := Target.tag_of(plug, _camera, _play.level)
		if plug.key == Cables.HOOK:
			_draw_label(plug.global_position, tag, "Hook")
		else:
			_draw_letter(plug.global_position, tag, plug.key, false, false)
	for snag in _play.strain.snags:
		_draw_snag(snag.position)

	if hand.is_holding():
		_draw_hand(hand)
		return
	if _play.controls.target != null:
		var radius := 9.0 if _play.controls.target.plug == null else 17.0
		_draw_ring(_on_screen(_play.controls.target.point()), radius, Paints.CHALK)
	if Controls.device != Controls.Device.MOUSE:
		draw_circle(_play.controls.pointer, 7.0, Paints.INK, true, -1.0, true)
		draw_circle(_play.controls.pointer, 5.0, Paints.CHALK, true, -1.0, true)


# What is out of the picture is shown at its edge, clear of the words there.
func _on_screen(point: Vector3) -> Vector2:
	if _camera.is_position_in_frustum(point):
		return _camera.unproject_position(point)
	if _play.level.upright:
		# Perspective would throw what is far up or down the shaft to one side.
		var span := _camera.distance / 2.0
		point.y = clampf(point.y, _camera.focus.y - span, _camera.focus.y + span)
	var seen := _camera.unproject_position(point)
	if _camera.is_position_behind(point):
		seen = size / 2.0 + (size / 2.0 - seen).normalized() * size.x
	return seen.clamp(Vector2(_EDGE, _UNDER_BANNER), size - Vector2(_EDGE, _OVER_KEYS))


func _draw_letter(
	point: Vector3, tag: Vector2, key: StringName, is_socket: bool, is_wanted: bool
) -> void:
	var at := _on_screen(point)
	var colour := Paints.of(key)
	var radius := 14.0 if is_socket else 10.0
	if _camera.is_position_in_frustum(point):
		at += tag
	else:
		_draw_arrow(at, point, radius + (12.0 if is_wanted else 4.0), colour)
	draw_circle(at, radius + 2.0, colour if is_socket else Paints.INK, true, -1.0, true)
	draw_circle(at, radius, Paints.INK if is_socket else colour, true, -1.0, true)
	_draw_text(at, key, int(radius * 1.35), colour if is_socket else Paints.INK)
	if is_wanted:
		_draw_ring(at, radius + 7.0 + 2.0 * sin(_clock * 5.0), colour)


func _draw_label(point: Vector3, tag: Vector2, words: String) -> void:
	if _camera.is_position_in_frustum(point):
		_draw_caption(_on_screen(point) + tag, words, Paints.CHALK)


func _draw_snag(point: Vector3) -> void:
	var at := _on_screen(point)
	_draw_ring(at, 22.0 + 3.0 * sin(_clock * 9.0), Paints.ALARM)
	if not _camera.is_position_in_frustum(point):
		_draw_arrow(at, point, 28.0, Paints.ALARM)


# Points from a mark of that radius to the place, out of the picture, that it stands for.
func _draw_arrow(at: Vector2, point: Vector3, radius: float, colour: Color) -> void:
	var seen := _camera.to_local(point)
	var way := Vector2(seen.x, -seen.y).normalized()
	var base := at + way * radius
	var half := way.orthogonal() * 8.0
	draw_colored_polygon([base + half, base + way * 11.0, base - half], colour)


func _draw_hand(hand: Hand) -> void:
	var at := _on_screen(hand.drawn_point(0.0))
	var colour := Paints.CHALK.lerp(Paints.ALARM, smoothstep(0.4, 0.95, hand.effort))
	var aim := _on_screen(hand.aim)
	if aim.distance_to(at) > _GAUGE_RADIUS:
		draw_dashed_line(at.move_toward(aim, _GAUGE_RADIUS), aim, colour, 2.0, 6.0, true, true)
		draw_circle(aim, 4.0, colour, true, -1.0, true)

	var start := PI * 0.75
	draw_arc(at, _GAUGE_RADIUS, start, start + PI * 1.5, 32, Color(Paints.INK, 0.55), 7.0, true)
	draw_arc(at, _GAUGE_RADIUS, start, start + PI * 1.5 * hand.effort, 32, colour, 4.0, true)
	var kilograms := roundi(hand.effort * Hand.STRENGTH / _NEWTONS_A_KILO)
	# The glove is behind the plug, and the figure stands on the other side.
	var is_glove_below := _on_screen(hand.drawn_point(-0.45)).y > at.y + 20.0
	var figure := -_GAUGE_RADIUS - 16.0 if is_glove_below else _GAUGE_RADIUS + 4.0
	if not _play.plugging.is_ready():
		_draw_caption(at + Vector2.DOWN * figure, "%d kg" % kilograms, Paints.CHALK)
	if hand.is_ducking():
		_draw_caption(at + Vector2.DOWN * (_GAUGE_RADIUS + 22.0), "going under", Paints.SIGNAL)


func _draw_offer(jack: Jack) -> void:
	var mouth := _on_screen(jack.global_position)
	_draw_ring(mouth, 24.0, Paints.GOOD)
	_draw_caption(mouth + Vector2.UP * 64.0, "Let go to %s" % jack.deed(), Paints.GOOD)


# Shows where the hook in the hand can go.
func _draw_eye(jack: Jack) -> void:
	var held := _play.hand.plug
	if held != null and held.key == Cables.HOOK and jack.takes(held):
		_draw_ring(_on_screen(jack.global_position), 18.0 + 2.0 * sin(_clock * 5.0), Paints.SIGNAL)


func _draw_ring(at: Vector2, radius: float, colour: Color) -> void:
	draw_circle(at, radius, Color(Paints.INK, 0.6), false, 5.0, true)
	draw_circle(at, radius, colour, false, 2.5, true)


func _draw_caption(at: Vector2, text: String, colour: Color) -> void:
	var font := get_theme_default_font()
	var corner := at + Vector2(-150, 5)
	draw_string_outline(font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 300, 16, 6, Paints.INK)
	draw_string(font, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 300, 16, colour)


func _draw_text(at: Vector2, text: String, font_size: int, colour: Color) -> void:
	var corner := at + Vector2(-20, font_size * 0.37)
	draw_string(Style.heavy, corner, text, HORIZONTAL_ALIGNMENT_CENTER, 40, font_size, colour)
