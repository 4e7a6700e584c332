class_name Harbour
extends Node3D
## What surrounds every level: the water, the town, and a sun that sets as the game goes on.

## From 0, the afternoon, to 1, when the lamps are needed.
var dusk := 0.0:
	set = _set_dusk
var town := Town.new(Catalogue.IDS.size())

var _environment := Environment.new()
var _sun := DirectionalLight3D.new()
var _water := ShaderMaterial.new()
var _sky := ShaderMaterial.new()


func _init() -> void:
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_environment.background_mode = Environment.BG_COLOR
	_environment.ambient_light_source = Environment.AMBIENT_SOURCE_COLOR
	_environment.reflected_light_source = Environment.REFLECTION_SOURCE_DISABLED
	_environment.fog_enabled = true
	_environment.fog_mode = Environment.FOG_MODE_DEPTH
	_environment.fog_density = 1.0
	_environment.fog_depth_begin = 30.0
	_environment.fog_depth_end = 190.0
	var world := WorldEnvironment.new()
	world.environment = _environment
	add_child(world)

	_sun.shadow_enabled = true
	_sun.directional_shadow_mode = DirectionalLight3D.SHADOW_ORTHOGONAL
	_sun.directional_shadow_max_distance = 26.0
	_sun.shadow_bias = 0.03
	_sun.shadow_normal_bias = 0.8
	# It stays high, so that a cable's shadow falls on what it crosses.
	_sun.rotation_degrees = Vector3(-62, -38, 0)
	add_child(_sun)

	_water.shader = preload("water.gdshader")
	var sea := Forms.slab(self, Vector3.DOWN * 0.5, Vector3(400, 1, 400), _water)
	sea.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	_sky.shader = preload("sky.gdshader")
	var dome := Forms.ball(self, Vector3.ZERO, 190.0, _sky)
	dome.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(town)


func surround(level: Level) -> void:
	position.y = level.water_level
	var current := level.sea.current
	_water.set_shader_parameter(&"current", Vector2(current.x, current.z))


func _set_dusk(value: float) -> void:
	dusk = value
	var haze := Color("b9c6c0").lerp(Color("5c4668"), dusk)
	_environment.background_color = haze
	_environment.fog_light_color = haze
	_sky.set_shader_parameter(&"haze", haze)
	_sky.set_shader_parameter(&"zenith", Color("5d93b8").lerp(Color("111a38"), dusk))
	_environment.ambient_light_color = Color("86a8cf").lerp(Color("6a7cc4"), dusk)
	_environment.ambient_light_energy = lerpf(0.48, 0.4, dusk)
	_sun.light_color = Color("ffe6bd").lerp(Color("ffb887"), dusk)
	_sun.light_energy = lerpf(0.75, 0.2, dusk * dusk)
	_water.set_shader_parameter(&"deep", Color("17505c").lerp(Color("16344d"), dusk))
	_water.set_shader_parameter(&"glint", Color("b8dcd8").lerp(Color("7a5878"), dusk))
