class_name OrbitCamera
extends Camera3D
## A camera that turns only when it is told to, and slides only to keep the hand in the picture.

const _PITCH_LIMITS := Vector2(6.0, 85.0)
const _DISTANCE_LIMITS := Vector2(4.0, 26.0)
# 1/s.
const _EASING := 12.0
# The share of the screen, from each edge, that the hand pushes the view out of.
const _MARGIN := 0.12
const _UPRIGHT_MARGIN := 0.36
# The sine of the shallowest view of a plane at which a drag still tracks it exactly.
const _GRAZING := 0.4

var focus := Vector3.ZERO
var distance := 16.0
## Yaw and pitch, in degrees.
var angles := Vector2.ZERO

var _level: Level
var _shown_focus := Vector3.ZERO
var _shown_distance := 16.0


func _init() -> void:
	fov = 38.0
	near = 0.3
	far = 300.0
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF


func _process(delta: float) -> void:
	var share := 1.0 - exp(-_EASING * delta)
	_shown_focus = _shown_focus.lerp(focus, share)
	_shown_distance = lerpf(_shown_distance, distance, share)
	_place()


## Cuts to a level's first view.
func frame(level: Level) -> void:
	_level = level
	reset_view()
	_shown_focus = focus
	_shown_distance = distance
	_place()


func reset_view() -> void:
	focus = _level.view_focus
	angles = _level.view_angles
	var screen := get_viewport().get_visible_rect().size
	distance = _level.view_distance * maxf(1.0, 1.6 / screen.aspect())


## Draws back and down until the town is in the picture: along a tween, or without one at once.
func stand_back(tween: Tween, seconds: float) -> void:
	var top := _level.reach.end.y if _level.upright else 1.2
	var view := {
		"focus": Vector3(_level.view_focus.x, top, 0),
		"angles": Vector2(-28, 14) if _level.upright else Vector2(8, 13),
		"distance": 26.0 if _level.upright else 21.0,
	}
	for property: String in view:
		if tween == null:
			set(property, view[property])
		else:
			tween.tween_property(self, property, view[property], seconds)


func orbit(degrees: Vector2) -> void:
	angles.x -= degrees.x
	angles.y = clampf(angles.y + degrees.y, _PITCH_LIMITS.x, _PITCH_LIMITS.y)


func zoom(factor: float) -> void:
	distance = clampf(distance * factor, _DISTANCE_LIMITS.x, _DISTANCE_LIMITS.y)


## Zooms so that what is at [param pixel] stays there.
func zoom_at(pixel: Vector2, factor: float) -> void:
	var before := distance
	zoom(factor)
	var plane := Plane(level_direction(Vector2.DOWN) if _level.upright else Vector3.UP, focus)
	var met: Variant = plane.intersects_ray(focus + basis.z * before, project_ray_normal(pixel))
	if met != null:
		look_towards((met as Vector3).lerp(focus, distance / before))


func look_towards(point: Vector3) -> void:
	focus = point.clamp(_level.reach.position, _level.reach.end)


## Slides the view to a point. A shaft stays in the middle, if all of its width is in the picture.
func bring_into_view(point: Vector3) -> void:
	var is_whole := _level.upright and distance >= _level.view_distance
	var middle := _level.view_focus
	look_towards(Vector3(middle.x, point.y, middle.z) if is_whole else point)


## Slides the view, so that the scene moves by about [param pixels].
func pan(pixels: Vector2) -> void:
	look_towards(focus - drag(pixels, _shown_focus, _level.upright))


func keep_in_view(point: Vector3, delta: float) -> void:
	if is_position_behind(point):
		look_towards(point)
		return
	var screen := get_viewport().get_visible_rect().size
	var margin := screen * Vector2(_MARGIN, _UPRIGHT_MARGIN if _level.upright else _MARGIN)
	var seen := unproject_position(point)
	var push := seen.clamp(margin, screen - margin) - seen
	if push != Vector2.ZERO:
		pan(push * minf(4.0 * delta, 1.0))


## The motion that moves [param point] by [param pixels]: on the level, or upright and facing us.
func drag(pixels: Vector2, point: Vector3, upright: bool) -> Vector3:
	var depth := maxf((position - point).dot(basis.z), 1.0)
	var screen := get_viewport().get_visible_rect().size
	var metres := 2.0 * depth * tan(deg_to_rad(fov / 2.0)) / screen.y
	var motion := (basis.x * pixels.x - basis.y * pixels.y) * metres
	var normal := level_direction(Vector2.DOWN) if upright else Vector3.UP
	var back := point.direction_to(position)
	return (motion - back * motion.dot(normal) / maxf(back.dot(normal), _GRAZING)).slide(normal)


## The level direction that a stick means.
func level_direction(stick: Vector2) -> Vector3:
	return Vector3(stick.x, 0.0, stick.y).rotated(Vector3.UP, deg_to_rad(angles.x))


func _place() -> void:
	basis = Basis.from_euler(Vector3(deg_to_rad(-angles.y), deg_to_rad(angles.x), 0.0))
	position = _shown_focus + basis.z * _shown_distance
