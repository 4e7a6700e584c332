class_name BightContact
extends RefCounted
## A place where a cable meets something: a ray, a body or another cable.
##
## Given by [method BightWorld.pick], [method BightCable.get_snags] and the signals of [BightCable].

## The cable.
var cable: BightCable
## How far the place is from the cable's start, in metres of unstretched cable.
var along: float
## Where it is, in global space.
var position: Vector3
## The body or the cable that is met. Null for a ray.
var other: Node3D
## For a snag, the force that presses on it, in newtons.
var force: float
## For a ray, how far the place is from the ray's origin, in metres.
var distance: float

# What is met, which in 2D is no Node3D.
@warning_ignore("unused_private_class_variable")
var _met: Node
