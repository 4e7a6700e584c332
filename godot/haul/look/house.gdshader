// A house's walls, with rows of windows that come on one by one.
shader_type spatial;

uniform vec3 paint : source_color;
// The share of the windows that are lit.
uniform float lit = 0.0;

const vec2 BAY = vec2(1.2, 1.5);
const vec3 LAMPLIGHT = vec3(1.0, 0.78, 0.36);

varying vec2 on_wall;

void vertex() {
	on_wall = vec2(abs(NORMAL.x) > 0.5 ? VERTEX.z : VERTEX.x, (MODEL_MATRIX * vec4(VERTEX, 1.0)).y);
}

void fragment() {
	vec2 within = abs(fract(on_wall / BAY) - 0.5);
	float window = step(within.x, 0.22) * step(within.y, 0.27);
	float turn = fract(dot(floor(on_wall / BAY), vec2(0.618, 0.371)));
	ALBEDO = paint * (1.0 - 0.8 * window);
	EMISSION = LAMPLIGHT * window * step(turn + 0.001, lit) * (0.8 + 0.4 * turn) + paint * 0.25 * lit;
}
