@tool
@icon("../icons/net.svg")
class_name BightNet
extends Node3D
## A net of cables that are tied where they cross. It is laid flat, in this node's X and Z.
##
## It holds the bodies that are larger than its meshes. Its cables are ordinary [BightCable]s: cut
## them, or have a fixture hold one. A change to the net lays it afresh.

## What holds the net to this node.
enum Pins {
	NONE,  ## Nothing.
	CORNERS,  ## Its four corners.
	TOP,  ## The side towards -Z, for a net that hangs.
	EDGES,  ## All four sides.
}

## What its cables are made of.
@export var material: BightMaterial:
	set(value):
		material = value
		for cable in get_rows() + get_columns():
			cable.material = value
## Its extent in X and in Z.
@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size := Vector2(3, 3):
	set(value):
		size = value
		_weave()
## The number of meshes in X and in Z, at most 64 each.
@export var meshes := Vector2i(6, 6):
	set(value):
		meshes = value.clampi(1, _MOST_MESHES)
		_weave()
## What holds it.
@export var pins := Pins.CORNERS:
	set(value):
		pins = value
		_weave()

@export_group("Collision", "collision_")
## As [member BightCable.collision_layer].
@export_flags_3d_physics var collision_layer := 1:
	set(value):
		collision_layer = value
		_weave()
## As [member BightCable.collision_mask].
@export_flags_3d_physics var collision_mask := 1:
	set(value):
		collision_mask = value
		_weave()

const _MOST_MESHES := 64
const _SEGMENTS_PER_MESH := 3

var _web: Node3D


## The cables that run along X, from the one at -Z on. Each starts at -X.
func get_rows() -> Array[BightCable]:
	return _cables("Row")


## The cables that run along Z, from the one at -X on. Each starts at -Z.
func get_columns() -> Array[BightCable]:
	return _cables("Column")


func _enter_tree() -> void:
	if _web == null:
		_weave()


func _cables(kind: String) -> Array[BightCable]:
	var cables: Array[BightCable] = []
	for node: Node in [] if _web == null else _web.get_children():
		if node is BightCable and node.name.trim_prefix(kind).is_valid_int():
			cables.append(node)
	return cables


func _weave() -> void:
	if _web != null:
		_web.free()
		_web = null
	if not is_inside_tree():
		return

	_web = Node3D.new()
	_web.name = "_Web"
	var mesh := size / Vector2(meshes)
	var corner := Vector3(-size.x, 0.0, -size.y) / 2.0
	for z in meshes.y + 1:
		var start := corner + Vector3.BACK * mesh.y * z
		var row := _add_cable("Row%d" % z, start, Vector3.RIGHT * size.x, mesh.x)
		row.pin_start = pins == Pins.EDGES or (pins == Pins.CORNERS and z % meshes.y == 0)
		row.pin_end = row.pin_start
	for x in meshes.x + 1:
		var start := corner + Vector3.RIGHT * mesh.x * x
		var column := _add_cable("Column%d" % x, start, Vector3.BACK * size.y, mesh.y)
		column.pin_end = pins == Pins.EDGES and x % meshes.x != 0
		column.pin_start = column.pin_end or pins == Pins.TOP
		for z in meshes.y + 1:
			_add_knot(_web.get_child(z), mesh.x * x, column, mesh.y * z)
	add_child(_web, false, INTERNAL_MODE_BACK)


func _add_cable(cable_name: String, start: Vector3, span: Vector3, mesh: float) -> BightCable:
	var cable := BightCable.new()
	cable.name = cable_name
	cable.material = material
	cable.segment_length = mesh / _SEGMENTS_PER_MESH
	cable.collision_layer = collision_layer
	cable.collision_mask = collision_mask
	cable.set_points([start, start + span])
	_web.add_child(cable)
	return cable


func _add_knot(row: BightCable, along: float, column: BightCable, other_along: float) -> void:
	var knot := BightTie.new()
	knot.name = "%s%s" % [row.name, column.name]
	knot.mass = 0.0
	knot.place = BightFixture.Place.ALONG
	knot.along = along
	knot.cable = row
	knot.other_along = other_along
	knot.other_cable = column
	_web.add_child(knot)
