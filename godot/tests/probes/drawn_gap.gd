extends SceneTree
# At 10 ticks a second, prints how far a cable's ends are ever drawn from a fast anchor and from a
# swinging crate.

const Case := preload("../case.gd")


func _initialize() -> void:
	Engine.physics_ticks_per_second = 10
	await process_frame
	var scene := Case.new()
	root.add_child(scene)
	var anchor := scene.attach(scene.rope([Vector3(0, 0, 5), Vector3(0, -2, 5)]), Case.START, scene)
	anchor.position.z = 5.0
	var pendulum := scene.rope([Vector3.ZERO, Vector3(1, -2, 0)])
	pendulum.pin_start = true
	var hook := scene.attach(pendulum, Case.END, scene.crate(20.0, Vector3(1, -2, 0), 0.1))
	physics_frame.connect(func() -> void: anchor.position.x += 1.0)

	var worst := Vector2.ZERO
	for frame in 144 * 3:
		await process_frame
		var gaps := Vector2(_drawn_gap(anchor), _drawn_gap(hook))
		worst = worst.max(gaps) if frame > 72 else worst
	print("%f %f" % [worst.x, worst.y])
	quit()


func _drawn_gap(end: BightAttachment) -> float:
	var drawn := end.cable.get_drawn_point(end.get_along())
	return drawn.distance_to(end.get_global_transform_interpolated().origin)
