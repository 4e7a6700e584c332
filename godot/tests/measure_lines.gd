extends SceneTree
# Prints the processor time that 300 power lines take, six to a crossarm, over a terrain.

const Case := preload("case.gd")

const SPANS := 50
const WIRES := 6
const SPAN := 30.0
const TICKS := 120


func _initialize() -> void:
	await process_frame
	print("segment  making  first 4 ticks  asleep  in wind  batches  (in milliseconds)")
	for segment_length: float in [0.1, 1.0]:
		await _measure(segment_length)
	quit()


func _measure(segment_length: float) -> void:
	var scene := Case.new()
	root.add_child(scene)
	scene.flat_terrain(1601, 257, Vector3(750, 0, 0))
	for i in SPANS + 1:
		scene.solid(StaticBody3D.new(), scene.box(Vector3(0.2, 0.3, 7)), Vector3(SPAN * i, 10, 2.5))

	var row := [segment_length]
	var began := _cpu_ms()
	for i in SPANS * WIRES:
		var line := BightCable.new()
		line.material = preload("res://addons/bight/materials/power_cable.tres")
		line.position = Vector3(SPAN * floori(float(i) / WIRES), 10, i % WIRES)
		line.set_points([Vector3(0.1, 0, 0), Vector3(SPAN - 0.1, 0, 0)])
		line.length = SPAN + 0.2
		line.segment_length = segment_length
		line.pin_start = true
		line.pin_end = true
		scene.add_child(line)
	row.append(_cpu_ms() - began)
	row.append(await _run(scene.world, 4) * 4)
	row.append(await _run(scene.world, TICKS))

	var wind := BightWind.new()
	wind.velocity = Vector3(2, 0, 8)
	wind.gustiness = 0.5
	scene.add_child(wind)
	await _run(scene.world, TICKS)
	row.append(await _run(scene.world, TICKS))
	row.append(scene.world._tubes.batches.size())
	print("%7.1f  %6d  %13d  %6.2f  %7.2f  %7d" % row)
	scene.free()
	await process_frame


# Gives the mean time of a tick and its frame.
func _run(world: BightWorld, ticks: int) -> float:
	var began := _cpu_ms()
	for _tick in ticks:
		await process_frame
		world._draw_tubes()
	return (_cpu_ms() - began) / ticks


func _cpu_ms() -> float:
	var counts := FileAccess.open("/proc/self/schedstat", FileAccess.READ).get_line()
	return counts.get_slice(" ", 0).to_float() / 1e6
