@icon("../icons/wind.svg")
class_name BightWind
extends Node
## Wind on all of the scene's cables.
##
## For wind in one place, use the wind of an [Area3D]. See [member BightMaterial.drag_coefficient].

## The air's mean velocity, in global axes. Several winds add up.
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var velocity := Vector3(5, 0, 0)
## How much it varies, as a share of its speed. Cables sleep in a steady wind, and not in gusts.
@export_range(0.0, 1.0, 0.01, "or_greater") var gustiness := 0.3
## About how far a gust reaches.
@export_range(0.5, 100.0, 0.1, "or_greater", "suffix:m") var gust_size := 10.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		BightWorld.of(self)._fields.winds[get_instance_id()] = _describe


func _describe() -> Dictionary:
	return {"wind": velocity, "gustiness": gustiness, "gust_size": gust_size}
