@icon("../icons/water.svg")
class_name BightWater
extends Area3D
## A liquid that buoys and drags the cables in its [member CollisionObject3D.collision_mask].
##
## Give it shapes as any [Area3D]; a [WorldBoundaryShape3D] is a sea. It does nothing to bodies.

## Water has 1000. A cable floats if a metre of it weighs less than the liquid that it displaces.
@export_range(1.0, 2000.0, 1.0, "or_greater", "suffix:kg/m³") var density := 1000.0
## How the liquid flows, in global axes.
@export_custom(PROPERTY_HINT_NONE, "suffix:m/s") var current := Vector3.ZERO
