// A lit house's reflection on the water.
shader_type spatial;
render_mode unshaded, blend_add, fog_disabled;

varying vec2 at;

void vertex() {
	at = VERTEX.xz;
}

void fragment() {
	float ripple = 0.5 + 0.5 * sin(at.y * 2.6 + TIME * 1.5 + 1.3 * sin(at.x * 2.0 + at.y));
	float across = 1.0 - smoothstep(0.6, 2.2, abs(at.x + 0.4 * sin(at.y * 1.7 + TIME)));
	ALBEDO = vec3(1.0, 0.72, 0.3);
	ALPHA = 0.55 * ripple * across * (1.0 - smoothstep(-14.0, 14.0, at.y));
}
