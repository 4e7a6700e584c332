extends SceneTree
# Solves each level, or those that are named after --, and prints what its ticks cost.
# A tick is timed from its start until the cables have stepped, less any wait for a processor.
# A level with a tick over the budget is replayed, and each tick counts at its fastest.

const Case := preload("case.gd")

# ms. Four times the mean frame of the engine's `pile` in release f2e0b58.
const BUDGET := 4.0
const MOST_RUNS := 3

var _began := 0.0
var _ticks: Array[float] = []


func _initialize() -> void:
	await process_frame
	var case := Case.new()
	root.add_child(case)
	physics_frame.connect(func() -> void: _began = _milliseconds())
	var ids := Array(OS.get_cmdline_user_args())
	var over := 0
	print("%-14s %8s %8s" % ["level", "mean ms", "worst ms"])
	for id: String in Catalogue.IDS if ids.is_empty() else ids:
		var ticks := await _time(case, id)
		for _run in MOST_RUNS - 1:
			if ticks.max() > BUDGET:
				var again := await _time(case, id)
				for tick in mini(ticks.size(), again.size()):
					ticks[tick] = minf(ticks[tick], again[tick])
		var total: float = ticks.reduce(func(sum: float, tick: float) -> float: return sum + tick)
		print("%-14s %8.2f %8.2f" % [id, total / ticks.size(), ticks.max()])
		over += int(ticks.max() > BUDGET as bool)
	print("%d levels have a tick of over %.0f ms" % [over, BUDGET])
	case.free()
	quit(mini(over, 1))


func _time(case: Case, id: String) -> Array[float]:
	await case.begin(id)
	var stepped := BightWorld.of(case.game.play).stepped
	_ticks = []
	stepped.connect(_note_tick)
	await case.player.pursue(Case.Player.solution(id))
	stepped.disconnect(_note_tick)
	return _ticks


func _note_tick() -> void:
	_ticks.append(_milliseconds() - _began)


# Linux counts a thread's nanoseconds of waiting in the second field of this file. It is read
# on both sides of the clock, in case the thread is put aside just then.
func _milliseconds() -> float:
	var waited := _waited()
	var now := Time.get_ticks_usec()
	return now / 1e3 - waited / 1e6 if waited == _waited() else _milliseconds()


func _waited() -> int:
	var file := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return file.get_line().get_slice(" ", 1).to_int()
