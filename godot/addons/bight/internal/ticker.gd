extends Node
# Steps and draws a BightWorld, after all of the game's own scripts, for as long as it lives.

const LAST := 1 << 30
# s. The longest step that the solver takes.
const LONGEST_TICK := 1.0

var _world: WeakRef


func _init(world: BightWorld) -> void:
	_world = weakref(world)
	process_mode = PROCESS_MODE_ALWAYS
	process_priority = LAST
	process_physics_priority = LAST
	RenderingServer.frame_pre_draw.connect(_draw_tubes)


func _physics_process(delta: float) -> void:
	var world: BightWorld = _world.get_ref()
	if world == null or not world._space.is_alive():
		queue_free()
	elif delta > 0.0 and not get_tree().paused:
		world._tick(minf(delta, LONGEST_TICK))


func _process(_delta: float) -> void:
	var world: BightWorld = _world.get_ref()
	if world != null:
		world._prepare_frame()


# This comes after timers and freeing, and never in a game that has no window.
func _draw_tubes() -> void:
	var world: BightWorld = _world.get_ref()
	if world != null:
		world._draw_tubes()
