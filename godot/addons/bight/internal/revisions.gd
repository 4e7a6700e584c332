@tool
extends RefCounted
# Tells when the data of a shape has changed.

const Space := preload("space.gd")

# Godot signals no change of a shape that has no resource, so its data is read again: after a tick,
# and one more for every so many points or heights.
const POINTS_PER_TICK := 20_000
# Freed shapes are not heard of either, so past this many all are forgotten.
const MOST_REMEMBERED := 4096

var _space: Space
# By the resource's instance id.
var _changes: Dictionary[int, int] = {}
# A digest of the data, and the tick until which it stands.
var _digests: Dictionary[RID, Array] = {}


func _init(space: Space) -> void:
	_space = space


# A number that changes when the shape does. `resource` may be null.
func of(shape: RID, resource: Resource = null) -> int:
	if resource != null:
		var id := resource.get_instance_id()
		if not resource.changed.is_connected(_on_changed):
			resource.changed.connect(_on_changed.bind(id))
		return _changes.get(id, 0)

	var now := Engine.get_physics_frames()
	if not _digests.has(shape) or _digests[shape][1] < now:
		if _digests.size() > MOST_REMEMBERED:
			_digests.clear()
		var data: Variant = _space.shape_data(shape)
		_digests[shape] = [hash(data), now + floori(float(_size_of(data)) / POINTS_PER_TICK)]
	return _digests[shape][0]


func _on_changed(id: int) -> void:
	_changes[id] = _changes.get(id, 0) + 1


static func _size_of(data: Variant) -> int:
	if data is Dictionary:
		var fields: Dictionary = data
		return len(fields.get("faces", fields.get("heights", [])))
	return 0
