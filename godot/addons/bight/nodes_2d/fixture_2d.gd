@tool
@icon("../icons/attachment_2d.svg")
@abstract class_name BightFixture2D
extends Node2D
## Something that holds one place on a [BightCable2D].
##
## It works as [BightFixture] does, in pixels.

## Emitted when the fixture lets go: by [method release], by force, or because its cable is freed.
signal released

const _Settings := preload("../internal/settings.gd")

## The cable that is held; at first the parent, if that is a cable. It follows a cut.
@export var cable: BightCable2D:
	get:
		return null if _inner.cable == null else _inner.cable._face
	set(value):
		_follow()
		_inner.cable = null if value == null else value._inner
## Which place on it is held.
@export var place := BightFixture.Place.START:
	get:
		return _inner.place
	set(value):
		_inner.place = value
		notify_property_list_changed()
## For a place of Along, the distance from the cable's start when the fixture takes hold.
@export_range(0.0, 5000.0, 1.0, "or_greater", "suffix:px") var along := 0.0:
	get:
		return _inner.along * _pixels
	set(value):
		_inner.along = value / _pixels

# A hidden 3D fixture does all of the work, in metres. It hangs under a carrier that follows this
# node, since a fixture that is moved itself takes that as a move within its body.
var _inner: BightFixture
var _carrier := Node3D.new()
var _pixels: float = _Settings.value(_Settings.PIXELS_PER_METRE)


func _init(inner: BightFixture) -> void:
	_inner = inner
	_inner._face = self
	_inner.name = "_Fixture"
	_inner.released.connect(released.emit)
	_carrier.name = "_Carrier"
	_carrier.add_child(_inner)
	add_child(_carrier, false, INTERNAL_MODE_FRONT)
	set_notify_transform(true)
	set_notify_local_transform(true)


## Lets go of what it holds, and takes hold of [param new_cable] at [param new_along]. A distance at
## or past either end holds that end.
func hold(new_cable: BightCable2D, new_along: float) -> void:
	_follow()
	_inner.hold(null if new_cable == null else new_cable._inner, new_along / _pixels)


## Lets go of the cable, if it holds one.
func release() -> void:
	_inner.release()


## Whether it has a [member cable].
func is_holding() -> bool:
	return _inner.is_holding()


## How far the held place is from the cable's start now, in pixels of unstretched cable.
func get_along() -> float:
	return _inner.get_along() * _pixels


## Where the held place is, in global space; this node's own position if it holds none.
func get_cable_point() -> Vector2:
	return global_position if cable == null else cable.get_point(get_along())


## The greater of the cable's tensions on the two sides of the held place, in newtons.
func get_tension() -> float:
	return _inner.get_tension()


## The cable's pull in the last tick, in newtons and global axes.
func get_force() -> Vector2:
	return Vector2(_inner.get_force().x, -_inner.get_force().y)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_enter()
		NOTIFICATION_EXIT_TREE:
			if not Engine.is_editor_hint():
				_inner._world._placing.disconnect(_follow)
				_inner._world._placed.disconnect(_ride)
		NOTIFICATION_TRANSFORM_CHANGED:
			_follow()
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			if _inner.is_local_transform_notification_enabled():
				_inner._loosen()


func _validate_property(property: Dictionary) -> void:
	_inner._validate_property(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _inner._get_configuration_warnings()


func _enter() -> void:
	_follow()
	if cable == null and (not _inner._has_entered or Engine.is_editor_hint()):
		cable = get_parent() as BightCable2D
	if not Engine.is_editor_hint():
		BightWorld2D.of(self)._world._placing.connect(_follow)
		BightWorld2D.of(self)._world._placed.connect(_ride)


func _follow() -> void:
	if is_inside_tree() and _inner is not BightWeight:
		var now := Vector3(global_position.x, -global_position.y, 0.0) / _pixels
		if _carrier.position != now:
			_carrier.position = now


# Goes where the hidden fixture has been put, if it rides on its cable.
func _ride() -> void:
	if _inner is BightWeight and _inner._handle != 0:
		var forward := -_inner.global_basis.z
		global_position = Vector2(_inner.global_position.x, -_inner.global_position.y) * _pixels
		global_rotation = Vector2(forward.x, -forward.y).angle() - PI / 2.0
