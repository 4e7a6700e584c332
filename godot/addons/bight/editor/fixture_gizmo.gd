@tool
extends "handle_gizmo.gd"
# Outlines a fixture, joins it to the place that it holds, and lets that place be dragged.

# m.
const SIZE := 0.06


func _get_gizmo_name() -> String:
	return "BightFixture"


func _has_gizmo(node: Node3D) -> bool:
	return node is BightFixture


func _property() -> StringName:
	return &"along"


func _redraw(gizmo: EditorNode3DGizmo) -> void:
	gizmo.clear()
	var fixture := gizmo.get_node_3d() as BightFixture
	_add_outline(gizmo, _outline(fixture))
	if fixture.cable != null and fixture.cable.get_length() > 0.0:
		var held := fixture.to_local(fixture.get_cable_point())
		_add_outline(gizmo, [Vector3.ZERO, held])
		if fixture.place == BightFixture.Place.ALONG and fixture is not BightAttachment:
			_add_handle(gizmo, held)


func _dragged(node: Node3D, near: Vector3, far: Vector3) -> float:
	var cable := (node as BightFixture).cable
	var points := cable.get_points()
	var nearest := PackedVector3Array([near, far])
	for i in range(1, points.size()):
		var pair := Geometry3D.get_closest_points_between_segments(
			points[i - 1], points[i], near, far
		)
		if pair[0].distance_to(pair[1]) < nearest[0].distance_to(nearest[1]):
			nearest = pair
	return cable.get_closest_along(nearest[0])


func _outline(fixture: BightFixture) -> PackedVector3Array:
	if fixture is BightPlug:
		return _drum(Vector3.ZERO, Vector3.BACK * (fixture as BightPlug).body_length, SIZE)
	if fixture is BightSlider and (fixture as BightSlider).radius > 0.0:
		return _ball((fixture as BightSlider).radius)
	if fixture is BightWinch:
		return _drum(Vector3.FORWARD * SIZE, Vector3.BACK * SIZE, 2.0 * SIZE)
	return _ball(SIZE)


func _drum(from: Vector3, to: Vector3, radius: float) -> PackedVector3Array:
	var u := Vector3.RIGHT * radius
	var v := Vector3.UP * radius
	var lines := _circle(from, u, v) + _circle(to, u, v)
	for rim: Vector3 in [u, v, -u, -v]:
		lines.append_array([from + rim, to + rim])
	return lines
