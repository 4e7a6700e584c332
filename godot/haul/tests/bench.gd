extends SceneTree
# Solves each level, or those that are named after --, and prints what its ticks cost.
#
# A tick is timed from the end of one frame's scripts to the start of the next's, less any wait for
# a processor. That takes in the level's scripts, the cables and Jolt's step. What Godot's worker
# threads do for Jolt meanwhile is added, as if there were one core.
# A level with a tick over the budget is replayed, and each tick then counts at its fastest.

const Case := preload("case.gd")

# ms. Four times the mean frame of the engine's `pile` in release f2e0b58.
const BUDGET := 4.0
const MOST_RUNS := 3


# The last node to be processed in a frame.
class Latest:
	extends Node

	signal processed

	func _init() -> void:
		process_priority = 1000

	func _process(_delta: float) -> void:
		processed.emit()


var _workers := PackedStringArray()
var _began := 0.0
var _ticks: Array[float] = []


func _initialize() -> void:
	for thread in DirAccess.get_directories_at("/proc/self/task"):
		if _line("/proc/self/task/%s/comm" % thread).begins_with("WorkerThread"):
			_workers.append("/proc/self/task/%s/schedstat" % thread)
	assert(not _workers.is_empty(), "Godot's worker threads were not found")
	# The player also waits for this signal, and must come after the clock.
	process_frame.connect(func() -> void: _ticks.append(_milliseconds() + _worked() - _began))
	await process_frame
	var latest := Latest.new()
	latest.processed.connect(func() -> void: _began = _worked() + _milliseconds())
	root.add_child(latest)
	var case := Case.new()
	root.add_child(case)

	var ids := Array(OS.get_cmdline_user_args())
	var over := 0
	print("%-14s %8s %8s %8s %14s" % ["ms", "mean", "99%", "worst", "when replayed"])
	for id: String in Catalogue.IDS if ids.is_empty() else ids:
		over += int(await _report(case, id) > BUDGET)
	print("%d levels have a tick of over %.0f ms" % [over, BUDGET])
	case.free()
	quit(mini(over, 1))


# Prints a level's line, and returns its worst tick.
func _report(case: Case, id: String) -> float:
	var ticks := await _time(case, id)
	var sorted := ticks.duplicate()
	sorted.sort()
	var total: float = ticks.reduce(func(sum: float, tick: float) -> float: return sum + tick)
	var first := [id, total / ticks.size(), sorted[int(ticks.size() * 0.99)], sorted[-1]]
	for _run in MOST_RUNS - 1:
		if ticks.max() > BUDGET:
			var again := await _time(case, id)
			for tick in mini(ticks.size(), again.size()):
				ticks[tick] = minf(ticks[tick], again[tick])
	var replayed := "%14.2f" % ticks.max() if sorted[-1] > BUDGET else ""
	print("%-14s %8.2f %8.2f %8.2f " % first + replayed)
	return ticks.max()


func _time(case: Case, id: String) -> Array[float]:
	await case.begin(id)
	_ticks = []
	await case.player.pursue(Case.Player.solution(id))
	return _ticks.duplicate()


# Linux counts a thread's nanoseconds of waiting in the second field of this file. It is read
# on both sides of the clock, in case the thread is put aside just then.
func _milliseconds() -> float:
	var waited := _waited()
	var now := Time.get_ticks_usec()
	return now / 1e3 - waited / 1e6 if waited == _waited() else _milliseconds()


func _waited() -> int:
	return _line("/proc/thread-self/schedstat").get_slice(" ", 1).to_int()


# ms for which the workers have run, which is the first field.
func _worked() -> float:
	var total := 0.0
	for path in _workers:
		total += _line(path).get_slice(" ", 0).to_int() / 1e6
	return total


func _line(path: String) -> String:
	return FileAccess.open(path, FileAccess.READ).get_line()
