@tool
@icon("../icons/tie.svg")
class_name BightTie
extends BightWeight
## Ties a place on a cable to a place on another, or to another place on the same one.
##
## It pivots freely, and rides on the cable with its children. A cable whose end is tied to another
## is laid to meet that. Each side follows a cut.

## The cable that it is tied to.
@export var other_cable: BightCable:
	get:
		return _other.cable
	set(value):
		_other.cable = value
		_reshape_cable()
## Which place on that is held.
@export var other_place := Place.ALONG:
	get:
		return _other.place
	set(value):
		_other.place = value
		_reshape_cable()
## For a place of Along, the distance from the other cable's start.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var other_along := 0.0:
	get:
		return _other.along
	set(value):
		_other.along = value
		_reshape_cable()
## The pull at which it comes undone, with [signal BightFixture.released]. At 0 it never does.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var break_force := 0.0:
	set(value):
		break_force = value
		_watch_force()

# A weight without mass keeps track of the other place.
var _other := BightWeight.new()
var _joint := 0


func _init() -> void:
	_other.name = "_Other"
	_other.mass = 0.0
	_other.place = Place.ALONG
	_other._bound.connect(_join)
	_other._unbinding.connect(_part)
	_other.released.connect(release)
	add_child(_other, false, INTERNAL_MODE_BACK)
	_bound.connect(_join)
	_unbinding.connect(_part)


## The pull of [member BightFixture.cable] on [member other_cable] in the last tick, in newtons.
func get_force() -> Vector3:
	if _joint == 0 or not _world._solver.contains(_joint):
		return Vector3.ZERO
	return _world._solver.force_on(_joint)


func _enter() -> void:
	super()
	_watch_force()


func _reshape_cable() -> void:
	if _cable != null and _place != Place.ALONG:
		_cable._reshape()
	super()


# Where an end that it holds is to be laid, or a point that is not finite.
func _meeting_point() -> Vector3:
	var other := _other._cable
	if _place == Place.ALONG or other == null or other == _cable or other._handle == 0:
		return Vector3.INF
	return other._world._solver.position(other._handle, _other._wanted_along())


func _join() -> void:
	if _handle == 0 or _other._handle == 0 or _other._world != _world:
		return
	var solver := _world._solver
	if not solver.contains(_joint):
		var here := solver.along_of(_handle)
		var there := solver.along_of(_other._handle)
		_joint = solver.add_joint(_cable._handle, here, _other._cable._handle, there)


func _part() -> void:
	if _joint != 0:
		_world._solver.remove(_joint)
	_joint = 0


func _watch_force() -> void:
	if break_force > 0.0 and _world != null and not _world._sensing.is_connected(_check_force):
		_world._sensing.connect(_check_force)


func _check_force() -> void:
	if break_force > 0.0 and get_force().length() > break_force:
		release()


func _forget_handles() -> void:
	super()
	_joint = 0


func _save() -> Dictionary:
	return {"parts": [_joint]}


func _restore(saved: Dictionary) -> void:
	_joint = saved["parts"][0]
