class_name Medal
extends Control
## The mark of a solved level: a tick, or a star if it was solved within par.

var _is_star: bool


func _init(is_star: bool, width: float) -> void:
	_is_star = is_star
	custom_minimum_size = Vector2.ONE * width
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	var radius := custom_minimum_size.x / 2.0
	var points := PackedVector2Array()
	if _is_star:
		for i in 10:
			var arm := Vector2.UP.rotated(TAU * i / 10.0) * (1.0 if i % 2 == 0 else 0.45)
			points.append(size / 2.0 + arm * radius)
		draw_colored_polygon(points, Paints.SIGNAL)
	else:
		for corner: Vector2 in [Vector2(-0.7, 0), Vector2(-0.2, 0.5), Vector2(0.7, -0.6)]:
			points.append(size / 2.0 + corner * radius)
		draw_polyline(points, Paints.GOOD, radius * 0.28, true)
