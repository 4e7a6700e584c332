extends Node
# Drags a cable with the left mouse button, and cuts one with the right.

# m added to a cable's radius, to make it easy to click.
const PADDING := 0.05

var _pointer := Vector2.ZERO
# The held place moves in this upright plane.
var _plane := Plane()

@onready var _grip: BightGrip = $Grip


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_pointer = (event as InputEventMouse).position
	var click := event as InputEventMouseButton
	if click == null:
		return

	if click.button_index == MOUSE_BUTTON_LEFT and not click.pressed:
		_grip.release()
	var hit := _pick() if click.pressed else null
	if hit != null and click.button_index == MOUSE_BUTTON_LEFT:
		_grip.global_position = hit.cable.get_point(hit.along)
		_plane = Plane(Vector3.BACK, _grip.global_position)
		_grip.hold(hit.cable, hit.along)
	elif hit != null and click.button_index == MOUSE_BUTTON_RIGHT:
		hit.cable.cut(hit.along)


func _physics_process(_delta: float) -> void:
	if not _grip.is_holding():
		return
	var camera := get_viewport().get_camera_3d()
	var target: Variant = _plane.intersects_ray(
		camera.project_ray_origin(_pointer), camera.project_ray_normal(_pointer)
	)
	if target != null:
		_grip.global_position = target


func _pick() -> BightContact:
	var camera := get_viewport().get_camera_3d()
	return BightWorld.of(self).pick(
		camera.project_ray_origin(_pointer), camera.project_ray_normal(_pointer), PADDING
	)
