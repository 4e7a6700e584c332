extends SceneTree
# Prints where the time of a frame goes in a scene of 100 swinging cables, each 3 m and 61 points.

const Case := preload("case.gd")

const CABLES := 100
const FRAMES := 300


func _initialize() -> void:
	await process_frame
	print("threads  solver  rest of tick  tubes  solver's share  (medians, in microseconds)")
	for threads: int in [1, 2]:
		ProjectSettings.set_setting("bight/simulation/threads", threads)
		await _measure(threads)
	quit()


func _measure(threads: int) -> void:
	var scene := Case.new()
	root.add_child(scene)
	scene.ground()
	for i in CABLES:
		var top := Vector3(0, 4, 0.2 * i)
		scene.rope([top, top + Vector3(3, 0, 0)]).pin_start = true

	var solver: Array[float] = []
	var rest: Array[float] = []
	var tubes: Array[float] = []
	for _frame in FRAMES:
		await process_frame
		scene.world._draw_tubes()
		var stats := scene.world.get_stats()
		solver.append(stats["solver_usec"])
		rest.append(stats["tick_usec"] - stats["solver_usec"])
		tubes.append(stats["draw_usec"])
	scene.free()

	var times := [_median(solver), _median(rest), _median(tubes)]
	var share: float = 100.0 * times[0] / (times[0] + times[1] + times[2])
	print("%7d  %6d  %12d  %5d  %13d%%" % ([threads] + times + [share]))


func _median(values: Array[float]) -> float:
	values.sort()
	return values[values.size() >> 1]
