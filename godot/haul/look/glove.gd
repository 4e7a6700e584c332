class_name Glove
extends Node3D
## The hand as it is drawn: a rigger's glove on the cable, and a plumb line that shows its height.
##
## Behind a solid, its ghost shows through.

var is_hidden := false

var _hand: Hand
var _camera: Camera3D
var _ghost := Paints.unlit(Color(Paints.CHALK, 0.45))
var _fist := Node3D.new()
var _line: MeshInstance3D
var _spot: MeshInstance3D


func _init(hand: Hand, camera: Camera3D) -> void:
	name = "Glove"
	_hand = hand
	_camera = camera
	_ghost.no_depth_test = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	add_child(_fist)
	var leather := Paints.surface(Color("f0dfbd"))
	Forms.box(_fist, Vector3(0, 0.14, -0.02), Vector3(0.24, 0.2, 0.13), leather)
	for finger in 4:
		Forms.ring(_fist, Vector3(finger * 0.06 - 0.09, 0, 0), Vector3.RIGHT, 0.09, 0.032, leather)
	Forms.rod(_fist, Vector3(0.1, 0.17, 0), Vector3(0.17, 0.04, 0.07), 0.04, leather)
	Forms.ball(_fist, Vector3(0.17, 0.04, 0.07), 0.04, leather)
	Forms.rod(_fist, Vector3(0, 0.22, -0.02), Vector3(0, 0.38, -0.04), 0.085, Paints.oxide, 0.125)

	var chalk := Paints.unlit(Color(Paints.CHALK, 0.6))
	_line = Forms.rod(self, Vector3.ZERO, Vector3.UP, 0.009, chalk)
	_spot = Forms.ring(self, Vector3.ZERO, Vector3.UP, 0.16, 0.014, chalk)


func _physics_process(_delta: float) -> void:
	if not _hand.is_holding():
		return
	var sight := PhysicsRayQueryParameters3D.create(_camera.position, _hand.get_cable_point())
	is_hidden = not get_world_3d().direct_space_state.intersect_ray(sight).is_empty()
	for part: MeshInstance3D in _fist.get_children():
		part.material_overlay = _ghost if is_hidden else null


func _process(_delta: float) -> void:
	visible = _hand.is_holding()
	if not visible:
		return
	var place := _hand.drawn_point(0.0)
	var run := (_hand.drawn_point(0.1) - _hand.drawn_point(-0.3)).normalized()
	var back := run.cross(Vector3.UP if absf(run.y) < 0.95 else Vector3.BACK).normalized()
	if not back.is_zero_approx():
		var turned := Basis(run, back.cross(run), back).orthonormalized()
		_fist.quaternion = _fist.quaternion.slerp(turned.get_rotation_quaternion(), 0.3)
	_fist.position = _hand.drawn_point(-0.45 if _hand.plug != null else 0.0)

	var height := maxf(place.y - _hand.ground, 0.01)
	_spot.position = place + Vector3.DOWN * (height - 0.01)
	_line.position = place + Vector3.DOWN * height / 2.0
	_line.scale.y = height
