@tool
@icon("../icons/weight.svg")
class_name BightWeight
extends BightFixture
## Rides on a cable with its children, and weighs on it: a lamp, a flag, a sinker.
##
## Its -Z points along the cable; at an end, outwards. It has no shape: for a load that collides,
## put a [BightAttachment] under a [RigidBody3D].

# kg. The solver takes no weight without any mass.
const _LEAST_MASS := 1e-9

## The mass that it adds to the cable. It may be 0.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:kg") var mass := 0.2:
	set(value):
		mass = value
		_loosen()


func _create(at: float) -> int:
	return _world._solver.add_weight(_cable._handle, at, maxf(mass, _LEAST_MASS))


func _adopt(handle: int) -> void:
	super(handle)
	_world._solver.carry_weight(handle)
	reset_physics_interpolation()
