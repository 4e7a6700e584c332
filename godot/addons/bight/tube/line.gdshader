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
const int LINKS = 3;
// In half widths: from the middle of one link to the next, and the radius of a link's wire.
const float LINK_PITCH = 2.4;
const float WIRE = 0.3;

float groove(float phase) {
	return 1.0 - 0.45 * pow(abs(2.0 * fract(phase) - 1.0), 3.0);
}

// How far a place is from the middle of a link's wire, in half widths. Every other link is seen
// from its edge, and lies over its neighbours.
float from_wire(float along, float across) {
	float from_open = abs(mod(along, 2.0 * LINK_PITCH) - LINK_PITCH);
	float reach = LINK_PITCH / 2.0 + WIRE;
	float edge_on = length(vec2(max(LINK_PITCH - from_open - reach, 0.0), across));
	float bend = 1.0 - WIRE;
	float open = abs(length(vec2(max(from_open - reach + bend, 0.0), across)) - bend);
	return edge_on < WIRE ? edge_on : min(edge_on, open);
}

void fragment() {
	float mark = marks.x + UV.x * marks.y;
	float across = 2.0 * UV.y - 1.0;
	float shade = 1.05 - 0.4 * across * across;
	if (pattern == LAID) {
		shade *= groove(mark / width + 0.5 * across);
	} else if (pattern == BRAIDED) {
		shade *= groove(mark / width + 0.5 * abs(across));
	} else if (pattern == LINKS) {
		float off = from_wire(2.0 * mark / width, across);
		shade = 1.1 - 0.5 * min(off * off / (WIRE * WIRE), 1.0);
		COLOR.a *= clamp(0.5 + (WIRE - off) / length(vec2(dFdx(across), dFdy(across))), 0.0, 1.0);
	}
	COLOR *= texture(albedo_texture, vec2(UV.y, mark / texture_length)) * vec4(vec3(shade), 1.0);
}
