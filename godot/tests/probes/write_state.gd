extends SceneTree
# Writes the yard's state to the file named after --, to store as the sample of a new version.

const Yard := preload("../yard.gd")


func _initialize() -> void:
	await process_frame
	var scene := Yard.new()
	scene.name = "Case"
	root.add_child(scene)
	scene.make_yard()
	await scene.tick()
	scene.lead.cut(0.3)
	scene.trolley.motor_speed = 0.5
	await scene.run(1.0)
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_buffer(scene.world.save_state())
	quit()
