// A 2D cable's built-in look. UV.x runs from its start to its end, and UV.y across it.
shader_type canvas_item;

uniform float width = 6.0;
// In pixels: where the start is along the cable's material, and the cable's length.
uniform vec2 marks;
uniform int pattern = 0;
uniform sampler2D albedo_texture : source_color, hint_default_white, repeat_enable;
uniform float texture_length = 25.0;

const int LAID = 1;
const int BRAIDED = 2;

float groove(float phase) {
	return 1.0 - 0.45 * pow(abs(2.0 * fract(phase) - 1.0), 3.0);
}

void fragment() {
	float mark = marks.x + UV.x * marks.y;
	float across = 2.0 * UV.y - 1.0;
	float shade = 1.05 - 0.4 * across * across;
	if (pattern == LAID) {
		shade *= groove(mark / width + 0.5 * across);
	} else if (pattern == BRAIDED) {
		shade *= groove(mark / width + 0.5 * abs(across));
	}
	COLOR *= texture(albedo_texture, vec2(UV.y, mark / texture_length)) * vec4(vec3(shade), 1.0);
}
