extends SceneTree
# Prints the time that saving and restoring take beside a tick, for ropes that swing over a terrain.

const Case := preload("case.gd")

const TICKS := 60


func _initialize() -> void:
	await process_frame
	print("ropes  a tick  its solver  a frame  a saved state  (medians, in milliseconds)")
	for ropes: int in [10, 100, 1000]:
		await _measure(ropes)
	quit()


func _measure(ropes: int) -> void:
	var scene := Case.new()
	root.add_child(scene)
	scene.flat_terrain(225, 225, Vector3(0, -3, 0))
	for i in ropes:
		var top := Vector3(4 * floori(i / 100.0), 0, 0.5 * (i % 100))
		scene.rope([top, top + Vector3(1.2, -1, 0)]).pin_start = true
	var world := scene.world
	for _tick in 10:
		await physics_frame

	var times: Array[Array] = [[], [], [], []]
	for _tick in TICKS:
		await physics_frame
		times[0].append(world.get_stats()["tick_usec"])
		times[1].append(world.get_stats()["solver_usec"])
		var began := Time.get_ticks_usec()
		world.restore_frame(world.save_frame())
		times[2].append(Time.get_ticks_usec() - began)
	for _tick in 5:
		await physics_frame
		var began := Time.get_ticks_usec()
		world.restore_state(world.save_state())
		times[3].append(Time.get_ticks_usec() - began)
	print("%5d  %6.2f  %10.2f  %7.2f  %13.2f" % ([ropes] + times.map(_median_ms)))
	scene.free()
	await process_frame


func _median_ms(microseconds: Array) -> float:
	microseconds.sort()
	return microseconds[microseconds.size() >> 1] / 1000.0
