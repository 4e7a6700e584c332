// Every solid in the yard. Patterns are in world space, so nothing needs a texture or UVs.
shader_type spatial;

uniform vec3 paint : source_color;
uniform float roughness = 0.8;
// As Paints.Finish.
uniform int finish = 0;

const int CONCRETE = 1;
const int HAZARD = 2;
const int RIBBED = 3;
const int PLANKS = 4;
const int PLATE = 5;
const int TILES = 6;
const int BRICKS = 7;
const int HULL = 8;

varying vec3 place;
varying vec3 facing;

float hash(vec2 cell) {
	vec3 mixed = fract(cell.xyx * 0.1031);
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 t = smoothstep(0.0, 1.0, fract(at));
	float near = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x);
	return mix(near, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
}

// 1 on a line at each whole number, fading as the line gets thinner than a pixel.
float seam(float at, float width) {
	float blur = max(fwidth(at), width);
	return (1.0 - smoothstep(0.0, blur, abs(fract(at + 0.5) - 0.5))) * width / blur;
}

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = abs(MODEL_NORMAL_MATRIX * NORMAL);
}

void fragment() {
	vec2 at = facing.y > 0.7 ? place.xz : (facing.x > facing.z ? place.zy : place.xy);
	float stain = noise(at * 0.7) * 0.6 + noise(at * 3.1) * 0.4;
	vec3 colour = paint * (0.86 + 0.28 * stain);

	if (finish == CONCRETE) {
		vec2 slab = at / 2.0;
		colour *= 0.86 + 0.16 * hash(floor(slab)) + 0.1 * noise(at * 23.0);
		colour *= 1.0 - 0.14 * smoothstep(0.62, 0.9, stain);
		colour *= 1.0 - 0.55 * max(seam(slab.x, 0.012), seam(slab.y, 0.012));
	} else if (finish == HAZARD) {
		float stripe = abs(fract((place.x + place.y + place.z) * 1.6) - 0.5);
		float blur = fwidth(stripe);
		colour = mix(colour, paint * 0.08, smoothstep(0.25 - blur, 0.25 + blur, stripe));
	} else if (finish == RIBBED) {
		colour *= 0.88 + 0.16 * clamp(3.0 * sin(at.x * 22.0), -1.0, 1.0);
	} else if (finish == PLANKS) {
		colour *= 0.8 + 0.25 * hash(vec2(floor(at.y * 5.0))) + 0.15 * noise(at * vec2(2.0, 60.0));
		colour *= 1.0 - 0.7 * seam(at.y * 5.0, 0.08);
	} else if (finish == PLATE) {
		float stud = length(fract(mat2(vec2(5.0), vec2(5.0, -5.0)) * at) - 0.5);
		colour *= 1.12 - 0.18 * smoothstep(0.12, 0.3, stud);
		colour *= 1.0 - 0.6 * max(seam(at.x / 1.5, 0.014), seam(at.y / 3.0, 0.007));
	} else if (finish == TILES) {
		vec2 tile = at / 0.7;
		colour *= 0.84 + 0.24 * mod(floor(tile.x) + floor(tile.y), 2.0);
		colour *= 1.0 - 0.4 * max(seam(tile.x, 0.03), seam(tile.y, 0.03));
	} else if (finish == BRICKS) {
		vec2 brick = at / vec2(0.8, 0.34);
		brick.x += 0.5 * floor(brick.y);
		colour *= 0.82 + 0.26 * hash(floor(brick));
		colour *= 1.0 - 0.45 * max(seam(brick.x, 0.03), seam(brick.y, 0.07));
	} else if (finish == HULL) {
		colour *= 0.9 + 0.25 * noise(at * vec2(5.0, 0.4));
		colour *= 1.0 - 0.5 * max(seam(at.x / 2.6, 0.01), seam(at.y / 1.2, 0.02));
	}

	ALBEDO = colour;
	ROUGHNESS = roughness;
}
