// A cable's built-in look. For your own, copy this file and set BightMaterial.shader.
shader_type spatial;
render_mode skip_vertex_transform;

#include "res://addons/bight/tube/tube.gdshaderinc"

uniform vec3 albedo : source_color = vec3(0.8);
uniform float roughness = 0.7;
uniform float metallic = 0.0;
uniform int pattern = 0;
uniform sampler2D albedo_texture : source_color, hint_default_white, filter_linear_mipmap_anisotropic;
uniform float texture_length = 0.25;
uniform vec3 glow : source_color = vec3(0.0);
uniform float tension_glow = 0.0;
uniform vec3 tension_color : source_color = vec3(1.0, 0.3, 0.1);

const int LAID = 1;
const int BRAIDED = 2;
// Radii of cable in which a strand goes once round.
const float LAY = 7.0;
const float BRAID_STRANDS = 6.0;

varying float strain;

void vertex() {
	TubeVertex tube = tube_vertex(UV, INSTANCE_ID);
	VERTEX = (VIEW_MATRIX * vec4(tube.position, 1.0)).xyz;
	NORMAL = mat3(VIEW_MATRIX) * tube.normal;
	TANGENT = mat3(VIEW_MATRIX) * tube.round_it;
	BINORMAL = mat3(VIEW_MATRIX) * tube.along_it;
	if (!IN_SHADOW_PASS) {
		float pixel = tube_pixel(VERTEX, PROJECTION_MATRIX, VIEWPORT_SIZE);
		VERTEX += NORMAL * tube_swelling(pixel);
		NORMAL = tube_even_normal(VERTEX, NORMAL, BINORMAL, pixel);
	}
	UV = tube.uv;
	strain = tension_glow > 0.0 ? clamp(tube.tension / tension_glow, 0.0, 1.0) : 0.0;
}

// Fades a pattern out as its stripes, one for each unit of `phase`, shrink to a pixel.
float visible(float phase) {
	return 1.0 - smoothstep(0.2, 0.6, fwidth(phase));
}

// Each pattern gives its slope round and along the cable, and its shade.
vec3 laid(float turn, float lays) {
	float strand = 3.0 * (turn - lays);
	float across = 2.0 * fract(strand) - 1.0;
	float yarn = 9.0 * (turn + 0.6 * lays) + 5.0 * strand;
	float fibre = sin(TAU * yarn) * visible(yarn);
	vec3 relief = vec3(vec2(0.7, -0.65) * across, 1.08 - 0.65 * pow(abs(across), 4.0));
	return mix(vec3(0.0, 0.0, 0.95), relief + vec3(0.12, 0.05, 0.07) * fibre, visible(strand));
}

vec3 braided(float turn, float lays) {
	vec2 weave = BRAID_STRANDS * vec2(turn + lays, turn - lays);
	vec2 cell = floor(weave);
	vec2 within = 2.0 * fract(weave) - 1.0;
	bool is_over = mod(cell.x + cell.y, 2.0) < 1.0;
	float across = is_over ? within.x : within.y;
	float lengthwise = is_over ? within.y : within.x;
	float shade = 1.12 - 0.3 * pow(abs(across), 3.0) - 0.3 * lengthwise * lengthwise;
	vec3 relief = vec3(vec2(0.4, is_over ? 0.4 : -0.4) * across, shade);
	return mix(vec3(0.0, 0.0, 0.95), relief, min(visible(weave.x), visible(weave.y)));
}

void fragment() {
	float lays = UV.y / (LAY * tube_radius);
	vec3 relief = vec3(0.0, 0.0, 1.0);
	if (pattern == LAID) {
		relief = laid(UV.x, lays);
	} else if (pattern == BRAIDED) {
		relief = braided(UV.x, lays);
	}

	vec3 paint = albedo * texture(albedo_texture, vec2(UV.x, UV.y / texture_length)).rgb;
	float heat = strain * strain;
	NORMAL = normalize(NORMAL + relief.x * TANGENT + relief.y * BINORMAL);
	ALBEDO = mix(paint, tension_color, 0.5 * heat) * relief.z;
	ROUGHNESS = roughness;
	METALLIC = metallic;
	EMISSION = (glow + tension_color * heat) * relief.z;
}
