@tool
class_name BightSolver
extends RefCounted
## The addon's own link to its native library. It is no part of the public surface.

# Each method is described in the extension's solver.h. No other script names the native class, so
# that all still compile where there is no library.

const _NATIVE := &"BightNative"
const _MISSING := (
	"Bight has no library for this platform (%s, %s), so cables are neither simulated nor drawn. "
	+ "addons/bight/README.md says how to build one."
)

static var _has_complained := false

# Names what things there are, and which nodes they follow. A tick alone does not change it.
var edition := 0

var _native: RefCounted = ClassDB.instantiate(_NATIVE) if is_available() else null


static func is_available() -> bool:
	if not ClassDB.class_exists(_NATIVE) and not _has_complained:
		_has_complained = true
		push_error(_MISSING % [OS.get_name(), Engine.get_architecture_name()])
	return ClassDB.class_exists(_NATIVE)


func start(sleep: bool, max_substep: float, work_budget: int, threads: int) -> void:
	_change(&"start", [sleep, max_substep, work_budget, threads])


func set_flat(pixels_per_metre: float) -> void:
	_ask(&"set_flat", [pixels_per_metre])


func set_budget(milliseconds: float) -> void:
	_ask(&"set_budget", [milliseconds])


func set_gravity(gravity: Vector3) -> void:
	_ask(&"set_gravity", [gravity])


func set_wind(def: Dictionary) -> void:
	_ask(&"set_wind", [def])


func changed_bodies() -> Array:
	return _ask(&"changed_bodies", [], [])


func sense(jump: float) -> Array:
	return _ask(&"sense", [jump], [])


func cover(seconds: float, jump: float) -> Dictionary:
	return _ask(&"cover", [seconds, jump], {})


func step(seconds: float, jump: float) -> Array:
	return _ask(&"step", [seconds, jump], [])


func capture() -> void:
	_ask(&"capture", [])


func draw(blend: float) -> Array:
	return _ask(&"draw", [blend], [])


func stats() -> Dictionary:
	return _ask(&"stats", [], {})


func add_cable(def: Dictionary) -> int:
	return _change(&"add_cable", [def], 0)


func add_body(node: int, def: Dictionary) -> int:
	return _change(&"add_body", [node, def], 0)


func add_collider(def: Dictionary) -> int:
	return _change(&"add_collider", [def], 0)


func add_slider(cable: int, along: float, def: Dictionary) -> int:
	return _change(&"add_slider", [cable, along, def], 0)


func set_drive(slider: int, def: Dictionary) -> void:
	_ask(&"set_drive", [slider, def])


func follow_wheel(handle: int, slider: int) -> void:
	_change(&"follow_wheel", [handle, slider])


func add_clamp(cable: int, along: float, body: int, offset: Vector3) -> int:
	return _change(&"add_clamp", [cable, along, body, offset], 0)


func follow_turns(pin: int) -> void:
	_change(&"follow_turns", [pin])


func add_region(def: Dictionary) -> int:
	return _change(&"add_region", [def], 0)


func add_joint(cable: int, along: float, other: int, other_along: float) -> int:
	return _change(&"add_joint", [cable, along, other, other_along], 0)


func set_material(cable: int, def: Dictionary) -> bool:
	return _change(&"set_material", [cable, def], false)


func add_scenery(def: Dictionary) -> int:
	return _change(&"add_scenery", [def], 0)


func restore(bytes: PackedByteArray) -> bool:
	return _change(&"restore", [bytes], false)


func refusal() -> String:
	return _ask(&"refusal", [], "")


func add_pin(cable: int, along: float) -> int:
	return _change(&"add_pin", [cable, along], 0)


func add_grip(cable: int, along: float, max_force: float) -> int:
	return _change(&"add_grip", [cable, along, max_force], 0)


func add_weight(cable: int, along: float, mass: float) -> int:
	return _change(&"add_weight", [cable, along, mass], 0)


func add_tether(cable: int, along: float, body: int, offset: Vector3) -> int:
	return _change(&"add_tether", [cable, along, body, offset], 0)


func remove(handle: int) -> void:
	if handle != 0:
		_change(&"remove", [handle])


func contains(handle: int) -> bool:
	return _ask(&"contains", [handle], false)


func move_scenery(piece: int, pose: Transform3D) -> void:
	_change(&"move_scenery", [piece, pose])


func remove_scenery(piece: int) -> void:
	_change(&"remove_scenery", [piece])


func scenery_owner(collider: int) -> int:
	return _ask(&"scenery_owner", [collider], 0)


func scenery_colliders() -> Array:
	return _ask(&"scenery_colliders", [], [])


func follow(handle: int, node: int, span: float) -> void:
	_change(&"follow", [handle, node, span])


func unfollow(handle: int) -> void:
	_change(&"unfollow", [handle])


func carry_weight(weight: int) -> void:
	_ask(&"carry_weight", [weight])


func follow_solid(node: int, rigid: RID) -> void:
	_change(&"follow_solid", [node, rigid])


func follow_collider(node: int, collider: int, local: Transform3D) -> void:
	_change(&"follow_collider", [node, collider, local])


func follow_body(node: int, body: int, local: Transform3D) -> void:
	_change(&"follow_body", [node, body, local])


func teleport_solid(node: int) -> void:
	_ask(&"teleport_solid", [node])


func unfollow_solid(node: int) -> void:
	_change(&"unfollow_solid", [node])


func show(cable: int, radius: float, mark: float, shows_tension: bool) -> void:
	_change(&"show", [cable, radius, mark, shows_tension])


func group(cable: int, batch: int, spacing: float) -> void:
	_ask(&"group", [cable, batch, spacing])


func move_region(region: int, pose: Transform3D) -> void:
	_ask(&"move_region", [region, pose])


func push(cable: int, along: float, force: Vector3, impulse: Vector3) -> void:
	_ask(&"push", [cable, along, force, impulse])


func blast(centre: Vector3, radius: float, impulse: float, mask: int) -> void:
	_ask(&"blast", [centre, radius, impulse, mask])


func place_body(body: int, pose: Transform3D, motion: Vector3, teleports: bool) -> void:
	_ask(&"place_body", [body, pose, motion, teleports])


func set_thrust(body: int, acceleration: Vector3) -> void:
	_ask(&"set_thrust", [body, acceleration])


func impulse_on(body: int) -> Vector3:
	return _ask(&"impulse_on", [body], Vector3.ZERO)


func freeze(cable: int) -> Array:
	return _change(&"freeze", [cable], [])


func let_sleep(cable: int) -> void:
	_ask(&"let_sleep", [cable])


func set_max_force(grip: int, max_force: float) -> void:
	_ask(&"set_max_force", [grip, max_force])


func reel(cable: int, at_start: bool, metres: float) -> void:
	_ask(&"reel", [cable, at_start, metres])


func cut(cable: int, along: float) -> int:
	return _change(&"cut", [cable, along], 0)


func teleport(cable: int, motion: Transform3D) -> void:
	_ask(&"teleport", [cable, motion])


func points(cable: int) -> PackedVector3Array:
	return _ask(&"points", [cable], PackedVector3Array())


func centre_line(cable: int) -> PackedVector3Array:
	return _ask(&"centre_line", [cable], PackedVector3Array())


func length(cable: int) -> float:
	return _ask(&"length", [cable], 0.0)


func twist(cable: int) -> float:
	return _ask(&"twist", [cable], 0.0)


func closed(cable: int) -> bool:
	return _ask(&"closed", [cable], false)


func asleep(cable: int) -> bool:
	return _ask(&"asleep", [cable], false)


func position(cable: int, along: float) -> Vector3:
	return _ask(&"position", [cable, along], Vector3.ZERO)


func velocity(cable: int, along: float) -> Vector3:
	return _ask(&"velocity", [cable, along], Vector3.ZERO)


func tension(cable: int, along: float) -> float:
	return _ask(&"tension", [cable, along], 0.0)


func closest_along(cable: int, point: Vector3) -> float:
	return _ask(&"closest_along", [cable, point], 0.0)


func snags(cable: int) -> Array:
	return _ask(&"snags", [cable], [])


func drawn_position(cable: int, along: float, blend: float) -> Vector3:
	return _ask(&"drawn_position", [cable, along, blend], Vector3.ZERO)


func drawn_points(cable: int, blend: float) -> PackedVector3Array:
	return _ask(&"drawn_points", [cable, blend], PackedVector3Array())


func first_mark(cable: int) -> float:
	return _ask(&"first_mark", [cable], 0.0)


func cable_of(fixture: int) -> int:
	return _ask(&"cable_of", [fixture], 0)


func along_of(fixture: int) -> float:
	return _ask(&"along_of", [fixture], 0.0)


func force_on(fixture: int) -> Vector3:
	return _ask(&"force_on", [fixture], Vector3.ZERO)


func pick(
	origin: Vector3, direction: Vector3, padding: float, max_distance: float, mask: int
) -> Dictionary:
	return _ask(&"pick", [origin, direction, padding, max_distance, mask], {})


func snapshot() -> PackedByteArray:
	return _ask(&"snapshot", [], PackedByteArray())


func state_hash() -> int:
	return _ask(&"state_hash", [], 0)


func save_frame() -> int:
	return _ask(&"save_frame", [], 0)


func restore_frame(frame: int) -> void:
	_ask(&"restore_frame", [frame])


func drop_frame(frame: int) -> void:
	_ask(&"drop_frame", [frame])


func forget_nodes() -> void:
	_change(&"forget_nodes", [])


func _change(method: StringName, arguments: Array, without_library: Variant = null) -> Variant:
	edition += 1
	return _ask(method, arguments, without_library)


func _ask(method: StringName, arguments: Array, without_library: Variant = null) -> Variant:
	return without_library if _native == null else _native.callv(method, arguments)
