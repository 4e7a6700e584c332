@tool
@icon("../icons/attachment_2d.svg")
class_name BightAttachment2D
extends BightFixture2D
## Fixes a place on a [BightCable2D] to this node.
##
## Under a [RigidBody2D], the cable and the body pull on each other. See [BightAttachment].

## The pull at which it lets go, with [signal BightFixture2D.released]. At 0 it never does.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var break_force := 0.0:
	set(value):
		break_force = value
		(_inner as BightAttachment).break_force = value


func _init(inner := BightAttachment.new()) -> void:
	super(inner)
