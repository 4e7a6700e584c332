@tool
@icon("../icons/winch.svg")
class_name BightWinch
extends BightAttachment
## An attachment at one end of a cable that pays cable out and winds it in.
##
## Set [member speed] to run it. The cable's length is [method BightCable.get_length].

## Emitted when the winch stops at [member min_length] or [member max_length].
signal limit_reached
## Emitted when the pull reaches [member stall_force] while the winch winds in.
signal stalled

# The share of the stall force over which the motor slows down, so that it does not chatter.
const _STALL_BAND := 0.25
# m. This near to a limit is at it.
const _AT_LIMIT := 1e-6

## How fast it pays out. A negative speed winds in.
@export_range(-5.0, 5.0, 0.01, "or_greater", "or_less", "suffix:m/s") var speed := 0.0
## How fast it takes up a new speed, and brakes before a limit. At 0 it does so at once.
@export_range(0.0, 20.0, 0.01, "or_greater", "suffix:m/s²") var acceleration := 2.0
## It winds in no further than this.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var min_length := 0.5
## It pays out no further than this.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var max_length := 50.0
## The pull against which it can wind in no more. At 0 nothing stops it.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var stall_force := 0.0

var _pace := 0.0
var _is_at_limit := false
var _is_stalled := false


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_WORLD:
		_world._stepping.connect(_reel)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world._stepping.disconnect(_reel)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "place":
		property["hint_string"] = "Start:0,End:1"


func _reel(delta: float) -> void:
	if not can_process():
		return
	if _handle == 0 or _place == Place.ALONG or _world._solver.closed(_cable._handle):
		_pace = 0.0
		return

	var length := _world._solver.length(_cable._handle)
	var room_out := maxf(max_length - length, 0.0)
	var room_in := maxf(length - maxf(min_length, _cable.segment_length), 0.0)
	var room := room_out if speed > 0.0 else room_in
	var load_share := get_force().length() / stall_force if stall_force > 0.0 else 0.0

	if acceleration > 0.0:
		var can_brake_from := sqrt(2.0 * acceleration * room)
		var wanted := clampf(speed, -can_brake_from, can_brake_from)
		_pace = move_toward(_pace, wanted, acceleration * delta)
	else:
		_pace = speed
	if speed < 0.0:
		_pace = maxf(_pace, speed * clampf((1.0 - load_share) / _STALL_BAND, 0.0, 1.0))

	var metres := clampf(_pace * delta, -room_in, room_out)
	_pace = metres / delta
	if absf(metres) > _AT_LIMIT / 2.0:
		_world._solver.reel(_cable._handle, _place == Place.START, metres)
	_report(speed != 0.0 and room <= _AT_LIMIT, load_share if speed < 0.0 else 0.0)


func _report(is_at_limit: bool, load_share: float) -> void:
	var reaches_limit := is_at_limit and not _is_at_limit
	var stalls := load_share > 1.0 - _STALL_BAND / 4.0 and not _is_stalled
	_is_at_limit = is_at_limit
	_is_stalled = stalls or (_is_stalled and load_share > 1.0 - 2.0 * _STALL_BAND)
	if reaches_limit:
		limit_reached.emit()
	elif stalls:
		stalled.emit()


func _save() -> Dictionary:
	return {"speed": speed, "pace": _pace, "at_limit": _is_at_limit, "stalled": _is_stalled}


func _restore(saved: Dictionary) -> void:
	speed = saved["speed"]
	_pace = saved["pace"]
	_is_at_limit = saved["at_limit"]
	_is_stalled = saved["stalled"]
