extends Node3D
# Twists the rope by turning its lower clamp.

# rad/s.
const SPEED := 6.0

@onready var _clamp: BightClamp = $Crank
@onready var _rope: BightCable = $Rope
@onready var _readout: Label3D = $Readout


func _physics_process(delta: float) -> void:
	_clamp.rotate_y(SPEED * Input.get_axis(&"ui_left", &"ui_right") * delta)
	_readout.text = "Left and Right twist\n%.1f turns" % (_rope.get_twist() / TAU)
