extends SceneTree
# Restores the state in the file named, and prints the hash of the state ten seconds on.

const Knot := preload("../knot.gd")


func _initialize() -> void:
	await process_frame
	var scene := Knot.new()
	scene.name = "Case"
	root.add_child(scene)
	scene.make_knot()
	scene.world.restore_state(FileAccess.get_file_as_bytes(OS.get_cmdline_user_args()[0]))
	await scene.swing(10.0)
	print(scene.world.get_state_hash())
	quit()
