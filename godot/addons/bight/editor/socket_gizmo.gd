@tool
extends "handle_gizmo.gd"
# Shows a socket's reach, with a handle, and an arrow for the way that a plug goes in.

# Times the reach.
const ARROW_HEAD := 0.25


func _get_gizmo_name() -> String:
	return "BightSocket"


func _has_gizmo(node: Node3D) -> bool:
	return node is BightSocket


func _property() -> StringName:
	return &"reach"


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var reach := (gizmo.get_node_3d() as BightSocket).reach
	var arrow := PackedVector3Array([Vector3.ZERO, Vector3.BACK * reach])
	for side: Vector3 in [Vector3.LEFT, Vector3.RIGHT, Vector3.UP, Vector3.DOWN]:
		arrow.append_array([Vector3.ZERO, (Vector3.BACK + side / 2.0) * reach * ARROW_HEAD])
	_add_outline(gizmo, _ball(reach) + arrow)
	_add_handle(gizmo, Vector3.BACK * reach)


func _dragged(node: Node3D, near: Vector3, far: Vector3) -> float:
	var origin := node.global_position
	var out := origin + node.global_basis.z.normalized() * FAR
	var pointed := Geometry3D.get_closest_points_between_segments(origin, out, near, far)
	return maxf(origin.distance_to(pointed[0]), STEP)
