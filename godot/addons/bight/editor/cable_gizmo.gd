@tool
extends "handle_gizmo.gd"
# Lets a click on a cable select it, rings its pinned ends, and gives it a handle for its sag.

const Lines := preload("../internal/lines.gd")

# Times the cable's radius.
const PIN_RING := 3.0


func _get_gizmo_name() -> String:
	return "BightCable"


func _has_gizmo(node: Node3D) -> bool:
	return node is BightCable


func _property() -> StringName:
	return &"length"


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var cable := gizmo.get_node_3d() as BightCable
	var points := cable.global_transform.affine_inverse() * cable.get_points()
	if points.is_empty():
		return

	var segments := PackedVector3Array()
	for i in range(0 if cable._is_ring() else 1, points.size()):
		segments.append_array([points[i - 1], points[i]])
	gizmo.add_collision_segments(segments)

	var ring := _ball(PIN_RING * cable._made_of().radius)
	if cable.pin_start:
		_add_outline(gizmo, Transform3D(Basis(), points[0]) * ring)
	if cable.pin_end:
		_add_outline(gizmo, Transform3D(Basis(), points[-1]) * ring)
	if not cable._is_ring():
		_add_handle(gizmo, cable.to_local(cable.get_point(cable.get_length() / 2.0)))


# The length at which the cable's middle would sag as low as the pointer.
func _dragged(node: Node3D, near: Vector3, far: Vector3) -> float:
	var cable := node as BightCable
	cable.length = 0.0
	var taut := cable.get_points()
	if taut.is_empty():
		return 0.0

	var middle := cable.get_point(cable.get_length() / 2.0)
	var way := Lines.sag_direction(taut)
	var lowest := middle + way * FAR
	var pointed := Geometry3D.get_closest_points_between_segments(middle, lowest, near, far)
	var depth := middle.distance_to(pointed[0])
	return Lines.length_of(Lines.bowed(taut, way * depth)) if depth > STEP else 0.0
