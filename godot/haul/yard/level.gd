@abstract class_name Level
extends Node3D
## One puzzle. It describes itself in [method Object._init], and builds itself in [method _build].
##
## It holds only solids, cables and sockets: what catches on what is left to the physics.

const _DECK := Vector2(13.4, 9.4)

var title := ""
## One line that is shown as the level begins, and one that the player may ask for.
var brief := ""
var hint := ""
## The number of grabs that earns the star.
var par := 1

## Where the hand may go.
var reach := AABB(Vector3(-6.2, 0, -4.2), Vector3(12.4, 2.2, 8.4))
## Whether the mouse moves the hand up and down the screen, instead of over the deck.
var upright := false
var water_level := -2.2

## The first view: what it looks at, from how far, and its yaw and pitch in degrees.
var view_focus := Vector3(0, 0, 0.35)
var view_distance := 16.4
var view_angles := Vector2(0, 52)

var cables: Array[BightCable] = []
var plugs: Array[BightPlug] = []
var sockets: Array[BightSocket] = []
var outlets: Array[Outlet] = []
var floodlights: Array[Floodlight] = []


func _ready() -> void:
	# What slides off the pier comes to rest just under the water.
	var bed := Props.body(self, Props.ROUGH)
	Props.add_box(bed, Vector3.UP * (water_level - 0.7), Vector3(80, 1, 80))
	_build()


func is_all_live() -> bool:
	return outlets.all(func(each: Outlet) -> bool: return each.is_live())


## Words for a mistake that only undo can mend, if one has been made.
func dead_end() -> String:
	return ""


## The usual deck, with its top at y = 0.
func deck(middle := Vector3.ZERO) -> void:
	Props.pier(self, middle, _DECK)
	Props.kerb(self, middle, _DECK)
	for side: float in [-1.0, 1.0]:
		floodlight(middle + Vector3(side * (_DECK.x / 2.0 + 0.3), 0, -2.0), Vector3.LEFT * side)
	var berth := middle + Vector3(0, 0.004, 3.9)
	var name_plate := Forms.stencil(self, berth, title.to_upper(), 0.5, Color(Paints.CHALK, 0.22))
	name_plate.rotation_degrees.x = -90.0


func floodlight(base: Vector3, facing: Vector3) -> void:
	var made := Floodlight.new()
	made.transform = Transform3D(Basis.looking_at(-facing), base)
	floodlights.append(made)
	add_child(made)


## A socket for circuit [param key], on a pillar that stands at [param base].
func outlet(key: StringName, base: Vector3, facing: Vector3) -> Outlet:
	var made := Outlet.new(key)
	outlets.append(made)
	_mount(made, base, facing)
	return made


func rest(base: Vector3, facing: Vector3) -> Clamp:
	var made := Clamp.new()
	_mount(made, base, facing)
	return made


## A generator that stands at [param base]. Returns the start of its cable's course.
func source(key: StringName, base: Vector3, facing: Vector3) -> Lay:
	var solid := Props.body(self, Props.SMOOTH)
	solid.transform = Transform3D(Basis.looking_at(-facing), base)
	var middle := Vector3(0, 0.3, -0.5)
	Props.add_box(solid, middle, Vector3(0.62, 0.6, 0.8))
	var paint := Paints.surface(Paints.of(key).darkened(0.15), Paints.Finish.RIBBED, 0.5)
	Forms.box(solid, middle, Vector3(0.6, 0.56, 0.78), paint)
	Forms.box(solid, middle + Vector3.UP * 0.28, Vector3(0.66, 0.07, 0.84), Paints.iron)
	Forms.box(solid, middle + Vector3.DOWN * 0.26, Vector3(0.68, 0.08, 0.86), Paints.iron)
	Forms.rod(solid, Vector3(0.15, 0.6, -0.7), Vector3(0.15, 0.85, -0.7), 0.04, Paints.steel)
	Forms.rod(solid, Vector3(0, 0.25, -0.12), Vector3(0, 0.25, 0.04), 0.11, Paints.iron, 0.07)
	var gland := base + Vector3.UP * 0.25
	return Lay.new(gland).via(gland + facing.normalized() * 0.25 + Vector3.DOWN * 0.04)


## A circuit's cable, fixed at its start. Returns the plug at its end.
func lead(key: StringName, course: PackedVector3Array, material := Cables.shore()) -> BightPlug:
	var cable := loose(key, course, material)
	cable.pin_start = true
	return fit_plug(cable, BightFixture.Place.END)


## As [method lead], with the plug starting in [param socket].
func parked_lead(
	key: StringName, lay: Lay, socket: BightSocket, material := Cables.shore()
) -> void:
	lead(key, lay.into(socket).points(), material).socket = socket


## A cable that is fixed to nothing. One that is named for a circuit has its colour.
func loose(key: StringName, course: PackedVector3Array, material: BightMaterial) -> BightCable:
	var cable := BightCable.new()
	cable.name = key
	cable.material = material
	cable.segment_length = Cables.SEGMENT
	cable.color = Paints.CIRCUITS.get(key, Color.WHITE)
	cable.tension_glow = Hand.STRENGTH
	cable.tension_color = Paints.TAUT
	cable.set_points(course)
	add_child(cable)
	cables.append(cable)
	return cable


func fit_plug(cable: BightCable, place: BightFixture.Place) -> BightPlug:
	plugs.append(Cables.add_plug(cable, cable.name, place))
	return plugs[-1]


@abstract func _build() -> void


func _mount(socket: BightSocket, base: Vector3, facing: Vector3) -> void:
	socket.name = "Socket%d" % sockets.size()
	socket.transform = Transform3D(Basis.looking_at(-facing), base + Vector3.UP * Outlet.HEIGHT)
	sockets.append(socket)
	add_child(socket)
