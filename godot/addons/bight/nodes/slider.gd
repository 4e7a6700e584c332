@tool
@icon("../icons/slider.svg")
class_name BightSlider
extends BightAttachment
## An attachment that the cable runs through: a pulley, a ring, a zip line's trolley, or a climber.
##
## It takes hold of the place on its cable that is nearest to it, unless [method BightFixture.hold]
## names one. A cable with no curve is laid round its sliders, by their [member order]. It stops
## at whatever else is fixed to the cable.

# In the wheel's radius: the steps in which a cable is followed round it, and how far off it may be.
const _WRAP_STEPS := 16.0
const _ON_WHEEL := 1.1

## From a pulley's axle, which is this node, to the middle of the cable. At 0 there is no wheel.
@export_range(0.0, 1.0, 0.005, "or_greater", "suffix:m") var radius := 0.0:
	set(value):
		radius = value
		_reshape_cable()
		_loosen()
## A cable with no curve is laid round the sliders with a lower order first. Those with the same
## order come as they do in the tree.
@export var order := 0:
	set(value):
		order = value
		_reshape_cable()
## The Coulomb coefficient. It counts for more the more the cable is bent there.
@export_range(0.0, 2.0, 0.01, "or_greater") var friction := 0.0:
	set(value):
		friction = value
		_drive()
## The force with which it resists sliding, besides friction.
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var brake := 0.0:
	set(value):
		brake = value
		_drive()
## How fast its motor takes it towards the cable's end; if negative, towards the start.
@export_range(-5.0, 5.0, 0.01, "or_greater", "or_less", "suffix:m/s") var motor_speed := 0.0:
	set(value):
		motor_speed = value
		_drive()
## The most that its motor pulls or holds back. At 0 there is no motor.
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var motor_force := 0.0:
	set(value):
		motor_force = value
		_drive()
## Whether it comes off at an end of the cable that nothing holds, with
## [signal BightFixture.released], instead of stopping there.
@export var runs_out := false:
	set(value):
		runs_out = value
		_loosen()

var _slider := 0
# Whether it has yet to find its place on the cable.
var _is_seeking := true


func _init() -> void:
	_place = Place.ALONG
	_unbinding.connect(_drop_slider)


func hold(new_cable: BightCable, new_along: float) -> void:
	if new_cable == null:
		release()
	else:
		_take(new_cable, Place.ALONG, maxf(new_along, 0.0))
		_is_seeking = false


func get_along() -> float:
	if _is_seeking and _cable != null:
		return _cable.get_closest_along(global_position)
	return super()


func _validate_property(property: Dictionary) -> void:
	if property["name"] in ["place", "along"]:
		property["usage"] = PROPERTY_USAGE_NONE


func _take(new_cable: BightCable, _new_place: Place, new_along := 0.0) -> void:
	_is_seeking = _is_seeking or new_cable != _cable
	super(new_cable, Place.ALONG, new_along)


func _wanted_along() -> float:
	if _is_seeking and _cable._handle != 0:
		return _cable._world._solver.closest_along(_cable._handle, global_position)
	return _along


func _create(at: float) -> int:
	var solver := _world._solver
	at = (_edge_of_wrap(at, -1.0) + _edge_of_wrap(at, 1.0)) / 2.0
	var side := global_position - solver.position(_cable._handle, at)
	var wheel := 0.0 if radius == 0.0 else maxf(radius, _cable._made_of().radius)
	var fields := {"radius": wheel, "runs_out": runs_out, "side": side}
	_slider = solver.add_slider(_cable._handle, at, fields.merged(_drive_fields()))
	if _slider == 0:
		push_error("Bight: %s cannot take hold: %s" % [get_path(), solver.refusal()])
		return 0
	_is_seeking = false
	return _fix(_slider, 0.0)


# Where the cable leaves the wheel, going one way from a place on it. The solver wants the middle.
func _edge_of_wrap(at: float, way: float) -> float:
	var step := way * radius / _WRAP_STEPS
	for _step in ceili(TAU * _WRAP_STEPS):
		var next := _world._solver.position(_cable._handle, at + step)
		if next.distance_to(global_position) > _ON_WHEEL * radius:
			break
		at += step
	return at


func _adopt(handle: int) -> void:
	super(handle)
	if handle != 0 and radius > 0.0:
		_world._solver.follow_wheel(handle, _slider)


func _drive_fields() -> Dictionary:
	return {
		"friction": friction,
		"brake": brake,
		"motor_speed": motor_speed,
		"motor_force": motor_force,
	}


func _drive() -> void:
	if _slider != 0:
		_world._solver.set_drive(_slider, _drive_fields())


func _drop_slider() -> void:
	_world._solver.remove(_slider)
	_slider = 0


# The solver has dropped it off an end, if its hold is gone.
func _check_end() -> void:
	if _handle != 0 and not _world._solver.contains(_handle):
		_world._solver.unfollow(_handle)
		_forget_handles()
		_world._sensing.connect(release, CONNECT_ONE_SHOT)


func _forget_handles() -> void:
	super()
	_slider = 0


func _save() -> Dictionary:
	return _drive_fields().merged({"parts": [_slider], "is_seeking": _is_seeking})


func _restore(saved: Dictionary) -> void:
	for property: String in _drive_fields():
		set(property, saved[property])
	_slider = saved["parts"][0]
	_is_seeking = saved["is_seeking"]
