extends Node3D
# Sets off a blast under the chain.

const CENTRE := Vector3(1.3, 1.5, 0.0)
# m, and N·s on each m².
const RADIUS := 3.0
const IMPULSE := 600.0


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept"):
		BightWorld.of(self).blast(CENTRE, RADIUS, IMPULSE)
