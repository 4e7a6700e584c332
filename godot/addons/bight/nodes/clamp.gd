@tool
@icon("../icons/attachment.svg")
class_name BightClamp
extends BightAttachment
## An attachment that also holds the cable's direction and twist, as they are when it takes hold.
##
## Turning the node turns the cable. Under a [RigidBody3D], torque passes both ways. It matters for
## a cable with [member BightMaterial.bend_stiffness] or [member BightMaterial.twist_stiffness].


func _create(at: float) -> int:
	var solid := _world._solids.tie_to(self, _cable._layer())
	if solid == null or solid.body == 0:
		return _world._solver.add_clamp(_cable._handle, at, 0, Vector3.ZERO)
	return _world._solver.add_clamp(_cable._handle, at, solid.body, solid.offset(global_position))


func _adopt(handle: int) -> void:
	super(handle)
	var solid := _world._solids.above(self)
	if handle != 0 and (solid == null or solid.body == 0):
		_world._solver.follow_turns(handle)
