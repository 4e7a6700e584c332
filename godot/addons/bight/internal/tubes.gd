@tool
extends RefCounted
# Draws the cables of one world. Where there are many, those that look alike and lie near each other
# share a batch.

const Batch := preload("batch.gd")

# Up to this many cables each have a batch of their own, and so their own culling and lights.
const FEW := 32
# A cable shares a batch with those in the same cube, whose side is at least this many of its
# lengths, and this many metres.
const NEAR := 16.0
# The mesh covers this many segments, as CHUNK in tube.gdshaderinc. A longer cable repeats it.
const CHUNK := 8
const RINGS_PER_SEGMENT := 3
const SIDES := 10

# Godot makes half floats of a texture of floats where the GPU cannot filter those, as with many
# drivers of OpenGL ES. There the same bytes go as colours.
var in_bytes := RenderingServer.get_current_rendering_driver_name().begins_with("opengl3_")
# By their keys.
var batches: Dictionary[Array, Batch] = {}

var _solver: BightSolver
var _mesh: ArrayMesh
var _is_crowded := false
# Both by the instance ids of cables: those that are drawn, and those that have changed.
var _batch_of: Dictionary[int, Batch] = {}
var _stale: Dictionary[int, bool] = {}


func _init(solver: BightSolver) -> void:
	_solver = solver


# Says that a cable has come, gone or changed its look.
func note(cable: BightCable) -> void:
	if cable._face == null:
		_stale[cable.get_instance_id()] = true


func draw(cables: Dictionary[int, BightCable], blend: float) -> void:
	if _is_crowded != (cables.size() > FEW):
		_is_crowded = not _is_crowded
		for cable: BightCable in cables.values():
			note(cable)
	if not _stale.is_empty():
		_regroup()

	for frame: Dictionary in _solver.draw(blend):
		(instance_from_id(frame["batch"]) as Batch).show(frame)


func _regroup() -> void:
	# Every cable leaves first, so that one whose look has changed can take its own batch back.
	var left: Dictionary[int, Batch] = {}
	for id in _stale:
		if _batch_of.has(id):
			left[id] = _batch_of[id]
			left[id].members -= 1
			_batch_of.erase(id)

	for id in _stale:
		var cable := instance_from_id(id) as BightCable
		if cable == null or cable._handle == 0 or cable._world._tubes != self:
			continue
		if cable.is_inside_tree() and cable.is_visible_in_tree():
			_batch_of[id] = _join(cable, left.get(id))
			var made_of := cable._made_of()
			var spacing := 0.0 if made_of.mesh == null else made_of.mesh_spacing
			_solver.group(cable._handle, _batch_of[id].get_instance_id(), spacing)
		else:
			_solver.group(cable._handle, 0, 0.0)
	_stale.clear()

	for batch: Batch in left.values():
		if batch.members == 0:
			batches.erase(batch.key)


func _join(cable: BightCable, last: Batch) -> Batch:
	if _mesh == null:
		_mesh = _make_mesh()
	var look := Batch.look_of(cable, _mesh, in_bytes)
	var key := [look.values(), _cube_of(cable) if _is_crowded else cable.get_instance_id()]
	if not batches.has(key):
		var batch := last if last != null and last.members == 0 else Batch.new()
		batches.erase(batch.key)
		batch.key = key
		batch.dress(look)
		batches[key] = batch
	batches[key].members += 1
	return batches[key]


func _cube_of(cable: BightCable) -> Variant:
	var side := nearest_po2(ceili(NEAR * maxf(_solver.length(cable._handle), 1.0)))
	return [side, Vector3i((_solver.position(cable._handle, 0.0) / side).round())]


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
