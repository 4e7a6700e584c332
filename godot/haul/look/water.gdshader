// The harbour: a few crossing swells that catch the sky.
shader_type spatial;
render_mode specular_disabled;

uniform vec3 deep : source_color;
uniform vec3 glint : source_color;
// m/s.
uniform vec2 current;

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xz;
}

void fragment() {
	vec2 drifted = place - current * TIME;
	vec2 at = drifted + 0.6 * sin(drifted.yx * vec2(0.9, 0.5) + TIME * 0.3);
	float swell = sin(at.y * 3.3 + at.x * 0.8 + TIME * 0.7) + sin(at.y * 5.9 - at.x * 1.9 - TIME * 0.9);
	swell += sin(at.x * 1.3 + at.y * 0.7 + TIME * 0.4) + 0.5 * sin(at.y * 11.0 + at.x * 4.3 + TIME);
	float crest = smoothstep(1.7, 2.8, swell) / (1.0 + 2.0 * fwidth(swell));
	float grazing = pow(1.0 - max(dot(NORMAL, VIEW), 0.0), 3.0);
	ALBEDO = deep * (1.0 + 0.04 * swell);
	EMISSION = glint * (0.16 * crest + 0.4 * grazing);
}
