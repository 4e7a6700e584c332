@tool
@icon("../icons/cable.svg")
class_name BightCable
extends Path3D
## A rope, cable or hose that keeps its length and passes through nothing.
##
## It is laid along its [member Path3D.curve], bent as needed to meet its [BightAttachment]s; with
## one at each end it needs no curve. From then on it moves by itself, not with this node, and meets
## the scene's ordinary bodies and other cables.[br][br]
## Positions are global. [code]along[/code] is a distance from the cable's start, in metres of
## unstretched cable.

@warning_ignore_start("unused_signal")
## Emitted when the cable begins to touch a body or a cable.
signal touched(contact: BightContact)
## Emitted when the cable parts under [member BightMaterial.break_tension]. [param far_part] is a
## new sibling, or this cable if it was a ring.
signal broke(along: float, far_part: BightCable)
## Emitted when a body that cannot be stopped has crushed the cable, or was put on top of it. That
## stretch then ignores the body until it is clear of it.
signal passed_through(contact: BightContact)
## Emitted when the cable has come to rest, and stops costing time.
signal slept
## Emitted when a sleeping cable is disturbed.
signal woke
@warning_ignore_restore("unused_signal")

const _Clearance := preload("../internal/clearance.gd")
const _Laying := preload("../internal/laying.gd")
const _Lines := preload("../internal/lines.gd")
const _Pieces := preload("../internal/pieces.gd")
const _Settling := preload("../internal/settling.gd")
const _Spans := preload("../internal/spans.gd")
const _Warnings := preload("../internal/warnings.gd")

## What it is made of. Without one, it is a plain grey cable 3 cm thick.
@export var material: BightMaterial:
	set(value):
		if material != null:
			material.changed.disconnect(_refresh)
		material = value
		if material != null:
			material.changed.connect(_refresh)
		_refresh()
## The length to lay. Up to the curve's own it has no effect; more sags, and lies in bends on what
## is below. In play, a change waits for [method reset]: use a [BightWinch] instead.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var length := 0.0:
	set(value):
		length = value
		_reshape()
## The spacing of the simulated points. Cost grows with their number. Knots need 2 to 3 radii.
@export_range(0.005, 1.0, 0.005, "or_greater", "suffix:m") var segment_length := 0.1:
	set(value):
		segment_length = value
		_refresh()
## Joins the end to the start, as a ring.
@export var closed := false:
	set(value):
		closed = value
		_reshape()
## Fixes the start to this node, where it is laid.
@export var pin_start := false:
	set(value):
		pin_start = value
		_start_pin = _pin(_start_pin, value, BightFixture.Place.START)
## Fixes the end to this node, where it is laid.
@export var pin_end := false:
	set(value):
		pin_end = value
		_end_pin = _pin(_end_pin, value, BightFixture.Place.END)
## Multiplies the gravity on the cable and its [BightWeight]s.
@export_range(-2.0, 2.0, 0.01, "or_greater", "or_less") var gravity_scale := 1.0:
	set(value):
		gravity_scale = value
		_refresh()
## When [member BightWorld.budget_ms] runs out, the cables with the lowest priority lag first.
@export var priority := 0:
	set(value):
		priority = value
		_refresh()
## The right-handed twist that it is laid with. A ring keeps that, and so do [BightClamp]s. It needs
## a [member BightMaterial.twist_stiffness].
@export_range(-3600.0, 3600.0, 1.0, "or_greater", "or_less", "radians_as_degrees") var twist := 0.0:
	set(value):
		twist = value
		_reshape()
## Lays the cable as it would come to rest among the bodies, with its attachments held still, and
## starts it asleep. The editor shows that shape and saves it with the scene, so that loading need
## not work it out.
@export var start_settled := false:
	set(value):
		start_settled = value
		_settled = _settled if value else {}
		_reshape()

@export_group("Collision", "collision_")
## The layers that other cables, and [method BightWorld.pick], find it in.
@export_flags_3d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_refresh()
## It meets the bodies that are in these layers. Two cables meet if each has the other's layer.
@export_flags_3d_physics var collision_mask := 1:
	set(value):
		collision_mask = value
		_refresh()

@export_group("Look")
## Multiplies [member BightMaterial.albedo].
@export_color_no_alpha var color := Color.WHITE:
	set(value):
		color = value
		_dress()
## Light that the cable gives off, to highlight it.
@export_color_no_alpha var glow := Color.BLACK:
	set(value):
		glow = value
		_dress()
## The tension at which a stretch glows fully in [member tension_color]. At 0 none does.
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var tension_glow := 0.0:
	set(value):
		var toggled := (value > 0.0) != (tension_glow > 0.0)
		tension_glow = value
		_dress()
		if toggled and _handle != 0 and is_inside_tree():
			_show(_world._solver.first_mark(_handle))
## See [member tension_glow].
@export_color_no_alpha var tension_color := Color(1.0, 0.3, 0.1):
	set(value):
		tension_color = value
		_dress()
## As [member GeometryInstance3D.cast_shadow].
@export var cast_shadow := true:
	set(value):
		cast_shadow = value
		_dress()
## As [member VisualInstance3D.layers].
@export_flags_3d_render var render_layers := 1:
	set(value):
		render_layers = value
		_dress()

# See settling.gd.
@export_storage var _settled := {}

var _world: BightWorld
# The 2D node that it works for, if any.
var _face: BightCable2D
var _handle := 0
var _lay_due := true
var _is_freed := false
var _is_laid_at_rest := false
# What the solver was given, to tell a change of physics from a change of look.
var _laid_as := {}
# Why the solver would not have it, if it would not.
var _refusal := ""
# How it moved when it was last made anew, or disabled.
var _kept_velocity := Vector3.ZERO
# The solver's pins that hold it while it is disabled.
var _frost := []
var _fixtures: Array[BightFixture] = []
var _start_pin: BightAttachment
var _end_pin: BightAttachment
var _plain := BightMaterial.new()


## Replaces the curve with straight lines through [param points], in this node's own axes, and lays
## the cable along them.
func set_points(points: PackedVector3Array) -> void:
	curve = _Laying.polyline(points)
	reset()


## Lays the cable afresh, at rest, as it was laid at the start.
func reset() -> void:
	_lay_due = true
	_refresh()


## The unstretched length now, in metres. 0 outside the tree.
func get_length() -> float:
	return _world._solver.length(_handle) if _is_laid() else 0.0


## The true centre line. It has more points than [method get_points] wherever the cable bends hard,
## as round an edge, and may have fewer on a long span. Their number may change in any tick.
func get_centre_line() -> PackedVector3Array:
	return _world._solver.centre_line(_handle) if _is_laid() else PackedVector3Array()


## Points of the centre line, [member segment_length] apart.
func get_points() -> PackedVector3Array:
	return _world._solver.points(_handle) if _is_laid() else PackedVector3Array()


## Where a place on the cable is, as of the last tick.
func get_point(along: float) -> Vector3:
	return _world._solver.position(_handle, along) if _is_laid() else Vector3.ZERO


## Where a place on the cable is drawn in this frame, which may be between two ticks.
func get_drawn_point(along: float) -> Vector3:
	if not _is_laid():
		return Vector3.ZERO
	return _world._solver.drawn_position(_handle, along, _world._blend())


## How a place on the cable moves, in metres a second.
func get_velocity(along: float) -> Vector3:
	return _world._solver.velocity(_handle, along) if _is_laid() else Vector3.ZERO


## The tension at a place, in newtons. It is negative where the cable is pushed.
func get_tension(along: float) -> float:
	return _world._solver.tension(_handle, along) if _is_laid() else 0.0


## The radians of right-handed twist in it now, beyond what it has at rest.
func get_twist() -> float:
	return _world._solver.twist(_handle) if _is_laid() else 0.0


## The place on the cable that is nearest to [param point].
func get_closest_along(point: Vector3) -> float:
	return _world._solver.closest_along(_handle, point) if _is_laid() else 0.0


## Where the cable is taut and bent round something, the hardest first. Merely lying on something
## does not count.
func get_snags() -> Array[BightContact]:
	var snags: Array[BightContact] = []
	if _is_laid():
		for fields: Dictionary in _world._solver.snags(_handle):
			snags.append(_world._contact(fields))
	return snags


## Whether the cable is at rest, and costs no time.
func is_asleep() -> bool:
	return _is_laid() and _world._solver.asleep(_handle)


## Pushes a place with so many newtons during the next tick.
func apply_force(along: float, force: Vector3) -> void:
	_push(along, force, Vector3.ZERO)


## Gives a place so many newton-seconds in the next tick.
func apply_impulse(along: float, impulse: Vector3) -> void:
	_push(along, Vector3.ZERO, impulse)


## Cuts the cable, and returns the part beyond [param along] as a new sibling, with all that was
## fixed to it. A ring opens there, and is returned itself. Null if there is nothing to cut there.
func cut(along: float) -> BightCable:
	if not _is_laid() or not is_inside_tree():
		return null
	var far := _world._solver.cut(_handle, along)
	if far == 0:
		return null
	var far_part := _Pieces.part(self, along, far)
	_Pieces.share_fixtures(self, along, far_part)
	return far_part


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			_enter()
		NOTIFICATION_EXIT_WORLD:
			# It stays in the solver until the next tick, in case it is only being reparented.
			_world._members.erase(get_instance_id())
			_world._solver.unfollow(_handle)
			_world._queue_cable(self)
			_dress()
		NOTIFICATION_VISIBILITY_CHANGED:
			_dress()
		NOTIFICATION_DISABLED, NOTIFICATION_ENABLED:
			_refresh()
		NOTIFICATION_TRANSFORM_CHANGED:
			if Engine.is_editor_hint():
				reset()
		NOTIFICATION_PREDELETE:
			# A node that is freed inside the tree hears of that first, and leaves the tree after.
			_is_freed = true
			_lift()
			for fixture: BightFixture in _fixtures.duplicate():
				fixture.release()
			if _world != null:
				_world._forget_cable(self)


func _get_configuration_warnings() -> PackedStringArray:
	return _Warnings.for_cable(self)


func _enter() -> void:
	var world := _world
	if not Engine.is_editor_hint():
		world = BightWorld._of_part(self)
	elif world == null:
		world = BightWorld.new()
		if _face != null:
			world._use(BightWorld._Space2D.new(_face.get_world_2d()))
		else:
			world._use(BightWorld._Space3D.new(get_world_3d()))
		set_notify_transform(true)

	var moving := {}
	if world != _world and _world != null:
		if not _lay_due and not _world._fresh_cables.has(get_instance_id()):
			moving = _state()
		_lift()
		_world._forget_cable(self)
	if _world == null:
		curve_changed.connect(_reshape)

	_world = world
	_world._members[get_instance_id()] = self
	if _handle != 0:
		_world._solver.follow(_handle, get_instance_id(), 0.0)
	elif not moving.is_empty():
		_resume(moving)
	_refresh()


func _is_laid() -> bool:
	if _world != null and _world._stale_cables.has(get_instance_id()) and is_inside_tree():
		_world._settle()
	return _handle != 0


# A cable is laid again at its first tick, which would lose the push.
func _push(along: float, force: Vector3, impulse: Vector3) -> void:
	if _is_laid() and _world._fresh_cables.has(get_instance_id()):
		var later := func(_delta: float) -> void: _push(along, force, impulse)
		_world._stepping.connect(later, CONNECT_ONE_SHOT)
	elif _handle != 0:
		_world._solver.push(_handle, along, force, impulse)


func _is_tied() -> bool:
	return _fixtures.any(func(fixture: BightFixture) -> bool: return fixture is BightTie)


func _is_ring() -> bool:
	return closed or (curve != null and curve.closed)


# The curve in global space, or nothing.
func _drawn() -> PackedVector3Array:
	if _face != null:
		return _face._drawn()
	if curve == null or curve.point_count < 2:
		return []
	return global_transform * curve.tessellate(6, 1.0)


func _made_of() -> BightMaterial:
	return _plain if material == null else material


func _layer() -> int:
	return collision_layer if collision_layer != 0 else BightWorld._SPARE_LAYER


func _physics() -> Dictionary:
	var fields := _made_of()._physics().merged(
		{"layer": _layer(), "mask": collision_mask, "segment_length": segment_length}
	)
	if _face == null:
		fields.merge(_made_of()._rod_physics())
	if gravity_scale != 1.0:
		fields["gravity_scale"] = gravity_scale
	if priority != 0:
		fields["priority"] = priority
	if _world._fields.has_fluids:
		fields["drag_coefficient"] = _made_of().drag_coefficient
	if _face != null:
		fields["planar"] = true
	if _is_disabled():
		fields.merge({"frozen": true, "layer": 0, "mask": 0, "break_tension": INF}, true)
	return fields


func _is_disabled() -> bool:
	var node: Node = self
	while node.process_mode == PROCESS_MODE_INHERIT and node.get_parent() != null:
		node = node.get_parent()
	return node.process_mode == PROCESS_MODE_DISABLED and not Engine.is_editor_hint()


# Like a body, a disabled cable stays where it is, meets nothing, and holds nothing.
func _is_frozen() -> bool:
	return _laid_as.has("frozen")


func _refresh() -> void:
	if is_inside_tree():
		_world._queue_cable(self)
		_dress()


# What shapes a cable counts until its first tick, and always in the editor.
func _reshape() -> void:
	if _handle == 0 or _world._fresh_cables.has(get_instance_id()):
		reset()


func _dress() -> void:
	if _world != null:
		_world._dress(self)


func _leave_if_due() -> void:
	if _lay_due or not is_inside_tree():
		_lift()


func _catch_up() -> void:
	if not is_inside_tree():
		return
	if _handle == 0:
		_lay()
	elif _physics() != _laid_as:
		_refit()
	if Engine.is_editor_hint():
		update_gizmos()
		_Pieces.shown(self).update_configuration_warnings()


func _lay() -> void:
	_lay_due = false
	if not BightSolver.is_available():
		_refusal = "the addon has no library for this platform"
		return
	# A slider finds its place anew once it has held the cable as it lay before.
	for slider in _Laying.sliders_of(self):
		slider._is_seeking = slider._is_seeking or slider._old_force_step >= 0
	var clearance := _Clearance.new(_world._space, self) if _world._may_query else null
	var can_settle := _can_settle()
	var laid := _Spans.lay(self, clearance) if can_settle else {}
	if laid.is_empty():
		laid = _Laying.lay(self, clearance)
	if laid.is_empty():
		return
	if _start_pin != null:
		_start_pin.global_position = laid["points"][0]
		_start_pin._take(self, BightFixture.Place.START)
	if _end_pin != null:
		_end_pin.global_position = laid["points"][0 if _is_ring() else -1]
		_end_pin._take(self, BightFixture.Place.END)
	if start_settled and clearance != null and can_settle and not laid.has("settled"):
		laid["settled"] = _Settling.settled(self, laid, _world._space)
	_is_laid_at_rest = laid.has("settled") and not _is_tied()

	var handle := _add(laid.merged({"closed": _is_ring(), "twist": twist}))
	if handle != 0:
		_adopt(handle, 0.0)
		_world._fresh_cables[get_instance_id()] = self
	_lay_due = false


# The solver takes the points that a cable starts with for the shape that it keeps.
func _can_settle() -> bool:
	var keeps_shape := _face == null and _made_of()._rod_physics().has("keeps_shape")
	return twist == 0.0 and not keeps_shape and not _is_disabled()


func _refit() -> void:
	var fields := _physics()
	var toggles := _is_frozen() != fields.has("frozen")
	# Making a cable anew gives it back its speed, and loses its twist and its rest shape.
	var is_rod := _face == null and not _made_of()._rod_physics().is_empty()
	if (toggles and not is_rod) or segment_length != _laid_as["segment_length"]:
		_resume(_state())
	elif _accepts(_world._solver.set_material(_handle, fields)):
		if toggles:
			_toggle_frost()
		_note_physics()
		_show(_world._solver.first_mark(_handle))


func _toggle_frost() -> void:
	for fixture in _fixtures:
		fixture._loosen()
	for pin: int in _frost if _is_frozen() else []:
		_world._solver.remove(pin)
	_frost = [] if _is_frozen() else _world._solver.freeze(_handle)


# What the cable can be made anew from.
func _state() -> Dictionary:
	var solver := _world._solver
	var span := solver.length(_handle)
	if not _is_frozen():
		_kept_velocity = solver.velocity(_handle, span / 2.0)
	return {
		"points": solver.points(_handle),
		"is_ring": solver.closed(_handle),
		"span": span,
		"mark": solver.first_mark(_handle),
	}


# Makes the cable anew where it lay, as its properties now have it.
func _resume(state: Dictionary) -> void:
	var points: PackedVector3Array = state["points"]
	var is_ring: bool = state["is_ring"]
	if segment_length != _laid_as["segment_length"]:
		var course := points + points.slice(0, int(is_ring))
		points = _Lines.spaced(course, segment_length, is_ring)

	var velocity := Vector3.ZERO if _is_disabled() else _kept_velocity
	var shape := {"points": points, "closed": is_ring, "length": state["span"]}
	var handle := _add(shape.merged({"velocity": velocity}))
	if handle != 0:
		_lift()
		_adopt(handle, state["mark"])


func _add(shape: Dictionary) -> int:
	_world._start()
	var handle := _world._solver.add_cable(_physics().merged(shape))
	if _accepts(handle != 0) and _is_disabled():
		_frost = _world._solver.freeze(handle)
	return handle


# Passes on whether the solver took the cable, and says once why if it did not.
func _accepts(is_taken: bool) -> bool:
	var refusal := "" if is_taken else _world._solver.refusal()
	if refusal not in ["", _refusal] and not Engine.is_editor_hint():
		push_error("Bight: %s cannot be laid: %s" % [get_path(), refusal])
	_refusal = refusal
	return is_taken


# Becomes the node of a cable that is in the solver.
func _adopt(handle: int, first_mark: float) -> void:
	_handle = handle
	_lay_due = false
	_note_physics()
	_world._cables[handle] = self
	_world._solver.follow(handle, get_instance_id(), 0.0)
	_show(first_mark)
	for fixture in _fixtures:
		fixture._loosen()


func _note_physics() -> void:
	if _world._solids != null:
		_world._uses_spare_layer = _world._uses_spare_layer or collision_layer == 0
		_world._solids.expect(_layer(), collision_mask)
		if _is_frozen():
			_world._solids.survey_all()
	_laid_as = _physics()


func _show(first_mark: float) -> void:
	var radius := _made_of().radius
	_world._solver.show(_handle, radius, first_mark, tension_glow > 0.0)
	if _face != null:
		_face._line._is_resting = false
	_dress()


# Takes the cable out of the solver. Its fixtures remember their places.
func _lift() -> void:
	if _handle == 0:
		return
	for fixture in _fixtures:
		fixture._unbind()
	_world._solver.remove(_handle)
	_world._cables.erase(_handle)
	_world._fresh_cables.erase(get_instance_id())
	_handle = 0
	_lay_due = true
	_dress()


func _pin(pin: BightAttachment, wanted: bool, place: BightFixture.Place) -> BightAttachment:
	if pin != null and not wanted:
		pin.free()
		pin = null
	elif pin == null and wanted:
		pin = BightAttachment.new()
		pin.name = "_StartPin" if place == BightFixture.Place.START else "_EndPin"
		pin._shapes_cable = false
		if is_inside_tree():
			pin.position = to_local(get_point(0.0 if place == BightFixture.Place.START else INF))
		pin._take(self, place)
		add_child(pin, false, INTERNAL_MODE_BACK)
	_refresh()
	return pin
