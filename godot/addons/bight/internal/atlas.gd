@tool
extends RefCounted
# What the tubes of one world share: the texture of all their points, and the mesh that the shader
# bends round them.

# Texels in a row, and bytes in a texel: as in the extension's tubes.h, and tube.gdshaderinc.
const ROW := 1024
const TEXEL_BYTES := 16
# The mesh covers this many segments, as CHUNK in tube.gdshaderinc. A longer cable repeats it.
const CHUNK := 8
const RINGS_PER_SEGMENT := 3
const SIDES := 10

# Godot makes half floats of a texture of floats where the GPU cannot filter those, as with many
# drivers of OpenGL ES. There the same bytes go as colours.
var in_bytes := RenderingServer.get_current_rendering_driver_name().begins_with("opengl3_")
var texture := ImageTexture.create_from_image(Image.create_empty(1, 1, false, Image.FORMAT_RGBA8))
var mesh := _make_mesh()


# `frame` is from BightSolver.draw.
func update(frame: Dictionary, cables: Dictionary[int, BightCable]) -> void:
	if frame.is_empty():
		return

	var texels: PackedByteArray = frame["texels"]
	@warning_ignore("integer_division")
	var rows := texels.size() / (ROW * (4 if in_bytes else TEXEL_BYTES))
	var format := Image.FORMAT_RGBA8 if in_bytes else Image.FORMAT_RGBAF
	var image := Image.create_from_data(ROW, rows, false, format, texels)
	if image.get_size() == Vector2i(texture.get_size()):
		texture.update(image)
	else:
		texture.set_image(image)

	for place: Dictionary in frame["moved"]:
		if cables.has(place["cable"]):
			var cable := cables[place["cable"]]
			cable._tube.place(place["first"], place["segments"], cable._reach())


# Only its UVs count: the turn round the cable, and the distance along it in segments.
static func _make_mesh() -> ArrayMesh:
	var uvs := PackedVector2Array()
	var indices := PackedInt32Array()
	for ring in CHUNK * RINGS_PER_SEGMENT + 1:
		for side in SIDES + 1:
			uvs.append(Vector2(float(side) / SIDES, float(ring) / RINGS_PER_SEGMENT))
			if ring > 0 and side > 0:
				var here := uvs.size() - 1
				var behind := here - SIDES - 1
				indices.append_array([behind - 1, here - 1, here, behind - 1, here, behind])

	var vertices := PackedVector3Array()
	vertices.resize(uvs.size())
	var normals := vertices.duplicate()
	normals.fill(Vector3.UP)
	var tangents := PackedFloat32Array()
	for _vertex in uvs.size():
		tangents.append_array([1.0, 0.0, 0.0, 1.0])

	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_NORMAL] = normals
	arrays[Mesh.ARRAY_TANGENT] = tangents
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_INDEX] = indices
	var made := ArrayMesh.new()
	made.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return made
