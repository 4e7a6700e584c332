@abstract class_name Level
extends Node3D
## One puzzle. It describes itself in [method Object._init], and builds itself in [method _build].
##
## It holds only solids, cables and sockets: what catches on what is left to the physics.

const DECK := Vector2(11.6, 7.8)
const WIDE_DECK := Vector2(13.4, 9.4)

var title := ""
## One line that is shown as the level begins, and one that the player may ask for.
var brief := ""
var hint := ""
## The number of grabs that earns the star.
var par := 1
var place := Places.Place.QUAY

## Where the hand may go.
var reach := AABB(Vector3.ZERO, Vector3.UP * 2.2)
## Where water parts the level: the rooms between which the hand cannot carry anything.
var banks: Array[AABB] = []
## Whether the mouse moves the hand up and down the screen, instead of over the deck.
var upright := false
var water_level := -2.2

## The first view: what it looks at, from how far, and its yaw and pitch in degrees.
var view_focus := Vector3(0, 0, 0.45)
var view_distance := 12.4
var view_angles := Vector2(0, 52)

var cables: Array[BightCable] = []
var plugs: Array[BightPlug] = []
var sockets: Array[Jack] = []
## The sockets that must all be live to win.
var outlets: Array[Outlet] = []
var machines: Array[Machine] = []
var sea: BightWater

var _lights: Array[Node3D] = []


func _ready() -> void:
	_add_sea()
	_build()
	Places.dress(self)


func is_all_live() -> bool:
	for each in outlets:
		if not each.is_live():
			return false
	return true


## Whether a machine is still running, which may yet pull a plug out.
func is_busy() -> bool:
	return machines.any(func(each: Machine) -> bool: return each.is_moving())


## A socket that had to stay lit and has not, or null.
func gone_dark() -> Outlet:
	for each in outlets:
		if each.must_stay_lit and not each.is_live():
			return each
	return null


## Where a hand that takes hold at [param point] may go. It is empty if that is out of reach.
func room_at(point: Vector3) -> AABB:
	if is_bridged():
		return reach
	for bank in banks:
		if bank.grow(0.5).has_point(point):
			return bank
	return AABB()


## Whether the hand can get from any bank to any other just now.
func is_bridged() -> bool:
	return banks.is_empty()


func switch_on() -> void:
	for light in _lights:
		light.call(&"switch_on")


## The usual deck, with its top at y = 0, and the hand's reach to match.
func deck(size := DECK, middle := Vector3.ZERO, friction := Props.ROUGH) -> void:
	Props.pier(self, middle, size, Places.flooring(place), friction)
	Props.kerb(self, middle, size, Places.kerbing(place))
	var half := Vector3(size.x / 2.0 - 0.4, 0, size.y / 2.0 - 0.4)
	reach = AABB(middle - half, 2.0 * half + Vector3.UP * reach.size.y)
	view_distance *= size.y / DECK.y
	for side: float in [-1.0, 1.0]:
		floodlight(middle + Vector3(side * (size.x / 2.0 + 0.3), 0, -2.0), Vector3.LEFT * side)


## Two pontoons with a channel of [param gap] metres between them, which the hand cannot cross.
func channel(gap: float) -> void:
	var width := 4.2
	reach = AABB(Vector3(-gap / 2.0 - width, 0, -2.8), Vector3(gap + 2.0 * width, 2.2, 5.6))
	for side: float in [-1.0, 1.0]:
		var middle := Vector3(side * (gap + width) / 2.0, 0, 0)
		Props.pier(self, middle, Vector2(width, 6.4), Paints.pontoon)
		banks.append(AABB(middle + Vector3(-width / 2.0, -1, -2.8), Vector3(width, 3.2, 5.6)))
		floodlight(middle + Vector3(side * (width / 2.0 + 0.3), 0, -2.0), Vector3.LEFT * side)


## Adds something with a method `switch_on`, for when the level is won.
func add_light(light: Node3D) -> void:
	_lights.append(light)
	add_child(light)


func floodlight(base: Vector3, facing: Vector3) -> void:
	var made := Floodlight.new()
	made.transform = Transform3D(Basis.looking_at(-facing), base)
	add_light(made)


## A socket for circuit [param key], on a pillar that stands at [param base].
func outlet(key: StringName, base: Vector3, facing: Vector3, on: Node3D = self) -> Outlet:
	var made := Outlet.new(key)
	outlets.append(made)
	_mount(made, base, facing, on)
	return made


## A socket that runs a machine off any circuit. It need not be live to win.
func feed(serves: String, base: Vector3, facing: Vector3) -> Outlet:
	var made := Outlet.new(&"")
	made.serves = serves
	_mount(made, base, facing)
	return made


## A machine with no shape or stroke yet.
func machine(called: String, at: Vector3, feeds: Array[Outlet]) -> Machine:
	var made := Machine.new(called, at)
	made.feeds = feeds
	machines.append(made)
	add_child(made)
	return made


func add_socket(socket: Jack, at: Transform3D, on: Node3D = self) -> void:
	socket.name = "Socket%d" % sockets.size()
	socket.transform = at
	sockets.append(socket)
	on.add_child(socket)


func rest(base: Vector3, facing: Vector3) -> Clamp:
	var made := Clamp.new()
	_mount(made, base, facing)
	return made


## A generator that stands at [param base]. Returns the start of its cable's course.
func source(key: StringName, base: Vector3, facing: Vector3) -> Lay:
	var solid := Props.body(self, Props.SMOOTH, "the generator")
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
func lead(
	key: StringName,
	course: PackedVector3Array,
	material := Cables.shore(),
	plug_radius := Cables.PLUG_RADIUS
) -> BightPlug:
	var cable := loose(key, course, material)
	cable.pin_start = true
	return fit_plug(cable, BightFixture.Place.END, plug_radius)


## As [method lead], with the plug starting in [param socket].
func parked_lead(
	key: StringName, lay: Lay, socket: BightSocket, material := Cables.shore()
) -> void:
	lead(key, lay.into(socket).points(), material).socket = socket


## A cable that starts in its socket and has to stay there. Its plug cannot be taken.
func lifeline(serves: String, lay: Lay, socket: Outlet, strength: float) -> void:
	socket.serves = serves
	socket.must_stay_lit = true
	socket.strength = strength
	parked_lead(socket.key, lay, socket)
	var plug: BightPlug = plugs.pop_back()
	Props.call_it(plug.cable, "the cable of " + serves)


## A black cable that is fixed at both ends.
func main_line(course: PackedVector3Array) -> BightCable:
	var cable := loose(&"Main", course, Cables.shore())
	cable.color = Color("39424a")
	cable.pin_start = true
	cable.pin_end = true
	Props.call_it(cable, "the main")
	for end: Vector3 in [course[0], course[-1]]:
		Forms.box(self, end, Vector3(0.45, 0.4, 0.45), Paints.steel)
	return cable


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
	Props.call_it(cable, "cable %s" % key if Paints.CIRCUITS.has(key) else "another cable")
	add_child(cable)
	cables.append(cable)
	return cable


func fit_plug(
	cable: BightCable, end: BightFixture.Place, radius := Cables.PLUG_RADIUS
) -> BightPlug:
	plugs.append(Cables.add_plug(cable, cable.name, end, radius))
	return plugs[-1]


@abstract func _build() -> void


# Cables float on it, so that none is lost from sight. Iron comes to rest on its bed.
func _add_sea() -> void:
	var shape := CollisionShape3D.new()
	shape.shape = WorldBoundaryShape3D.new()
	sea = BightWater.new()
	sea.name = "Sea"
	sea.position.y = water_level
	sea.monitoring = false
	sea.add_child(shape)
	add_child(sea)
	var bed := Props.body(self, Props.ROUGH, "the bottom")
	Props.add_box(bed, Vector3.UP * (water_level - 1.0), Vector3(80, 1, 80))


func _mount(socket: Jack, base: Vector3, facing: Vector3, on: Node3D = self) -> void:
	var at := Transform3D(Basis.looking_at(-facing), base + Vector3.UP * Outlet.HEIGHT)
	add_socket(socket, at, on)
