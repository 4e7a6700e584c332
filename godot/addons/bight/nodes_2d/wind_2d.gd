@icon("../icons/wind.svg")
class_name BightWind2D
extends Node
## Wind on all of the scene's [BightCable2D]s. It works as [BightWind] does, in pixels.

## The air's mean velocity. Several winds add up.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var velocity := Vector2(500, 0)
## How much it varies, as a share of its speed.
@export_range(0.0, 1.0, 0.01, "or_greater") var gustiness := 0.3
## About how far a gust reaches.
@export_range(50.0, 10000.0, 1.0, "or_greater", "suffix:px") var gust_size := 1000.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		BightWorld2D.of(self)._world._fields.winds[get_instance_id()] = _describe


func _describe() -> Dictionary:
	var space := BightWorld2D.of(self)._space
	var wind := space.to_metres(velocity)
	return {"wind": wind, "gustiness": gustiness, "gust_size": gust_size / space.pixels}
