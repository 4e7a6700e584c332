@tool
extends EditorPlugin
# Adds the gizmos and the project settings.

const CableGizmo := preload("cable_gizmo.gd")
const FixtureGizmo := preload("fixture_gizmo.gd")
const Settings := preload("../internal/settings.gd")
const SocketGizmo := preload("socket_gizmo.gd")

var _gizmos: Array[EditorNode3DGizmoPlugin] = []


func _enter_tree() -> void:
	Settings.register()
	_gizmos = [CableGizmo.new(), FixtureGizmo.new(), SocketGizmo.new()]
	for gizmo in _gizmos:
		add_node_3d_gizmo_plugin(gizmo)


func _exit_tree() -> void:
	for gizmo in _gizmos:
		remove_node_3d_gizmo_plugin(gizmo)
	_gizmos.clear()
