@warning_ignore("missing_tool")
class_name Jack
extends BightSocket
## A socket that takes a plug only when the hand opens it, and so leaves alone one that passes by.

const OPEN_REACH := 0.25

const _OPEN_SECONDS := 0.1
# s in which the jolt of going in dies away.
const _SETTLING := 0.7

## N. The steady pull that tears a plug out. At 0 none does.
var strength := 0.0

var _open_for := 0.0
var _seated_for := 0.0


func _init() -> void:
	reach = 0.0
	draw_force = 200.0


func _physics_process(delta: float) -> void:
	_open_for -= delta
	if _open_for <= 0.0 and reach > 0.0:
		reach = 0.0
	_seated_for = 0.0 if get_plug() == null else _seated_for + delta
	pull_out_force = strength if _seated_for > _SETTLING else 0.0


func open() -> void:
	_open_for = _OPEN_SECONDS
	reach = OPEN_REACH


func takes(plug: BightPlug) -> bool:
	return key == plug.key if key else plug.key != Cables.HOOK


## What it takes, in words.
func wants() -> String:
	return "the hook" if key == Cables.HOOK else "plug %s" % key if key else "a plug"


## What letting go over it does, in words.
func deed() -> String:
	return "hook it on" if key == Cables.HOOK else "plug it in"


## The places that a player may take for the socket.
func parts() -> Array[Vector3]:
	return [global_position]
