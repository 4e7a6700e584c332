@warning_ignore("missing_tool")
class_name Clamp
extends BightSocket
## A rest for any plug. It takes one that is let go beside it, and leaves alone one that passes by.

const OPEN_REACH := 0.7

const _SHUT_REACH := 0.01
const _OPEN_SECONDS := 1.0

var _open_for := 0.0


func _init() -> void:
	reach = _SHUT_REACH
	draw_force = 320.0
	var stand := Props.body(self, Props.SMOOTH)
	Props.add_capsule(stand, Vector3(0, -0.45, -0.16), Vector3(0, 0, -0.16), 0.07)
	Forms.rod(self, Vector3.FORWARD * 0.14, Vector3.ZERO, 0.12, Paints.iron)
	Forms.ring(self, Vector3.ZERO, Vector3.BACK, 0.115, 0.025, Paints.steel)
	Forms.box(self, Vector3(0, -0.2, -0.14), Vector3(0.1, 0.5, 0.08), Paints.iron)
	Forms.box(self, Vector3(0, -0.44, -0.12), Vector3(0.3, 0.04, 0.3), Paints.iron)


func _physics_process(delta: float) -> void:
	_open_for = maxf(_open_for - delta, 0.0) if get_plug() == null else 0.0
	reach = OPEN_REACH if _open_for > 0.0 else _SHUT_REACH


func open() -> void:
	_open_for = _OPEN_SECONDS
