@tool
@icon("../icons/attachment.svg")
@abstract class_name BightFixture
extends Node3D
## Something that holds one place on a cable.
##
## The base of [BightAttachment], [BightGrip] and [BightWeight].

## Emitted when the fixture lets go: by [method release], by force, or because its cable is freed.
signal released

# The solver has its hold now, and is about to lose it.
signal _bound
signal _unbinding

## Which place on a cable is held.
enum Place {
	START,  ## The start, however much cable is reeled in or out.
	END,  ## The end, likewise.
	ALONG,  ## The place that is [member along] from the start.
}

const _Warnings := preload("../internal/warnings.gd")

## The cable that is held; at first the parent, if that is a cable. It follows a cut.
@export var cable: BightCable:
	get:
		return _cable
	set(value):
		if value == null:
			release()
		else:
			_take(value, _place, get_along() if _handle != 0 else _along)
## Which place on it is held.
@export var place := Place.START:
	get:
		return _place
	set(value):
		_take(_cable, value, _along)
		notify_property_list_changed()
## For [constant ALONG], the distance from the cable's start when the fixture takes hold. See also
## [method get_along].
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var along := 0.0:
	get:
		return _along
	set(value):
		_take(_cable, _place, value)

var _cable: BightCable
var _place := Place.START
var _along := 0.0
var _handle := 0
var _world: BightWorld
# The 2D node that it works for, if any.
@warning_ignore("unused_private_class_variable")
var _face: BightFixture2D
var _has_entered := false
# A hold that is made anew has no force until its first step, so the old one's stands in until then.
var _old_force := Vector3.ZERO
var _old_force_step := -1


## Lets go of what it holds, and takes hold of [param new_cable] at [param new_along]. A distance at
## or past either end holds that end.
func hold(new_cable: BightCable, new_along: float) -> void:
	if new_cable == null:
		release()
	elif new_along <= 0.0:
		_take(new_cable, Place.START)
	elif new_along == INF or (new_cable._is_laid() and new_along >= new_cable.get_length()):
		_take(new_cable, Place.END)
	else:
		_take(new_cable, Place.ALONG, new_along)


## Lets go of the cable, if it holds one.
func release() -> void:
	if _cable == null:
		return
	_take(null, _place, _along)
	if is_inside_tree():
		released.emit()


## Whether it has a [member cable].
func is_holding() -> bool:
	return _cable != null


## How far the held place is from the cable's start now, in metres of unstretched cable.
func get_along() -> float:
	if _cable == null or not _cable._is_laid():
		return 0.0
	if _handle != 0:
		return _world._solver.along_of(_handle)
	if _place == Place.START:
		return 0.0
	return _cable.get_length() if _place == Place.END else minf(_along, _cable.get_length())


## Where the held place is, in global space; this node's own position if it holds none.
func get_cable_point() -> Vector3:
	return global_position if _cable == null else _cable.get_point(get_along())


## The greater of the cable's tensions on the two sides of the held place, in newtons.
func get_tension() -> float:
	if _cable == null:
		return 0.0
	var at := get_along()
	var side := _cable.segment_length
	return maxf(_cable.get_tension(at - side), _cable.get_tension(at + side))


## The cable's pull on an attachment or a grip in the last tick, in newtons and global axes.
func get_force() -> Vector3:
	if _world != null and _old_force_step == _world._steps:
		return _old_force
	return Vector3.ZERO if _handle == 0 else _world._solver.force_on(_handle)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			_enter()
		NOTIFICATION_EXIT_WORLD:
			_unbind()
			if _world != null:
				_world._members.erase(get_instance_id())
				_world._loose_fixtures.erase(get_instance_id())
			if Engine.is_editor_hint() and _cable != null:
				_cable.reset()
		NOTIFICATION_PREDELETE:
			_take(null, _place, _along)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "along" and _place != Place.ALONG:
		property["usage"] = PROPERTY_USAGE_NO_EDITOR


func _get_configuration_warnings() -> PackedStringArray:
	return _Warnings.for_fixture(self)


# Gives the solver's handle for this hold, at a distance along the cable.
@abstract func _create(at: float) -> int


func _enter() -> void:
	if not Engine.is_editor_hint():
		_world = BightWorld._of_part(self)
		_world._members[get_instance_id()] = self
	var is_new := not _has_entered or Engine.is_editor_hint()
	_has_entered = true
	_take(get_parent() as BightCable if _cable == null and is_new else _cable, _place, _along)


func _take(new_cable: BightCable, new_place: Place, new_along := 0.0) -> void:
	_unbind()
	_reshape_cable()
	_move_to(new_cable)
	_place = new_place
	_along = new_along
	_reshape_cable()
	_loosen()
	if Engine.is_editor_hint():
		update_configuration_warnings()


func _move_to(new_cable: BightCable) -> void:
	if new_cable == _cable:
		return
	if _cable != null:
		_cable._fixtures.erase(self)
	_old_force_step = -1
	_cable = new_cable
	if _cable != null:
		_cable._fixtures.append(self)


func _reshape_cable() -> void:
	if _cable != null and Engine.is_editor_hint():
		_cable.reset()


# Has the solver's side made, or made again, before the next step.
func _loosen() -> void:
	_unbind()
	if _cable == null or not is_inside_tree():
		return
	if Engine.is_editor_hint():
		if self is not BightWeight or _cable._world == null:
			return
		_world = _cable._world
	_world._loose_fixtures[get_instance_id()] = self


func _bind() -> bool:
	if _cable == null or _cable._handle == 0 or _cable._world != _world or _handle != 0:
		return false
	if _cable._is_frozen():
		return false
	_adopt(_create(_wanted_along()))
	return _handle != 0


# The place that it is to hold. The end's is INF.
func _wanted_along() -> float:
	return _along if _place == Place.ALONG else 0.0 if _place == Place.START else INF


# Becomes the node of a hold that is in the solver.
func _adopt(handle: int) -> void:
	_handle = handle
	if handle != 0:
		_world._solver.follow(handle, get_instance_id(), _span())
		_bound.emit()


func _unbind() -> void:
	if _handle == 0:
		return
	if _place == Place.ALONG:
		_along = _world._solver.along_of(_handle)
	_old_force = get_force()
	_old_force_step = _world._steps
	_unbinding.emit()
	_world._solver.remove(_handle)
	_handle = 0


# The length of cable, in metres, whose direction a node that rides on it takes.
func _span() -> float:
	return _cable.segment_length


# For a solver that has been restored, in which the old handles mean nothing.
func _forget_handles() -> void:
	_handle = 0
	_old_force_step = -1


# What a saved state keeps of it, besides its hold. `parts` are any further handles in the solver.
func _save() -> Dictionary:
	return {}


func _restore(_saved: Dictionary) -> void:
	pass
