@tool
extends MultiMeshInstance3D
# Draws one cable, in global space. The extension keeps its culling bounds right.

const Atlas := preload("atlas.gd")
const MESH_SHADER := preload("../tube/mesh.gdshader")
const SHADER := preload("../tube/tube.gdshader")

# The two end caps each take one segment of the mesh.
const CAPS := 2
const MOST_COPIES := 100_000

var _surface := ShaderMaterial.new()
# m between the copies of the material's mesh, or 0 for a tube.
var _spacing := 0.0
var _segments := 0
var _length := 0.0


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
	var has_mesh := material.mesh != null
	multimesh.mesh = material.mesh if has_mesh else atlas.mesh
	_spacing = material.mesh_spacing if has_mesh else 0.0
	var size := material.mesh.get_aabb().size * material.mesh_scale if has_mesh else Vector3.ZERO
	extra_cull_margin = size.length()
	_count()
	layers = cable.render_layers
	cast_shadow = SHADOW_CASTING_SETTING_ON if cable.cast_shadow else SHADOW_CASTING_SETTING_OFF
	var built_in := MESH_SHADER if has_mesh else SHADER
	_surface.shader = built_in if material.shader == null else material.shader

	var uniforms := {
		&"tube_points": atlas.texture,
		&"tube_radius": material.radius,
		&"tube_in_bytes": atlas.in_bytes,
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
	for uniform: StringName in uniforms:
		_surface.set_shader_parameter(uniform, uniforms[uniform])


func set_ring(is_ring: bool) -> void:
	_surface.set_shader_parameter(&"tube_closed", is_ring)


# Says where in the atlas the cable's points are, and how long it may get before it is told again.
func place(first: int, segments: int, length: float) -> void:
	_surface.set_shader_parameter(&"tube_first", first)
	_surface.set_shader_parameter(&"tube_segments", segments)
	_segments = segments
	_length = length
	_count()


func clear() -> void:
	_segments = 0
	_count()


func _count() -> void:
	var count := 0
	if _segments > 0 and _spacing > 0.0:
		count = mini(ceili(_length / _spacing) + 1, MOST_COPIES)
	elif _segments > 0:
		count = ceili(float(_segments + CAPS) / Atlas.CHUNK)
	if count != multimesh.instance_count:
		multimesh.instance_count = count
		for i in count:
			multimesh.set_instance_transform(i, Transform3D())
