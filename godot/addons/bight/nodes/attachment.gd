@tool
@icon("../icons/attachment.svg")
class_name BightAttachment
extends BightFixture
## Fixes a place on a cable to this node.
##
## Under a [RigidBody3D], or a body with a [BightCharacter], the cable and the body pull on each
## other. Under anything else the cable follows this node.[br][br]
## When all of a cable's attachments are teleported, the cable goes with them. One that is
## teleported out of the cable's reach, while another stays, lets go.

## The pull at which it lets go, with [signal BightFixture.released]. At 0 it never does.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var break_force := 0.0:
	set(value):
		break_force = value
		_watch_force()

# Whether the cable is laid to meet it, rather than it being put where the cable is laid.
var _shapes_cable := true


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			set_notify_transform(Engine.is_editor_hint())
			_watch_force()
		NOTIFICATION_EXIT_WORLD:
			if _world != null and _world._sensing.is_connected(_check_force):
				_world._sensing.disconnect(_check_force)
		NOTIFICATION_TRANSFORM_CHANGED:
			_reshape_cable()
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			_loosen()


func _create(at: float) -> int:
	return _fix(_cable._handle, at)


# Pins or tethers a place on a cable, or a slider.
func _fix(held: int, at: float) -> int:
	var solid := _world._solids.tie_to(self, _cable._layer())
	if solid == null or solid.body == 0:
		return _world._solver.add_pin(held, at)
	return _world._solver.add_tether(held, at, solid.body, solid.offset(global_position))


func _adopt(handle: int) -> void:
	super(handle)
	var solid := _world._solids.above(self)
	if solid != null and not solid.leaving.is_connected(_loosen):
		solid.leaving.connect(_loosen)
	# A tether is fixed in its body, so it is made anew if this node moves within the body.
	set_notify_local_transform(solid != null and solid.body != 0)


func _reshape_cable() -> void:
	if _cable != null and _shapes_cable:
		_cable._reshape()


func _watch_force() -> void:
	if break_force > 0.0 and _world != null and is_inside_tree():
		if not _world._sensing.is_connected(_check_force):
			_world._sensing.connect(_check_force)


func _check_force() -> void:
	if break_force > 0.0 and get_force().length() > break_force:
		release()
