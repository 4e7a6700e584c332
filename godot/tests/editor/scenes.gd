extends "../case.gd"
# The nodes inside the editor: previews, gizmos, warnings and help.

const EXAMPLES := "res://addons/bight/examples/"


func open(file: String) -> Node:
	EditorInterface.open_scene_from_path(EXAMPLES + file)
	await settle()
	return EditorInterface.get_edited_scene_root()


func settle() -> void:
	for _frame in 3:
		await get_tree().process_frame


func gizmo_of(node: Node3D) -> EditorNode3DGizmo:
	for gizmo: EditorNode3DGizmo in node.get_gizmos():
		if gizmo.get_plugin().get_script() != null:
			return gizmo
	return null


# Drags a node's handle to a point, seen from the front.
func drag(node: Node3D, to: Vector3) -> void:
	var camera := EditorInterface.get_editor_viewport_3d().get_camera_3d()
	camera.global_transform = Transform3D(Basis(), to + Vector3(0, 0, 5))
	var gizmo := gizmo_of(node)
	var plugin := gizmo.get_plugin()
	var before: Variant = plugin._get_handle_value(gizmo, 0, false)
	plugin._set_handle(gizmo, 0, false, camera, camera.unproject_position(to))
	plugin._commit_handle(gizmo, 0, false, before, false)
	await settle()


func undo(scene: Node) -> void:
	var histories := EditorInterface.get_editor_undo_redo()
	histories.get_history_undo_redo(histories.get_object_history_id(scene)).undo()
	await settle()


func test_each_example_shows_its_cables_and_saves_no_hidden_node() -> void:
	for file in DirAccess.get_files_at(EXAMPLES):
		if not file.ends_with(".tscn"):
			continue
		var scene := await open(file)
		for node in scene.find_children("*", "Node3D", true, false):
			var what := "%s in %s" % [node.name, file]
			if node is BightCable and (node as BightCable)._face != null:
				over((node as BightCable)._face._line.points.size(), 1, "the line of " + what)
			elif node is BightCable:
				var batch: RefCounted = (node as BightCable)._world._tubes.batches.values()[0]
				var mesh: MultiMesh = batch.get(&"multimesh")
				over(mesh.instance_count, 0, "the mesh of " + what)
			if (node is BightCable or node is BightFixture) and node.owner == scene:
				same(node._get_configuration_warnings(), PackedStringArray(), what)
				check(gizmo_of(node) != null, what + " has a gizmo")

		var saved := PackedScene.new()
		saved.pack(scene)
		var original := (load(EXAMPLES + file) as PackedScene).get_state()
		same(saved.get_state().get_node_count(), original.get_node_count(), file + "'s nodes")


func test_the_preview_follows_a_moved_body() -> void:
	var scene := await open("hanging_crate.tscn")
	var hook: BightAttachment = scene.get_node("Crate/Hook")
	(scene.get_node("Crate") as Node3D).position += Vector3(0.5, 0, 0.5)
	await settle()
	under(gap(hook), 1e-4, "the gap at the hook")


func test_the_preview_settles_on_the_floor_and_is_saved() -> void:
	var scene := await open("materials.tscn")
	var cable := BightCable.new()
	cable.position = Vector3(0, 1, 3)
	cable.length = 3.0
	cable.pin_start = true
	cable.start_settled = true
	scene.add_child(cable)
	cable.owner = scene
	await settle()
	near(bounds(cable).position.y, 0.015, 0.002, "the lowest point")

	var saved := PackedScene.new()
	saved.pack(scene)
	var copy := saved.instantiate()
	var kept: Dictionary = copy.get_node(NodePath(cable.name)).get(&"_settled")
	same(len(kept["points"]), cable.get_points().size(), "the number of points saved")
	copy.free()
	cable.free()


func test_handles_set_their_property_and_can_be_undone() -> void:
	var scene := await open("breaking.tscn")
	var cable: BightCable = scene.get_node("LeftRope")
	var lower := cable.get_point(cable.get_length() / 2.0) + Vector3.DOWN * 0.5
	await drag(cable, lower)
	near(cable.get_point(cable.get_closest_along(lower)).distance_to(lower), 0.0, 0.02, "the sag")
	await undo(scene)
	same(cable.length, 0.0, "the length after undoing")

	scene = await open("plug_and_socket.tscn")
	var socket: BightSocket = scene.get_node("RedSocket")
	await drag(socket, socket.global_position + Vector3.LEFT * 0.6)
	near(socket.reach, 0.6, 0.011, "the reach")

	scene = await open("materials.tscn")
	var weight: BightWeight = scene.get_node("Hose/Weight")
	weight.place = BightFixture.Place.ALONG
	await settle()
	await drag(weight, weight.cable.get_point(0.7))
	near(weight.along, 0.7, 0.011, "the weight's place")
	under(weight.global_position.distance_to(weight.cable.get_point(0.7)), 0.02, "its distance")


func test_along_is_shown_only_where_it_counts() -> void:
	var shows_along := func(property: Dictionary) -> bool:
		return property["name"] == "along" and property["usage"] & PROPERTY_USAGE_EDITOR != 0
	for kind: GDScript in [BightAttachment, BightWinch, BightPlug, BightWinch2D, BightGrip]:
		var fixture: Node = kind.new()
		if kind == BightGrip:
			fixture.set(&"place", BightFixture.Place.ALONG)
		var is_shown := fixture.get_property_list().any(shows_along)
		same(is_shown, kind == BightGrip, "whether %s shows it" % kind.get_global_name())
		fixture.free()


func test_the_settings_are_listed() -> void:
	same(ProjectSettings.property_get_revert("bight/simulation/work_budget"), 400, "a default")
