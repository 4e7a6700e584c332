// The inside of a dome, from the haze at its rim to the colour overhead.
shader_type spatial;
render_mode unshaded, cull_front, fog_disabled;

uniform vec3 haze : source_color;
uniform vec3 zenith : source_color;

varying float rise;

void vertex() {
	rise = normalize(VERTEX).y;
}

void fragment() {
	ALBEDO = mix(haze, zenith, smoothstep(0.0, 0.3, rise));
}
