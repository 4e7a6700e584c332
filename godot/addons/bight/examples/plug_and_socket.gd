extends Node3D
# Says what the sockets signal, and lets go of a plug once it is in.

@onready var _grip: BightGrip = $Stage/Hand/Grip
@onready var _readout: Label3D = $Readout


func _ready() -> void:
	for socket: BightSocket in [$RedSocket, $BlueSocket]:
		socket.plugged.connect(_grip.release.unbind(1))
		socket.plugged.connect(_say.bind("The %s plug is in"))
		socket.unplugged.connect(_say.bind("The %s plug is out"))
		socket.refused.connect(_say.bind("The %s plug does not fit there"))


func _say(plug: BightPlug, message: String) -> void:
	_readout.text = message % plug.key
