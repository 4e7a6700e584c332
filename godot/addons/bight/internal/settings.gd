@tool
# The addon's project settings. They are read when a world lays its first cable.

const THREADS := "bight/simulation/threads"
const SLEEP := "bight/simulation/sleep"
const MAX_SUBSTEP := "bight/simulation/max_substep"
const WORK_BUDGET := "bight/simulation/work_budget"
const BUDGET_MS := "bight/simulation/budget_ms"
const TELEPORT_SPEED := "bight/simulation/teleport_speed"
const PIXELS_PER_METRE := "bight/2d/pixels_per_metre"

const DEFAULTS: Dictionary[String, Variant] = {
	THREADS: 0,
	SLEEP: true,
	MAX_SUBSTEP: 1.0 / 120.0,
	WORK_BUDGET: 400,
	BUDGET_MS: 0.0,
	TELEPORT_SPEED: 100.0,
	PIXELS_PER_METRE: 100.0,
}

const RANGES: Dictionary[String, String] = {
	THREADS: "0,64,1",
	MAX_SUBSTEP: "0.0005,0.05,0.000001,suffix:s",
	WORK_BUDGET: "10,10000,1",
	BUDGET_MS: "0,16,0.1,or_greater,suffix:ms",
	TELEPORT_SPEED: "1,1000,1,or_greater,suffix:m/s",
	PIXELS_PER_METRE: "1,1000,1,or_greater",
}

# Left to itself, the addon takes half the processors, within these limits: the game needs the rest.
const FEWEST_THREADS := 2
const MOST_THREADS := 8


static func value(setting: String) -> Variant:
	return ProjectSettings.get_setting(setting, DEFAULTS[setting])


static func start(solver: BightSolver) -> void:
	var threads: int = 1 if Engine.is_editor_hint() else value(THREADS)
	if threads <= 0:
		var processors := OS.get_processor_count()
		threads = mini(clampi(processors >> 1, FEWEST_THREADS, MOST_THREADS), processors)
	solver.start(value(SLEEP), value(MAX_SUBSTEP), value(WORK_BUDGET), threads)


static func register() -> void:
	for setting in DEFAULTS:
		ProjectSettings.set_setting(setting, value(setting))
		ProjectSettings.set_initial_value(setting, DEFAULTS[setting])
		var info := {"name": setting, "type": typeof(DEFAULTS[setting])}
		if RANGES.has(setting):
			info.merge({"hint": PROPERTY_HINT_RANGE, "hint_string": RANGES[setting]})
		ProjectSettings.add_property_info(info)
