@tool
extends RefCounted
# Some cables that look alike, drawn in global space by one call. The extension's tubes.h says what
# its texture holds.

const MESH_SHADER := preload("../tube/mesh.gdshader")
const SHADER := preload("../tube/tube.gdshader")

# Texels in a row, as in tube.gdshaderinc, and bytes in a texel of floats.
const ROW := 1024
const TEXEL_BYTES := 16
# m that the instance is moved by in every other frame; see tube_phase in tube.gdshaderinc. A move
# also has Godot draw the lights' shadows again.
const NUDGE := 1.0 / 1024.0
const UNMOVED: PackedFloat32Array = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]

var key := []
var members := 0
var instance := RenderingServer.instance_create()
var multimesh := MultiMesh.new()
var phase := 0.0

var _surface := ShaderMaterial.new()
var _texture := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))
var _in_bytes := false
# m that a mesh may reach beyond its cable.
var _margin := 0.0


# All that two cables must have in common to be drawn together. A StringName names a uniform.
static func look_of(cable: BightCable, tube: Mesh, in_bytes: bool) -> Dictionary:
	var material := cable._made_of()
	var built_in := SHADER if material.mesh == null else MESH_SHADER
	return {
		"scenario": cable.get_world_3d().scenario,
		"shader": built_in if material.shader == null else material.shader,
		"mesh": tube if material.mesh == null else material.mesh,
		"layers": cable.render_layers,
		"casts_shadow": cable.cast_shadow,
		&"tube_radius": material.radius,
		&"tube_in_bytes": in_bytes,
		&"mesh_spacing": material.mesh_spacing,
		&"mesh_scale": material.mesh_scale,
		&"mesh_turn": material.mesh_turn,
		&"mesh_bends": material.mesh_bends,
		&"albedo": material.albedo * cable.color,
		&"roughness": material.roughness,
		&"metallic": material.metallic,
		&"pattern": material.pattern,
		&"albedo_texture": material.texture,
		&"texture_length": material.texture_length,
		&"glow": cable.glow,
		&"tension_glow": cable.tension_glow,
		&"tension_color": cable.tension_color,
	}


func _init() -> void:
	multimesh.transform_format = MultiMesh.TRANSFORM_3D
	RenderingServer.instance_set_base(instance, multimesh.get_rid())
	RenderingServer.instance_geometry_set_material_override(instance, _surface.get_rid())
	RenderingServer.instance_geometry_set_flag(
		instance, RenderingServer.INSTANCE_FLAG_USE_BAKED_LIGHT, false
	)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(instance)


func dress(look: Dictionary) -> void:
	if multimesh.mesh != look["mesh"]:
		multimesh.mesh = look["mesh"]
	_margin = (multimesh.mesh.get_aabb().size * (look[&"mesh_scale"] as Vector3)).length()
	_in_bytes = look[&"tube_in_bytes"]

	if _surface.shader != look["shader"]:
		_surface.shader = look["shader"]
	_surface.set_shader_parameter(&"tube_points", _texture)
	for uniform: Variant in look:
		if uniform is StringName:
			_surface.set_shader_parameter(uniform, look[uniform])

	var shadow := RenderingServer.SHADOW_CASTING_SETTING_OFF
	if look["casts_shadow"]:
		shadow = RenderingServer.SHADOW_CASTING_SETTING_ON
	RenderingServer.instance_geometry_set_cast_shadows_setting(instance, shadow)
	RenderingServer.instance_set_layer_mask(instance, look["layers"])
	RenderingServer.instance_set_scenario(instance, look["scenario"])


# `frame` is one of those that BightSolver.draw gives.
func show(frame: Dictionary) -> void:
	var texels: PackedByteArray = frame["texels"]
	@warning_ignore("integer_division")
	var rows := texels.size() / (ROW * (4 if _in_bytes else TEXEL_BYTES))
	var format := Image.FORMAT_RGBA8 if _in_bytes else Image.FORMAT_RGBAF
	var image := Image.create_from_data(ROW, rows, false, format, texels)
	if image.get_size() == Vector2i(_texture.get_size()) and format == _texture.get_format():
		_texture.update(image)
	else:
		_texture.set_image(image)

	_count(frame["instances"])
	phase = NUDGE - phase
	_surface.set_shader_parameter(&"tube_phase", phase)
	RenderingServer.instance_set_transform(instance, Transform3D(Basis(), Vector3.RIGHT * phase))
	var bounds: AABB = frame["bounds"]
	RenderingServer.instance_set_custom_aabb(instance, bounds.grow(_margin + NUDGE))


func _count(instances: int) -> void:
	if instances > multimesh.instance_count:
		var transforms := UNMOVED.duplicate()
		while transforms.size() < instances * UNMOVED.size():
			transforms += transforms
		multimesh.instance_count = nearest_po2(instances)
		multimesh.buffer = transforms
	if instances != multimesh.visible_instance_count:
		multimesh.visible_instance_count = instances
