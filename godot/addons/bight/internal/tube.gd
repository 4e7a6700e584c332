@tool
extends MultiMeshInstance3D
# Draws one cable, in global space. The extension keeps its culling bounds right.

const Atlas := preload("atlas.gd")
const SHADER := preload("../tube/tube.gdshader")

# The two end caps each take one segment of the mesh.
const CAPS := 2

var _surface := ShaderMaterial.new()


func _init() -> void:
	top_level = true
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	gi_mode = GI_MODE_DISABLED
	_surface.shader = SHADER
	material_override = _surface
	multimesh = MultiMesh.new()
	multimesh.transform_format = MultiMesh.TRANSFORM_3D


func dress(cable: BightCable, atlas: Atlas) -> void:
	var material := cable._made_of()
	multimesh.mesh = atlas.mesh
	layers = cable.render_layers
	cast_shadow = SHADOW_CASTING_SETTING_ON if cable.cast_shadow else SHADOW_CASTING_SETTING_OFF
	_surface.shader = SHADER if material.shader == null else material.shader

	var uniforms := {
		&"tube_points": atlas.texture,
		&"tube_radius": material.radius,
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
	for uniform: StringName in uniforms:
		_surface.set_shader_parameter(uniform, uniforms[uniform])


func set_ring(is_ring: bool) -> void:
	_surface.set_shader_parameter(&"tube_closed", is_ring)


# Says where in the atlas the cable's points are.
func place(first: int, segments: int) -> void:
	_surface.set_shader_parameter(&"tube_first", first)
	_surface.set_shader_parameter(&"tube_segments", segments)

	var chunks := ceili(float(segments + CAPS) / Atlas.CHUNK)
	if chunks != multimesh.instance_count:
		multimesh.instance_count = chunks
		for i in chunks:
			multimesh.set_instance_transform(i, Transform3D())


func clear() -> void:
	multimesh.instance_count = 0
