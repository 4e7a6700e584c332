class_name BightContact2D
extends RefCounted
## A place where a [BightCable2D] meets something: a point or a body.
##
## Given by [method BightWorld2D.pick], [method BightWorld2D.get_crossings],
## [method BightCable2D.get_snags] and the cable's signals.

## The cable.
var cable: BightCable2D
## How far the place is from the cable's start, in pixels of unstretched cable.
var along: float
## Where it is, in global space.
var position: Vector2
## The body or the tile map that is met. Null for a pick or a crossing.
var other: Node
## For a snag, the force that presses on it, in newtons.
var force: float


static func _on(found: BightCable2D, place: float) -> BightContact2D:
	var flat := BightContact2D.new()
	flat.cable = found
	flat.along = place
	flat.position = found.get_point(place)
	return flat


static func _of(contact: BightContact) -> BightContact2D:
	var flat := BightContact2D.new()
	flat.cable = contact.cable._face
	flat.along = contact.along * flat.cable._space().pixels
	flat.position = flat.cable._space().to_pixels(contact.position)
	flat.other = contact._met
	flat.force = contact.force
	return flat
