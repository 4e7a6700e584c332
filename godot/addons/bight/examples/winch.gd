extends Node3D
# Runs the winch from the arrow keys, and shows its load.

# m/s.
const SPEED := 0.8

@onready var _winch: BightWinch = $Winch
@onready var _readout: Label3D = $Readout


func _physics_process(_delta: float) -> void:
	_winch.speed = SPEED * Input.get_axis(&"ui_up", &"ui_down")
	var state := [_winch.cable.get_length(), _winch.get_force().length()]
	_readout.text = "Up and Down reel\n%.2f m, %.0f N" % state
