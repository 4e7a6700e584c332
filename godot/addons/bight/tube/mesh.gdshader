// Repeats a mesh along a cable, one copy for each instance. For your own look, copy this file and
// set BightMaterial.shader.
shader_type spatial;
render_mode skip_vertex_transform;

#include "res://addons/bight/tube/tube.gdshaderinc"

uniform vec3 albedo : source_color = vec3(0.8);
uniform float roughness = 0.7;
uniform float metallic = 0.0;
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap_anisotropic;
uniform vec3 glow : source_color = vec3(0.0);
uniform float tension_glow = 0.0;
uniform vec3 tension_color : source_color = vec3(1.0, 0.3, 0.1);

uniform float mesh_spacing = 0.1;
uniform vec3 mesh_scale = vec3(1.0);
uniform float mesh_turn = 0.0;
uniform bool mesh_bends;

varying float strain;

void vertex() {
	// Copies are numbered along the material, so that they stay with it as it is reeled.
	TubePiece piece = tube_piece(INSTANCE_ID);
	float first = tube_point(piece, 0, 0).w;
	float last = tube_point(piece, piece.segments, 0).w;
	float copy = floor(first / mesh_spacing) + piece.index;
	float middle = (copy + 0.5) * mesh_spacing;

	float angle = mod(copy * mesh_turn, TAU);
	mat3 turn = mat3(vec3(cos(angle), sin(angle), 0.0), vec3(-sin(angle), cos(angle), 0.0), vec3(0.0, 0.0, 1.0));
	vec3 point = turn * (VERTEX * mesh_scale);
	TubeFrame at = tube_frame(piece, tube_place(piece, mesh_bends ? middle + point.z : middle));
	mat3 axes = mat3(at.side, cross(at.tangent, at.side), at.tangent);

	// A rigid copy is drawn if its middle is on the cable. One that bends is squashed at the ends.
	point.z = mesh_bends ? 0.0 : point.z;
	float reach = mesh_bends ? mesh_spacing / 2.0 : 0.0;
	point *= middle + reach < first || middle - reach > last ? 0.0 : 1.0;

	VERTEX = (VIEW_MATRIX * vec4(at.centre + axes * point, 1.0)).xyz;
	NORMAL = mat3(VIEW_MATRIX) * axes * normalize(turn * (NORMAL / mesh_scale));
	strain = tension_glow > 0.0 ? clamp(at.tension / tension_glow, 0.0, 1.0) : 0.0;
}

void fragment() {
	float heat = strain * strain;
	ALBEDO = mix(albedo * texture(albedo_texture, UV).rgb, tension_color, 0.5 * heat);
	ROUGHNESS = roughness;
	METALLIC = metallic;
	EMISSION = glow + tension_color * heat;
}
