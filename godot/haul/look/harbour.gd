class_name Harbour
extends Node3D
## What surrounds every level: the water, the far quays, and a sun that sets as the game goes on.

const _CARGO: Array[Color] = [Color("9c4430"), Color("2c6273"), Color("b98a35"), Color("56616b")]

var _environment := Environment.new()
var _sun := DirectionalLight3D.new()
var _water := ShaderMaterial.new()


func _init() -> void:
	_environment.background_mode = Environment.BG_COLOR
	_environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	_environment.fog_enabled = true
	_environment.fog_mode = Environment.FOG_MODE_DEPTH
	_environment.fog_density = 1.0
	_environment.fog_depth_begin = 20.0
	_environment.fog_depth_end = 85.0
	var world := WorldEnvironment.new()
	world.environment = _environment
	add_child(world)

	_sun.shadow_enabled = true
	_sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	_sun.directional_shadow_max_distance = 34.0
	_sun.shadow_bias = 0.04
	_sun.shadow_normal_bias = 1.2
	add_child(_sun)

	_water.shader = preload("water.gdshader")
	var sea := Forms.box(self, Vector3.DOWN * 0.5, Vector3(400, 1, 400), _water)
	sea.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_add_quay(Vector3(-9, 0, -14), 4)
	_add_quay(Vector3(13, 0, -17), 5)
	_add_quay(Vector3(-26, 0, -32), 6)
	_add_quay(Vector3(8, 0, 30), 5)
	_add_crane(Vector3(-17, 1.5, -30))
	_add_crane(Vector3(16, 1.5, -18))
	for at: Vector3 in [Vector3(-10.5, 0, -3), Vector3(11, 0, -6.5)]:
		Forms.rod(self, at, at + Vector3.UP * 0.25, 0.45, Paints.oxide)
		Forms.rod(self, at, at + Vector3.UP * 1.2, 0.28, Paints.enamel, 0.06)
		Forms.ball(self, at + Vector3.UP * 1.25, 0.09, Paints.unlit(Paints.GOOD))


## [param dusk] runs from 0, the afternoon, to 1, when the lamps are needed.
func set_dusk(dusk: float) -> void:
	var haze := Color("8fa9ab").lerp(Color("353a5c"), dusk)
	_environment.background_color = haze
	_environment.fog_light_color = haze
	_environment.ambient_light_color = Color("86a8cf").lerp(Color("6a7cc4"), dusk)
	_environment.ambient_light_energy = lerpf(0.5, 0.48, dusk)
	_sun.light_color = Color("ffe6bd").lerp(Color("ffab6b"), dusk)
	_sun.light_energy = lerpf(0.8, 0.7, dusk)
	_sun.rotation_degrees = Vector3(lerpf(-50.0, -36.0, dusk), lerpf(-48.0, -62.0, dusk), 0.0)
	_water.set_shader_parameter(&"deep", Color("17505c").lerp(Color("16344d"), dusk))
	_water.set_shader_parameter(&"glint", Color("b8dcd8").lerp(Color("e89a78"), dusk))


func _add_quay(at: Vector3, stacks: int) -> void:
	Forms.box(self, at + Vector3.UP * 0.5, Vector3(stacks * 2.8 + 2.0, 2, 8), Paints.concrete)
	for stack in stacks:
		for tier in 1 + (stack * 5 + stacks) % 3:
			var paint := _CARGO[(stack * 3 + tier + stacks) % _CARGO.size()]
			var offset := Vector3((stack - (stacks - 1) / 2.0) * 2.8, 2.6 + tier * 2.2, -0.4 * tier)
			var ribbed := Paints.surface(paint, Paints.Finish.RIBBED)
			Forms.box(self, at + offset, Vector3(2.4, 2.2, 5.6), ribbed)


func _add_crane(at: Vector3) -> void:
	var top := at + Vector3.UP * 20.0
	for side: float in [-1.0, 1.0]:
		Forms.rod(self, at + Vector3(side * 3.0, 0, 0), top, 0.3, Paints.oxide)
		Forms.rod(self, top + Vector3.UP * 4.0, top + Vector3(side * 7.0, 0, 0), 0.08, Paints.iron)
	Forms.box(self, top + Vector3.LEFT * 3.0, Vector3(22, 0.8, 0.8), Paints.oxide)
	Forms.box(self, top + Vector3.UP * 1.5, Vector3(0.5, 5, 0.5), Paints.oxide)
	Forms.box(self, top + Vector3.DOWN * 1.4, Vector3(2.4, 2, 2), Paints.enamel)
