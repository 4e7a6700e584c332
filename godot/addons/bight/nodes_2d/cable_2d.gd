@tool
@icon("../icons/cable_2d.svg")
class_name BightCable2D
extends Path2D
## A rope in a 2D scene, which keeps its length and meets the scene's bodies and tile maps.
##
## It works as [BightCable] does, in pixels. Cables lie across each other instead of colliding.
## Masses are in kilograms and forces in newtons, with [code]bight/2d/pixels_per_metre[/code] in the
## project settings as the scale.

## Emitted when the cable begins to touch a body.
signal touched(contact: BightContact2D)
## Emitted when the cable parts under [member BightMaterial.break_tension].
signal broke(along: float, far_part: BightCable2D)
## Emitted when a body that cannot be stopped has crushed the cable, or was put on top of it.
signal passed_through(contact: BightContact2D)
## Emitted when the cable has come to rest, and stops costing time.
signal slept
## Emitted when a sleeping cable is disturbed.
signal woke

const _Line := preload("../internal/line.gd")
const _Settings := preload("../internal/settings.gd")
const _Space2D := preload("../internal/space_2d.gd")

const _INHERITED: Array[StringName] = [
	&"transform",
	&"visible",
	&"modulate",
	&"material",
	&"z_index",
	&"cable_material",
	&"width",
	&"segment_length",
	&"gravity_scale",
	&"priority",
	&"collision_layer",
	&"collision_mask",
]

## What it is made of, its thickness aside. Of the look, the albedo, pattern and texture count.
@export var cable_material: BightMaterial:
	set(value):
		if cable_material != null:
			cable_material.changed.disconnect(_remake)
		cable_material = value
		if cable_material != null:
			cable_material.changed.connect(_remake)
		_remake()
## The thickness, for both collision and drawing.
@export_range(0.5, 50.0, 0.5, "or_greater", "suffix:px") var width := 6.0:
	set(value):
		width = value
		_remake()
## The length to lay. Up to the curve's own it has no effect; more makes the cable sag.
@export_range(0.0, 5000.0, 1.0, "or_greater", "suffix:px") var length := 0.0:
	set(value):
		length = value
		_inner.length = value / _pixels
## The spacing of the simulated points.
@export_range(1.0, 100.0, 0.5, "or_greater", "suffix:px") var segment_length := 8.0:
	set(value):
		segment_length = value
		_inner.segment_length = value / _pixels
## Joins the end to the start, as a ring.
@export var closed := false:
	set(value):
		closed = value
		_inner.closed = value
## Fixes the start to this node, where it is laid.
@export var pin_start := false:
	set(value):
		pin_start = value
		_inner.pin_start = value
## Fixes the end to this node, where it is laid.
@export var pin_end := false:
	set(value):
		pin_end = value
		_inner.pin_end = value
## Multiplies the gravity on the cable and its weights.
@export_range(-2.0, 2.0, 0.01, "or_greater", "or_less") var gravity_scale := 1.0:
	set(value):
		gravity_scale = value
		_inner.gravity_scale = value
## As [member BightCable.priority].
@export var priority := 0:
	set(value):
		priority = value
		_inner.priority = value
## As [member BightCable.start_settled].
@export var start_settled := false:
	set(value):
		start_settled = value
		_inner.start_settled = value

@export_group("Collision", "collision_")
## The layers that [method BightWorld2D.pick] finds it in, and that rigid bodies heed.
@export_flags_2d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_inner.collision_layer = value
## It meets the bodies that are in these layers.
@export_flags_2d_physics var collision_mask := 1:
	set(value):
		collision_mask = value
		_inner.collision_mask = value

@warning_ignore("unused_private_class_variable")
@export_storage var _settled: Dictionary:
	get:
		return _inner._settled
	set(value):
		_inner._settled = value

# A hidden 3D cable does all of the work, in metres.
var _inner := BightCable.new()
var _line := _Line.new()
var _pixels: float = _Settings.value(_Settings.PIXELS_PER_METRE)


func _init() -> void:
	_inner._face = self
	_inner.name = "_Cable"
	_inner.visible = false
	_inner.segment_length = segment_length / _pixels
	_inner.touched.connect(_tell.bind(touched))
	_inner.passed_through.connect(_tell.bind(passed_through))
	_inner.broke.connect(_tell_of_break)
	_inner.slept.connect(slept.emit)
	_inner.woke.connect(woke.emit)
	add_child(_inner, false, INTERNAL_MODE_FRONT)
	add_child(_line, false, INTERNAL_MODE_FRONT)
	_remake()
	set_notify_transform(true)


## Replaces the curve with straight lines through [param points], in this node's own axes, and lays
## the cable along them.
func set_points(points: PackedVector2Array) -> void:
	curve = Curve2D.new()
	for point in points:
		curve.add_point(point)
	reset()


## Lays the cable afresh, at rest, as it was laid at the start.
func reset() -> void:
	_inner.reset()


## The unstretched length now, in pixels. 0 outside the tree.
func get_length() -> float:
	return _inner.get_length() * _pixels


## As [method BightCable.get_centre_line].
func get_centre_line() -> PackedVector2Array:
	return Array(_inner.get_centre_line()).map(_to_pixels)


## Points of the centre line, [member segment_length] apart.
func get_points() -> PackedVector2Array:
	return Array(_inner.get_points()).map(_to_pixels)


## Where a place on the cable is, as of the last tick.
func get_point(along: float) -> Vector2:
	return _to_pixels(_inner.get_point(along / _pixels))


## Where a place on the cable is drawn in this frame, which may be between two ticks.
func get_drawn_point(along: float) -> Vector2:
	return _to_pixels(_inner.get_drawn_point(along / _pixels))


## How a place on the cable moves, in pixels a second.
func get_velocity(along: float) -> Vector2:
	return _to_pixels(_inner.get_velocity(along / _pixels))


## The tension at a place, in newtons.
func get_tension(along: float) -> float:
	return _inner.get_tension(along / _pixels)


## The place on the cable that is nearest to [param point].
func get_closest_along(point: Vector2) -> float:
	return _inner.get_closest_along(Vector3(point.x, -point.y, 0.0) / _pixels) * _pixels


## Where the cable is taut and bent round something, the hardest first.
func get_snags() -> Array[BightContact2D]:
	var snags: Array[BightContact2D] = []
	snags.assign(_inner.get_snags().map(BightContact2D._of))
	return snags


## Whether the cable is at rest, and costs no time.
func is_asleep() -> bool:
	return _inner.is_asleep()


## Pushes a place with so many newtons during the next tick.
func apply_force(along: float, force: Vector2) -> void:
	_inner.apply_force(along / _pixels, Vector3(force.x, -force.y, 0.0))


## Gives a place so many newton-seconds in the next tick.
func apply_impulse(along: float, impulse: Vector2) -> void:
	_inner.apply_impulse(along / _pixels, Vector3(impulse.x, -impulse.y, 0.0))


## As [method BightCable.cut].
func cut(along: float) -> BightCable2D:
	var far_part := _inner.cut(along / _pixels)
	return null if far_part == null else far_part._face


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_follow()
			if not Engine.is_editor_hint():
				BightWorld2D.of(self)._world._placing.connect(_follow)
		NOTIFICATION_EXIT_TREE:
			if not Engine.is_editor_hint():
				_inner._world._placing.disconnect(_follow)
		NOTIFICATION_TRANSFORM_CHANGED:
			_follow()
		NOTIFICATION_DRAW:
			# A Path2D redraws when its curve changes, and has no signal for that.
			if Engine.is_editor_hint():
				reset()


func _get_configuration_warnings() -> PackedStringArray:
	return _inner._get_configuration_warnings()


func _space() -> _Space2D:
	return _inner._world._space


func _to_pixels(point: Vector3) -> Vector2:
	return Vector2(point.x, -point.y) * _pixels


# Puts the hidden cable's node, and so its pins, where this one is.
func _follow() -> void:
	var now := _Space2D.lift(global_transform, _pixels)
	if _inner.transform != now:
		_inner.transform = now


# The curve in global space and metres.
func _drawn() -> PackedVector3Array:
	_follow()
	if curve == null or curve.point_count < 2:
		return []
	return Array(global_transform * curve.tessellate(6, 1.0)).map(_space().to_metres)


func _remake() -> void:
	var made_of: BightMaterial = BightMaterial.new()
	if cable_material != null:
		made_of = cable_material.duplicate()
	made_of.radius = width / 2.0 / _pixels
	_inner.material = made_of
	_line.dress(made_of, width, _pixels)


# A sibling that looks and behaves like this cable.
func _twin() -> BightCable2D:
	var twin := BightCable2D.new()
	for property in _INHERITED:
		twin.set(property, get(property))
	return twin


func _tell(contact: BightContact, through: Signal) -> void:
	through.emit(BightContact2D._of(contact))


func _tell_of_break(along: float, far_part: BightCable) -> void:
	broke.emit(along * _pixels, null if far_part == null else far_part._face)
