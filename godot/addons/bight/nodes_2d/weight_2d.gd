@tool
@icon("../icons/weight_2d.svg")
class_name BightWeight2D
extends BightFixture2D
## Rides on a [BightCable2D] with its children, and weighs on it: a lamp, a flag, a sinker.
##
## Its +Y points along the cable; at an end, outwards. So it is upright on a cable that hangs.

## The mass that it adds to the cable. It may be 0.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:kg") var mass := 0.2:
	set(value):
		mass = value
		(_inner as BightWeight).mass = value


func _init() -> void:
	super(BightWeight.new())
