@tool
@icon("../icons/grip_2d.svg")
class_name BightGrip2D
extends BightFixture2D
## A hand of limited strength, which pulls a place on a [BightCable2D] towards this node.

## The hardest that it can pull.
@export_range(1.0, 10000.0, 1.0, "or_greater", "exp", "suffix:N") var max_force := 500.0:
	get:
		return (_inner as BightGrip).max_force
	set(value):
		(_inner as BightGrip).max_force = value


func _init() -> void:
	super(BightGrip.new())


## Takes hold of the nearest place within [param reach] pixels, on any cable whose layer is in
## [param mask]. Returns whether there was one.
func hold_nearest(reach: float, mask := 0xFFFFFFFF) -> bool:
	_follow()
	return (_inner as BightGrip).hold_nearest(reach / _pixels, mask)


# A checkpoint puts the hidden grip back where it was.
func _ride() -> void:
	if _inner.position != Vector3.ZERO:
		global_position = Vector2(_inner.global_position.x, -_inner.global_position.y) * _pixels
		_inner.position = Vector3.ZERO
		_follow()
