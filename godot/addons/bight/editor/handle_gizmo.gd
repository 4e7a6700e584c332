@tool
@abstract extends EditorNode3DGizmoPlugin
# A gizmo with one handle, which drags one property.

const COLOR := Color(1.0, 0.75, 0.25)
const CIRCLE_SIDES := 24
# m. Handles are dragged in these steps, and no further from the camera than this.
const STEP := 0.01
const FAR := 4096.0


func _init() -> void:
	create_material("lines", COLOR)
	create_handle_material("handles")


@abstract func _property() -> StringName


# The property's value for a handle dragged onto the global segment from `near` to `far`.
@abstract func _dragged(node: Node3D, near: Vector3, far: Vector3) -> float


func _get_handle_name(_gizmo: EditorNode3DGizmo, _id: int, _secondary: bool) -> String:
	return _property().capitalize()


func _get_handle_value(gizmo: EditorNode3DGizmo, _id: int, _secondary: bool) -> Variant:
	return gizmo.get_node_3d().get(_property())


func _set_handle(
	gizmo: EditorNode3DGizmo, _id: int, _secondary: bool, camera: Camera3D, at: Vector2
) -> void:
	var node := gizmo.get_node_3d()
	var near := camera.project_ray_origin(at)
	var value := _dragged(node, near, near + camera.project_ray_normal(at) * FAR)
	node.set(_property(), snappedf(value, STEP))


func _commit_handle(
	gizmo: EditorNode3DGizmo, _id: int, _secondary: bool, restore: Variant, cancel: bool
) -> void:
	var node := gizmo.get_node_3d()
	if cancel:
		node.set(_property(), restore)
		return

	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Set %s" % _property().capitalize())
	history.add_do_property(node, _property(), node.get(_property()))
	history.add_undo_property(node, _property(), restore)
	history.commit_action()


# Lines that show, and that a click selects the node by.
func _add_outline(gizmo: EditorNode3DGizmo, lines: PackedVector3Array) -> void:
	gizmo.add_lines(lines, get_material("lines", gizmo))
	gizmo.add_collision_segments(lines)


func _add_handle(gizmo: EditorNode3DGizmo, at: Vector3) -> void:
	gizmo.add_handles([at], get_material("handles", gizmo), [])


static func _circle(centre: Vector3, u: Vector3, v: Vector3) -> PackedVector3Array:
	var lines := PackedVector3Array()
	for side in CIRCLE_SIDES:
		for corner: int in [side, side + 1]:
			var angle := TAU * corner / CIRCLE_SIDES
			lines.append(centre + u * cos(angle) + v * sin(angle))
	return lines


static func _ball(radius: float) -> PackedVector3Array:
	var axes := Basis() * radius
	return (
		_circle(Vector3.ZERO, axes.x, axes.y)
		+ _circle(Vector3.ZERO, axes.y, axes.z)
		+ _circle(Vector3.ZERO, axes.z, axes.x)
	)
