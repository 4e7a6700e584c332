@tool
@icon("../icons/slider_2d.svg")
class_name BightSlider2D
extends BightAttachment2D
## An attachment that a [BightCable2D] runs through: a pulley, a ring, a trolley, or a climber.
##
## It works as [BightSlider] does, in pixels.

## From a pulley's axle, which is this node, to the middle of the cable. At 0 there is no wheel.
@export_range(0.0, 100.0, 0.5, "or_greater", "suffix:px") var radius := 0.0:
	set(value):
		radius = value
		_inner.set(&"radius", value / _pixels)
## As [member BightSlider.order].
@export var order := 0:
	set(value):
		order = value
		_inner.set(&"order", value)
## As [member BightSlider.friction].
@export_range(0.0, 2.0, 0.01, "or_greater") var friction := 0.0:
	set(value):
		friction = value
		_inner.set(&"friction", value)
## As [member BightSlider.brake].
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var brake := 0.0:
	set(value):
		brake = value
		_inner.set(&"brake", value)
## How fast its motor takes it towards the cable's end; if negative, towards the start.
@export_range(-500.0, 500.0, 1.0, "or_greater", "or_less", "suffix:px/s") var motor_speed := 0.0:
	set(value):
		motor_speed = value
		_inner.set(&"motor_speed", value / _pixels)
## As [member BightSlider.motor_force].
@export_range(0.0, 10000.0, 1.0, "or_greater", "suffix:N") var motor_force := 0.0:
	set(value):
		motor_force = value
		_inner.set(&"motor_force", value)
## As [member BightSlider.runs_out].
@export var runs_out := false:
	set(value):
		runs_out = value
		_inner.set(&"runs_out", value)


func _init() -> void:
	super(BightSlider.new())
