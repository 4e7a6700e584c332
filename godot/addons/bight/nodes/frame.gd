class_name BightFrame
extends RefCounted
## A moment of a world, kept in memory to roll back to. See [method BightWorld.save_frame].

var _solver: BightSolver
var _number := 0
@warning_ignore_start("unused_private_class_variable")
# See internal/rollback.gd.
var _cast: RefCounted
var _owns: Array[Dictionary] = []
var _sockets: Array[Array] = []
# By the rigid body's instance id.
var _motions: Dictionary[int, Dictionary] = {}
var _fields := []
var _lookout := []
@warning_ignore_restore("unused_private_class_variable")


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _solver != null:
		_solver.drop_frame(_number)
