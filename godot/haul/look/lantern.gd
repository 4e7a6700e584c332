class_name Lantern
extends Node3D
## The lamp room of a lighthouse, whose beams turn once it has power.

const _TURN_SPEED := 0.7

var _glass := Paints.unlit(Paints.INK)
var _beams := Node3D.new()


func _init() -> void:
	Forms.box(self, Vector3.UP * 0.15, Vector3(9, 0.3, 3.6), Paints.oxide)
	Forms.rod(self, Vector3.UP * 0.3, Vector3.UP * 1.0, 1.6, Paints.enamel)
	Forms.rod(self, Vector3.UP * 1.0, Vector3.UP * 2.6, 1.2, _glass)
	Forms.rod(self, Vector3.UP * 2.6, Vector3.UP * 3.7, 1.6, Paints.oxide, 0.1)
	var glow := Paints.unlit(Color(Paints.LAMPLIGHT, 0.2))
	glow.blend_mode = BaseMaterial3D.BLEND_MODE_ADD
	for side: float in [-1.0, 1.0]:
		var beam := Forms.rod(_beams, Vector3.ZERO, Vector3.RIGHT * side * 60.0, 0.5, glow, 4.0)
		beam.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_beams.position.y = 1.8
	_beams.visible = false
	add_child(_beams)


func _physics_process(delta: float) -> void:
	if _beams.visible:
		_beams.rotate_y(_TURN_SPEED * delta)


func switch_on() -> void:
	_beams.visible = true
	create_tween().tween_property(_glass, "albedo_color", Paints.LAMPLIGHT, 0.6)
