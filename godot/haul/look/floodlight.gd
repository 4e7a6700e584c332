class_name Floodlight
extends Node3D
## A lamp on a pole, with its arm along +Z, that comes on when the level has power.

const _HEIGHT := 3.6

var _lens := Paints.unlit(Paints.INK)
var _light := SpotLight3D.new()


func _init() -> void:
	var top := Vector3.UP * _HEIGHT
	var head := top + Vector3(0, 0.15, 0.8)
	Forms.rod(self, Vector3.DOWN * 0.7, top, 0.08, Paints.iron, 0.05)
	Forms.box(self, Vector3(0, -0.3, 0.1), Vector3(0.3, 0.5, 0.5), Paints.iron)
	Forms.rod(self, top, head, 0.04, Paints.iron)
	Forms.rod(self, head + Vector3.DOWN * 0.14, head + Vector3.UP * 0.04, 0.3, Paints.enamel, 0.08)
	Forms.ball(self, head + Vector3.DOWN * 0.22, 0.15, _lens)
	_light.position = head + Vector3.DOWN * 0.4
	_light.rotation_degrees = Vector3(-125, 0, 0)
	_light.light_color = Paints.LAMPLIGHT
	_light.light_energy = 0.0
	_light.spot_range = 11.0
	_light.spot_angle = 52.0
	_light.visible = false
	add_child(_light)


func switch_on() -> void:
	_light.visible = true
	var warming := create_tween().set_parallel().set_trans(Tween.TRANS_BOUNCE)
	warming.tween_property(_light, "light_energy", 2.6, 0.8)
	warming.tween_property(_lens, "albedo_color", Paints.LAMPLIGHT.lightened(0.6), 0.8)
