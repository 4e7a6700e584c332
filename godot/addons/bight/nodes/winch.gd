@tool
@icon("../icons/winch.svg")
class_name BightWinch
extends BightAttachment
## An attachment at one end of a cable that pays cable out and winds it in.
##
## Set [member speed] to run it. The cable's length is [method BightCable.get_length].

## Emitted when the winch stops at [member min_length], at [member max_length] or at a pulley.
signal limit_reached
## Emitted when the pull reaches [member stall_force] while the winch winds in.
signal stalled

const _Rigging := preload("../internal/rigging.gd")

# The share of the stall force over which the motor slows down, so that it does not chatter.
const _STALL_BAND := 0.25
# m of cable that it leaves between a load and the pulleys that the load hangs from.
const _HEADROOM := 0.25
# m. This near to a limit is at it, and it stays so while a swaying load gives it no more than this.
const _AT_LIMIT := 1e-6
const _LIMIT_PLAY := 0.05

## How fast it pays out. A negative speed winds in.
@export_range(-5.0, 5.0, 0.01, "or_greater", "or_less", "suffix:m/s") var speed := 0.0
## How fast it takes up a new speed, and brakes before a limit. At 0 it does so at once.
@export_range(0.0, 20.0, 0.01, "or_greater", "suffix:m/s²") var acceleration := 2.0
## It winds in no further than this. It also stops before a load is drawn into a fixed pulley.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var min_length := 0.5
## It pays out no further than this.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:m") var max_length := 50.0
## The pull against which it can wind in no more. At 0 nothing stops it.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var stall_force := 0.0

var _pace := 0.0
var _is_at_limit := false
var _is_stalled := false
# While it winds in with a stall force: the metres of stretch in the cable and its holds before the
# last tick, and the holds' gaps after it.
var _stretch := NAN
var _gaps: Dictionary[int, float] = {}


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_WORLD:
		_world._stepping.connect(_reel)
		_world._sensing.connect(_note_gaps)
	elif what == NOTIFICATION_EXIT_WORLD:
		_world._stepping.disconnect(_reel)
		_world._sensing.disconnect(_note_gaps)


func _validate_property(property: Dictionary) -> void:
	super(property)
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
	if speed < 0.0 or _pace < 0.0:
		room_in = clampf(_Rigging.fall(_cable) - _HEADROOM, 0.0, room_in)
	var room := room_out if speed > 0.0 else room_in
	var load_share := get_force().length() / stall_force if stall_force > 0.0 else 0.0
	var fastest := _fastest_intake(load_share, delta)

	if acceleration > 0.0:
		# Braking in ticks takes further than braking smoothly, by half a tick at the first speed.
		var lag := acceleration * delta / 2.0
		var can_brake_from := sqrt(2.0 * acceleration * room + lag * lag) - lag
		var wanted := clampf(speed, -can_brake_from, can_brake_from)
		_pace = move_toward(_pace, wanted, acceleration * delta)
	else:
		_pace = speed

	var metres := clampf(maxf(_pace, -fastest) * delta, -room_in, room_out)
	_pace = metres / delta
	if absf(metres) > _AT_LIMIT / 2.0:
		_world._solver.reel(_cable._handle, _place == Place.START, metres)
	var near := _LIMIT_PLAY if _is_at_limit else _AT_LIMIT
	_report(speed != 0.0 and room <= near, load_share if speed < 0.0 else 0.0)


# The speed at which it may wind in. Under a hard pull that is the speed at which its load is coming
# in, and not 0: to stop for a snatch would leave slack, and the next snatch would be harder.
func _fastest_intake(load_share: float, delta: float) -> float:
	var stretch_before := _stretch
	_stretch = _measure_stretch() if _can_stall() else NAN
	if not _can_stall():
		return INF

	var stretching := (_stretch - stretch_before) / delta
	var following := 0.0 if is_nan(stretching) else -_pace - maxf(stretching, 0.0)
	if load_share > 1.0:
		# So fast does a load slow down that is too heavy by this much.
		following -= _world._space.gravity().length() * (1.0 - 1.0 / load_share) * delta
	return maxf(following, 0.0) - speed * clampf((1.0 - load_share) / _STALL_BAND, 0.0, 1.0)


func _can_stall() -> bool:
	return stall_force > 0.0 and speed < 0.0 and _handle != 0


# A body that is blocked leaves a gap at its hold. So does one that merely moves, but only on one
# side of the step: a rigid body moves after the cables, and a character before them.
func _measure_stretch() -> float:
	var stretch := _Rigging.drawn_length(_cable) - _cable.get_length()
	var gaps := _Rigging.gaps(_cable)
	for handle in gaps:
		stretch += minf(gaps[handle], _gaps.get(handle, INF))
	return stretch


func _note_gaps() -> void:
	_gaps.assign(_Rigging.gaps(_cable) if _can_stall() else {})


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
	return {
		"speed": speed,
		"pace": _pace,
		"at_limit": _is_at_limit,
		"stalled": _is_stalled,
		"stretch": _stretch,
		"gaps": _gaps.duplicate(),
	}


func _restore(saved: Dictionary) -> void:
	speed = saved["speed"]
	_pace = saved["pace"]
	_is_at_limit = saved["at_limit"]
	_is_stalled = saved["stalled"]
	_stretch = saved.get("stretch", NAN)
	_gaps.assign(saved.get("gaps", {}))
