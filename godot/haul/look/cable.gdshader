// A cable whose crossings can be read: its sides are dark, and its shadow is wider than it is, so
// that it shows on both sides of whatever it lies on.
shader_type spatial;
render_mode skip_vertex_transform;

#include "res://addons/bight/tube/tube.gdshaderinc"

uniform vec3 albedo : source_color = vec3(0.8);
uniform float roughness = 0.7;
uniform vec3 glow : source_color = vec3(0.0);
uniform float tension_glow = 0.0;
uniform vec3 tension_color : source_color = vec3(1.0, 0.3, 0.1);

// In radii: how much wider the shadow is on each side, and how far behind the cable it begins.
const float SHADOW_SPREAD = 1.0;
const float SHADOW_SETBACK = 0.4;
// Turns of the armour to a metre.
const float LAY = 7.0;

varying float strain;

void vertex() {
	TubeVertex tube = tube_vertex(UV, INSTANCE_ID);
	VERTEX = (VIEW_MATRIX * vec4(tube.position, 1.0)).xyz;
	NORMAL = mat3(VIEW_MATRIX) * tube.normal;
	if (IN_SHADOW_PASS) {
		VERTEX += vec3(NORMAL.xy * SHADOW_SPREAD, -SHADOW_SETBACK) * tube_radius;
	} else {
		VERTEX += NORMAL * tube_swelling(tube_pixel(VERTEX, PROJECTION_MATRIX, VIEWPORT_SIZE));
	}
	UV = tube.uv;
	strain = tension_glow > 0.0 ? clamp(tube.tension / tension_glow, 0.0, 1.0) : 0.0;
}

void fragment() {
	float turn = UV.x + UV.y * LAY;
	float armour = 1.0 + 0.12 * sin(TAU * turn) * (1.0 - smoothstep(0.2, 0.6, fwidth(turn)));
	float shade = armour * mix(0.12, 1.0, smoothstep(0.3, 0.75, dot(normalize(NORMAL), VIEW)));
	float heat = strain * strain;
	ALBEDO = mix(albedo, tension_color, 0.5 * heat) * shade;
	ROUGHNESS = roughness;
	EMISSION = (glow + tension_color * heat + albedo * 0.12) * shade;
}
