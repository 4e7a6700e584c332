// Bends the tube's mesh round a cable. A shader that includes this needs the render mode
// skip_vertex_transform, and calls tube_vertex from vertex(), as tube.gdshader does.

// One texel for each instance, and then three for each point of the cables that are drawn together.
uniform highp sampler2D tube_points : filter_nearest, repeat_disable;
// The x of the model's origin in this frame. It differs from the last frame's if a cable has moved.
// For motion vectors Godot runs vertex() once more with the last frame's MODEL_MATRIX, and this is
// how that run knows to put the cable where it was.
uniform float tube_phase;
uniform float tube_radius = 0.01;
// Whether each float of the texture is spread over the four bytes of a texel of its own.
uniform bool tube_in_bytes;

#define tube_piece(id) tube_piece_of(id, MODEL_MATRIX[3].x)
#define tube_vertex(mesh_uv, id) tube_vertex_on(tube_piece(id), mesh_uv)

const int TUBE_ROW = 1024;
const float TUBE_CHUNK = 8.0;
// An end cap's height, in radii.
const float TUBE_CAP = 0.6;
// The least radius on screen, in pixels. A thinner tube would break into dashes.
const float TUBE_LEAST_PIXELS = 0.6;

// In global space.
struct TubeVertex {
	vec3 position;
	vec3 normal;
	vec3 round_it;
	vec3 along_it;
	// Turns round the cable, and metres along its material.
	vec2 uv;
	// N, if the cable's tension_glow is on.
	float tension;
};

// What one instance of the mesh draws.
struct TubePiece {
	// The cable's first texel, and its number of segments.
	int first;
	int segments;
	bool is_ring;
	// How many of the cable's instances come before this one.
	float index;
	bool is_last_frame;
};

float tube_float(int index) {
	vec4 texel = texelFetch(tube_points, ivec2(index % TUBE_ROW, index / TUBE_ROW), 0);
	uvec4 bytes = uvec4(round(texel * 255.0));
	return uintBitsToFloat(bytes.r | (bytes.g << 8u) | (bytes.b << 16u) | (bytes.a << 24u));
}

vec4 tube_texel(int texel) {
	if (tube_in_bytes) {
		int at = 4 * texel;
		return vec4(tube_float(at), tube_float(at + 1), tube_float(at + 2), tube_float(at + 3));
	}
	return texelFetch(tube_points, ivec2(texel % TUBE_ROW, texel / TUBE_ROW), 0);
}

TubePiece tube_piece_of(int id, float phase) {
	vec4 texel = tube_texel(id);
	return TubePiece(int(texel.x), int(texel.y), texel.z > 0.0, texel.w, abs(phase - tube_phase) > 1e-4);
}

// Part 0 of a point is its position and its metres along, part 1 its normal and its tension, and
// part 2 its travel since the last frame.
vec4 tube_point(TubePiece piece, int point, int part) {
	return tube_texel(piece.first + 3 * point + part);
}

vec3 tube_unit(vec3 v) {
	return dot(v, v) > 0.0 ? normalize(v) : v;
}

// A place on the centre line, with a unit vector along the cable and one to its side.
struct TubeFrame {
	vec3 centre;
	vec3 tangent;
	vec3 side;
	float mark;
	float tension;
};

// `on_cable` is in segments from the start.
TubeFrame tube_frame(TubePiece piece, float on_cable) {
	int i = min(int(on_cable), piece.segments - 1);
	float t = on_cable - float(i);

	vec4 a = tube_point(piece, i, 0);
	vec4 b = tube_point(piece, i + 1, 0);
	vec3 before = tube_point(piece, i > 0 ? i - 1 : (piece.is_ring ? piece.segments - 1 : 0), 0).xyz;
	vec3 after = tube_point(piece, i + 1 < piece.segments ? i + 2 : (piece.is_ring ? 1 : i + 1), 0).xyz;

	// A cubic Hermite piece, whose tangents do not depend on how long its neighbours are.
	vec3 chord = b.xyz - a.xyz;
	vec3 leaving = tube_unit(tube_unit(a.xyz - before) + tube_unit(chord)) * length(chord);
	vec3 arriving = tube_unit(tube_unit(after - b.xyz) + tube_unit(chord)) * length(chord);
	vec3 square = 3.0 * chord - 2.0 * leaving - arriving;
	vec3 cube = leaving + arriving - 2.0 * chord;
	vec3 centre = a.xyz + t * (leaving + t * (square + t * cube));
	vec3 tangent = tube_unit(leaving + t * (2.0 * square + 3.0 * t * cube));
	if (piece.is_last_frame) {
		centre -= mix(tube_point(piece, i, 2).xyz, tube_point(piece, i + 1, 2).xyz, t);
	}

	vec4 frame = mix(tube_point(piece, i, 1), tube_point(piece, i + 1, 1), t);
	vec3 side = tube_unit(cross(tangent, frame.xyz));
	return TubeFrame(centre, tangent, side, mix(a.w, b.w, t), frame.w);
}

// The segments from the start to a place that is `mark` metres along the cable's material.
float tube_place(TubePiece piece, float mark) {
	int low = 0;
	int high = piece.segments;
	while (high - low > 1) {
		int middle = (low + high) / 2;
		if (tube_point(piece, middle, 0).w <= mark) {
			low = middle;
		} else {
			high = middle;
		}
	}
	float from = tube_point(piece, low, 0).w;
	return float(low) + clamp((mark - from) / max(tube_point(piece, high, 0).w - from, 1e-9), 0.0, 1.0);
}

TubeVertex tube_vertex_on(TubePiece piece, vec2 mesh_uv) {
	// In segments from the start. The caps are the one before the first and the one after the last.
	float place = piece.index * TUBE_CHUNK + mesh_uv.y - 1.0;
	float on_cable = clamp(place, 0.0, float(piece.segments));
	float cap = piece.is_ring ? 0.0 : clamp(place - on_cable, -1.0, 1.0) * PI / 2.0;
	TubeFrame at = tube_frame(piece, on_cable);
	float turn = TAU * fract(mesh_uv.x);
	vec3 outward = cos(turn) * cross(at.side, at.tangent) + sin(turn) * at.side;

	return TubeVertex(
		at.centre + tube_radius * (cos(cap) * outward + TUBE_CAP * sin(cap) * at.tangent),
		tube_unit(TUBE_CAP * cos(cap) * outward + sin(cap) * at.tangent),
		cross(at.tangent, outward),
		cos(cap) * at.tangent - sin(cap) * outward,
		vec2(mesh_uv.x, at.mark + cap * tube_radius),
		at.tension
	);
}

// The metres that a pixel covers at a vertex, which is given in view space.
float tube_pixel(vec3 vertex, mat4 projection, vec2 viewport_size) {
	float depth = abs((projection * vec4(vertex, 1.0)).w);
	return 2.0 * depth / (abs(projection[1][1]) * viewport_size.y);
}

// How far to move a vertex along its normal for the tube to stay unbroken.
float tube_swelling(float pixel) {
	return max(TUBE_LEAST_PIXELS * pixel - tube_radius, 0.0);
}

// The normal to light a tube by, with all in view space. The one pixel across a thin tube falls now
// on its lit side and now on its dark one, which makes dashes, so it is lit as if it faced the eye.
vec3 tube_even_normal(vec3 vertex, vec3 normal, vec3 along_it, float pixel) {
	vec3 facing = tube_unit(along_it * dot(vertex, along_it) - vertex);
	return mix(facing, normal, smoothstep(TUBE_LEAST_PIXELS, 2.0, tube_radius / pixel));
}
