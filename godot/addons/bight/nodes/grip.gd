@tool
@icon("../icons/grip.svg")
class_name BightGrip
extends BightFixture
## A hand of limited strength, which pulls a place on a cable towards this node.
##
## Take hold with [method BightFixture.hold] or [method hold_nearest], and move the node. When the
## cable is caught or too heavy, the held place stays behind.
## [codeblock]
## var hit := BightWorld.of(self).pick(ray_origin, ray_direction, 0.05)
## if hit:
##     grip.global_position = hit.cable.get_point(hit.along)
##     grip.hold(hit.cable, hit.along)
## [/codeblock]

## The hardest that it can pull.
@export_range(1.0, 10000.0, 1.0, "or_greater", "exp", "suffix:N") var max_force := 500.0:
	set(value):
		max_force = maxf(value, _LEAST_FORCE)
		if _handle != 0:
			_world._solver.set_max_force(_handle, max_force)

# N. The solver takes no grip without any strength.
const _LEAST_FORCE := 1e-6


## Takes hold of the nearest place within [param reach] metres, on any cable whose layer is in
## [param mask]. Returns whether there was one.
func hold_nearest(reach: float, mask := 0xFFFFFFFF) -> bool:
	if _world == null or not is_inside_tree():
		return false

	var nearest: BightCable = null
	var nearest_along := 0.0
	for candidate in _world.get_cables():
		if candidate.collision_layer & mask == 0:
			continue
		var at := candidate.get_closest_along(global_position)
		var distance := candidate.get_point(at).distance_to(global_position)
		if distance <= reach:
			reach = distance
			nearest = candidate
			nearest_along = at

	if nearest != null:
		hold(nearest, nearest_along)
	return nearest != null


func _create(at: float) -> int:
	return _world._solver.add_grip(_cable._handle, at, max_force)


func _save() -> Dictionary:
	return {"transform": transform if _face == null else global_transform, "max_force": max_force}


func _restore(saved: Dictionary) -> void:
	set(&"transform" if _face == null else &"global_transform", saved["transform"])
	max_force = saved["max_force"]
	reset_physics_interpolation()
