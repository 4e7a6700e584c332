extends SceneTree
# Prints the hash of a swinging knot's state after 90 ticks.

const Knot := preload("../knot.gd")


func _initialize() -> void:
	await physics_frame
	var scene := Knot.new()
	root.add_child(scene)
	scene.make_knot()
	await physics_frame
	for _tick in 90:
		scene.turn_hand()
		await physics_frame
	print(scene.world.get_state_hash())
	quit()
