@icon("../icons/water_2d.svg")
class_name BightWater2D
extends Area2D
## A liquid that buoys and drags [BightCable2D]s. It works as [BightWater] does, in pixels.

## Water has 1000. For this, a cable is a round rod that is as thick as its width.
@export_range(1.0, 2000.0, 1.0, "or_greater", "suffix:kg/m³") var density := 1000.0
## How the liquid flows.
@export_custom(PROPERTY_HINT_NONE, "suffix:px/s") var current := Vector2.ZERO
