@tool
class_name BightWorld
extends RefCounted
## The simulation that all cables of one [World3D] share.
##
## Get it with [method of]; there is nothing to add to a scene. It steps after every script's
## [method Node._physics_process], and stands still while the tree is paused. Its settings are under
## [code]bight/[/code] in the project settings.

## Emitted after each physics tick, once the cables' and fixtures' own signals are out.
signal stepped

# In the order of a tick. The first and the last are for 2D nodes.
signal _placing
signal _stepping(delta: float)
signal _sensing
signal _placed

const _Events := preload("../internal/events.gd")
const _Fields := preload("../internal/fields.gd")
const _Jumps := preload("../internal/jumps.gd")
const _Lookout := preload("../internal/lookout.gd")
const _Pieces := preload("../internal/pieces.gd")
const _Rollback := preload("../internal/rollback.gd")
const _SavedState := preload("../internal/saved_state.gd")
const _Settings := preload("../internal/settings.gd")
const _Solid := preload("../internal/solid.gd")
const _Solids := preload("../internal/solids.gd")
const _Space := preload("../internal/space.gd")
const _Space2D := preload("../internal/space_2d.gd")
const _Space3D := preload("../internal/space_3d.gd")
const _Ticker := preload("../internal/ticker.gd")
const _Tubes := preload("../internal/tubes.gd")

const _META := &"_bight_world"
# The solver has a cable in no layer meet nothing, so such a cable is put in this one.
const _SPARE_LAYER := 1 << 31

## About how many milliseconds of one desktop core a tick's simulation may take. Past that, hard
## work lags, by [member BightCable.priority]. At 0 only a long hitch is stopped. The work is
## counted, not timed, so results are the same on every machine. It starts at the project's setting.
var budget_ms: float = _Settings.value(_Settings.BUDGET_MS)

var _solver := BightSolver.new()
var _tubes := _Tubes.new(_solver)
var _space: _Space
var _fields: _Fields
# Whether the space may be asked what is where. A game's is safe to ask only in a tick.
var _may_query := Engine.is_editor_hint()
# These two are null while there are no cables, and in the editor.
var _solids: _Solids
var _lookout: _Lookout
var _rollback: _Rollback
var _started := false
var _is_preview_due := false
var _steps := 0
var _uses_spare_layer := false
var _jump_speed := INF

# The nodes in the tree, by instance id.
@warning_ignore("unused_private_class_variable")
var _members: Dictionary[int, Node3D] = {}
var _plugs: Dictionary[int, BightPlug] = {}
# The cables in the solver, by handle.
var _cables: Dictionary[int, BightCable] = {}
# Those that the solver has yet to catch up with, by instance id.
var _stale_cables: Dictionary[int, BightCable] = {}
var _fresh_cables: Dictionary[int, BightCable] = {}
var _loose_fixtures: Dictionary[int, BightFixture] = {}

# The bodies that characters stand on, or have just left, by instance id.
var _burdened: Dictionary[int, _Solid] = {}

var _tick_usec := 0
var _draw_usec := 0


## The simulation of [param node]'s [World3D]. The node must be inside the tree.
static func of(node: Node) -> BightWorld:
	if not node.is_inside_tree():
		push_error("Bight: BightWorld.of() needs a node that is inside the tree.")
		return null

	var scene_world := node.get_viewport().find_world_3d()
	# A copy of a World3D has the original's metadata.
	var world: BightWorld = scene_world.get_meta(_META) if scene_world.has_meta(_META) else null
	if world == null or not world._space.is_of(scene_world):
		world = BightWorld.new()
		world._use(_Space3D.new(scene_world))
		world._add_ticker.call_deferred()
		scene_world.set_meta(_META, world)
	return world


## The nearest cable on a ray, or null. [param padding] is added to each cable's radius, to make
## thin ones easy to pick. Bodies do not block the ray: pass the distance to the nearest as
## [param max_distance].
func pick(
	origin: Vector3, direction: Vector3, padding := 0.0, max_distance := 1e9, mask := 0xFFFFFFFF
) -> BightContact:
	_settle()
	var layers := mask & ~_SPARE_LAYER if _uses_spare_layer else mask
	var hit := _solver.pick(origin, direction, padding, max_distance, layers)
	return null if hit.is_empty() else _contact(hit)


## Throws the cables within [param radius] away from [param centre]. [param impulse] is in
## newton-seconds on each square metre of their outline, and falls evenly to nothing at the radius.
func blast(centre: Vector3, radius: float, impulse := 50.0, mask := 0xFFFFFFFF) -> void:
	_settle()
	_solver.blast(centre, radius, impulse, mask)


## Every cable that is being simulated.
func get_cables() -> Array[BightCable]:
	_settle()
	return _cables.values()


## A checkpoint: the cables with their knots, speeds and cuts, what each fixture and socket holds,
## the grips' positions, and the place and speed of every [RigidBody3D].
func save_state() -> PackedByteArray:
	_settle()
	return _SavedState.save(self)


## Goes back to a checkpoint from [method save_state], in the same scene or a fresh instance of it.
## Nodes are matched by path, and no signals are emitted. If [param state] is damaged or too new,
## prints why, changes nothing, and returns an error.
func restore_state(state: PackedByteArray) -> Error:
	_settle()
	return _SavedState.restore(self, state)


## What [method save_state] keeps, as a copy in memory that is cheap enough to make in every tick.
func save_frame() -> BightFrame:
	_settle()
	if _rollback == null:
		_rollback = _Rollback.new(self)
	return _rollback.save(self)


## Goes back, or forward again, to a frame of this world. No signals are emitted. It takes as long
## as [method restore_state] if cables, holds or bodies near them have come or gone in between.
func restore_frame(frame: BightFrame) -> Error:
	if frame == null or frame._solver != _solver:
		push_error("Bight: cannot restore the frame: it is not from this world's save_frame().")
		return ERR_INVALID_PARAMETER
	_settle()
	_rollback.restore(self, frame)
	return OK


## A digest of every cable's shape and motion, to compare runs by.
func get_state_hash() -> int:
	_settle()
	return _solver.state_hash()


## The last tick: [code]awake_points[/code], [code]contacts[/code], [code]substeps[/code], whether
## any cable [code]lagged[/code], the [code]work_ms[/code] counted against [member budget_ms],
## and the microseconds spent in the solver
## ([code]solver_usec[/code]), in the whole tick ([code]tick_usec[/code]), and on the last frame's
## tubes ([code]draw_usec[/code]).
func get_stats() -> Dictionary:
	return _solver.stats().merged({"tick_usec": _tick_usec, "draw_usec": _draw_usec})


# The simulation of one of the addon's nodes, which may be a hidden part of a 2D one.
static func _of_part(node: Node) -> BightWorld:
	var face := _Pieces.shown(node)
	if face == node and node.name in [&"_StartPin", &"_EndPin"]:
		face = _Pieces.shown(node.get_parent())
	return BightWorld2D.of(face)._world if face is Node2D else of(node)


func _use(space: _Space) -> void:
	_space = space
	_fields = _Fields.new(_solver, space)
	if space is _Space2D:
		_solver.set_flat((space as _Space2D).pixels)


func _add_ticker() -> void:
	if not BightSolver.is_available():
		return
	(Engine.get_main_loop() as SceneTree).root.add_child(
		_Ticker.new(self), false, Node.INTERNAL_MODE_BACK
	)


func _tick(delta: float) -> void:
	var began := Time.get_ticks_usec()
	_placing.emit()
	for cable: BightCable in _fresh_cables.values():
		cable.reset()
	_may_query = true
	_settle()
	_may_query = false
	var at_rest: Array[int] = []
	for cable: BightCable in _fresh_cables.values():
		if cable._is_laid_at_rest:
			at_rest.append(cable._handle)
	_fresh_cables.clear()

	if _started:
		# Slow motion shortens the tick, but not what a pointer or a timer moves a node by in one.
		var jump := _jump_speed * maxf(delta, 1.0 / Engine.physics_ticks_per_second)
		_follow_fields()
		_solids.refresh()
		var far_holds := _bind_fixtures(true)
		_Jumps.follow(self, far_holds + _solver.sense(jump), jump)
		_lookout.look(_cables, delta, jump)
		_stepping.emit(delta)
		_lead_characters(delta, jump)
		_solver.set_budget(budget_ms)
		var events := _solver.step(delta, jump)
		_steps += 1
		_let_sleep(at_rest)
		_Events.drop_sliders(self, events)
		_pull_characters(delta)
		_Events.deliver(self, events)
		_sensing.emit()
		_placed.emit()

	_tick_usec = Time.get_ticks_usec() - began
	stepped.emit()


# Wind, water and areas had no say in the shapes that they were laid in.
func _let_sleep(handles: Array[int]) -> void:
	for handle: int in [] if _fields.has_any() else handles:
		if _cables.has(handle):
			_solver.let_sleep(handle)


# Brings the cables up to date for a frame.
func _prepare_frame() -> void:
	var began := Time.get_ticks_usec()
	if not _can_await_tick():
		_settle()
	if _space.is_flat():
		for member: Node3D in _members.values():
			if member is BightCable:
				(member as BightCable)._face._line.follow((member as BightCable)._face)
		_draw_usec = Time.get_ticks_usec() - began


# A tick lays each new cable again, among the bodies. A crowd of them is not worth laying twice just
# to be drawn a frame sooner.
func _can_await_tick() -> bool:
	var is_ticking := not Engine.is_editor_hint() and Engine.time_scale > 0.0
	var tree := Engine.get_main_loop() as SceneTree
	return _stale_cables.size() > _Tubes.FEW and is_ticking and not tree.paused


func _draw_tubes() -> void:
	if not _space.is_flat():
		var began := Time.get_ticks_usec()
		_tubes.draw(_cables, _blend())
		_draw_usec = Time.get_ticks_usec() - began


# The editor has no ticker, and so a frame is made after each change.
func _preview() -> void:
	_prepare_frame()
	_draw_tubes()
	_is_preview_due = false
	if not _stale_cables.is_empty():
		_queue_preview()


func _queue_preview() -> void:
	if Engine.is_editor_hint() and not _is_preview_due:
		_is_preview_due = true
		_preview.call_deferred()


func _dress(cable: BightCable) -> void:
	_tubes.note(cable)
	_queue_preview()


# Cables are drawn between ticks exactly when the nodes that hold them are.
func _blend() -> float:
	var tree := Engine.get_main_loop() as SceneTree
	if Engine.is_editor_hint() or tree.paused or not tree.physics_interpolation:
		return 1.0
	return Engine.get_physics_interpolation_fraction()


func _queue_cable(cable: BightCable) -> void:
	if cable._is_freed:
		return
	_queue_preview()
	_stale_cables[cable.get_instance_id()] = cable


func _forget_cable(cable: BightCable) -> void:
	_stale_cables.erase(cable.get_instance_id())
	_fresh_cables.erase(cable.get_instance_id())


# Brings the solver up to date with the cables' nodes. Those that go, go first, so that a new scene
# starts in an empty solver and plays the same whatever came before it.
func _settle() -> void:
	if not _stale_cables.is_empty():
		var stale: Array[BightCable] = _stale_cables.values()
		_stale_cables.clear()
		if _may_query:
			_space.flush()
		for cable in stale:
			cable._leave_if_due()
		_stop_if_empty()
		# A cable whose end is tied to another is laid to meet that, and so after it.
		for is_tied: bool in [false, true]:
			for cable in stale:
				if cable._is_tied() == is_tied:
					cable._catch_up()
	_bind_fixtures(false)


func _start() -> void:
	if _started:
		return
	_started = true
	_Settings.start(_solver)
	_jump_speed = _Settings.value(_Settings.TELEPORT_SPEED)
	_watch_scene()


# Starts with no bodies.
func _watch_scene() -> void:
	if not Engine.is_editor_hint():
		_solids = _Solids.new(_solver, _space)
		_lookout = _Lookout.new(_solver, _space, _solids)
		_fields.restart()
		_burdened.clear()
		for character: BightCharacter in _space.characters.values():
			character._forget_motion()


func _solid_above(node: Node) -> _Solid:
	return null if _solids == null else _solids.above(node)


func _stop_if_empty() -> void:
	if _started and _cables.is_empty():
		_started = false
		_solids = null
		_lookout = null
		_uses_spare_layer = false
		_fields.has_fluids = false
		for character: BightCharacter in _space.characters.values():
			character._forget_motion()
			character._hung_for = 0.0
			character._stood_for = 0.0
		_solver.start(true, 1.0, 1, 1)


func _follow_fields() -> void:
	var had_fluids := _fields.has_fluids
	_fields.update()
	if _fields.has_fluids != had_fluids:
		for cable: BightCable in _cables.values():
			cable._refresh()
		_settle()


func _lead_characters(delta: float, jump: float) -> void:
	for character: BightCharacter in _space.characters.values():
		character._lead(delta, jump)
	for id: int in _burdened.keys():
		var solid := _burdened[id]
		if solid.burden == Vector3.ZERO:
			_burdened.erase(id)
		solid.bear()


func _pull_characters(delta: float) -> void:
	for character: BightCharacter in _space.characters.values():
		character._yield(delta)
	if not _space.characters.is_empty():
		# Cables are drawn to where the characters' hands are now.
		_placing.emit()
		_solver.sense(INF)


# Attachments wait for a tick, the only time at which bodies may be read. Gives those that have
# taken hold of a cable from afar, in the form of BightSolver.sense.
func _bind_fixtures(in_tick: bool) -> Array:
	var far_holds := []
	for fixture: BightFixture in _loose_fixtures.values():
		if fixture is BightAttachment and not in_tick:
			continue
		_loose_fixtures.erase(fixture.get_instance_id())
		if fixture._bind() and fixture is BightAttachment:
			var to := fixture.global_transform
			var from := Transform3D(to.basis, fixture.get_cable_point())
			far_holds.append({"node": fixture.get_instance_id(), "from": from, "to": to})
	return far_holds


# A plug's body counts as its cable.
func _cable_of(handle: int) -> BightCable:
	if _cables.has(handle) or handle == 0:
		return _cables.get(handle)
	for plug: BightPlug in _plugs.values():
		if plug._shell == handle:
			return plug.cable
	return null


func _contact(fields: Dictionary) -> BightContact:
	var other: int = fields["other"]
	var contact := BightContact.new()
	contact.cable = _cable_of(fields["cable"])
	contact.along = fields["along"]
	contact.position = fields["position"]
	if contact.cable != null and contact.cable._handle != fields["cable"]:
		contact.along = contact.cable.get_closest_along(contact.position)
	if _cable_of(other) != null:
		contact.other = _cable_of(other)
	elif other != 0 and _solids != null:
		contact._met = _solids.node_of(other)
		contact.other = contact._met as Node3D
	contact.force = fields.get("force", 0.0)
	contact.distance = fields.get("distance", 0.0)
	return contact
