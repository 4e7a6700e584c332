@tool
@icon("../icons/winch_2d.svg")
class_name BightWinch2D
extends BightAttachment2D
## An attachment at one end of a [BightCable2D] that pays cable out and winds it in.
##
## It works as [BightWinch] does, in pixels.

## Emitted when the winch stops at [member min_length] or [member max_length].
signal limit_reached
## Emitted when the pull reaches [member stall_force] while the winch winds in.
signal stalled

## How fast it pays out. A negative speed winds in.
@export_range(-500.0, 500.0, 1.0, "or_greater", "or_less", "suffix:px/s") var speed := 0.0:
	get:
		return _winch().speed * _pixels
	set(value):
		_winch().speed = value / _pixels
## How fast it takes up a new speed, and brakes before a limit. At 0 it does so at once.
@export_range(0.0, 2000.0, 1.0, "or_greater", "suffix:px/s²") var acceleration := 200.0:
	set(value):
		acceleration = value
		_winch().acceleration = value / _pixels
## As [member BightWinch.min_length].
@export_range(0.0, 5000.0, 1.0, "or_greater", "suffix:px") var min_length := 50.0:
	set(value):
		min_length = value
		_winch().min_length = value / _pixels
## It pays out no further than this.
@export_range(0.0, 5000.0, 1.0, "or_greater", "suffix:px") var max_length := 5000.0:
	set(value):
		max_length = value
		_winch().max_length = value / _pixels
## The pull against which it can wind in no more. At 0 nothing stops it.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var stall_force := 0.0:
	set(value):
		stall_force = value
		_winch().stall_force = value


func _init() -> void:
	super(BightWinch.new())
	_winch().acceleration = acceleration / _pixels
	_winch().min_length = min_length / _pixels
	_winch().max_length = max_length / _pixels
	_winch().limit_reached.connect(limit_reached.emit)
	_winch().stalled.connect(stalled.emit)


func _winch() -> BightWinch:
	return _inner
