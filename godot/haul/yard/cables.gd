class_name Cables
## What the game's cables are made of, and their plugs.

## Metres between simulated points: under three radii, so that knots hold their shape.
const SEGMENT := 0.12
const PLUG_LENGTH := 0.26
const PLUG_RADIUS := 0.13
## The key of hooks, and of the eyes that take them.
const HOOK := &"hook"


## Armoured shore cable. At the hand's full strength it stretches by one per cent: enough to take
## the jolt out of a snatch, and too little to help a plug that is short.
static func shore(mass_per_metre := 2.0) -> BightMaterial:
	var material := BightMaterial.new()
	material.radius = 0.045
	material.mass_per_metre = mass_per_metre
	material.friction = 0.35
	material.damping = 1.3
	material.bend_stiffness = 0.8
	material.give = 2.0
	material.albedo = Color(0.92, 0.92, 0.92)
	material.roughness = 0.5
	material.shader = preload("../look/cable.gdshader")
	return material


static func rope() -> BightMaterial:
	var material := shore(0.4)
	material.radius = 0.03
	material.bend_stiffness = 0.02
	material.give = 1.0
	material.albedo = Color("e2c694")
	material.roughness = 0.9
	material.shader = null
	material.pattern = BightMaterial.Pattern.LAID
	return material


## Hard-laid cord, which kinks when it is twisted.
static func cord() -> BightMaterial:
	var material := shore(1.0)
	material.radius = 0.04
	material.albedo = Color("e2c694")
	material.friction = 0.15
	material.bend_stiffness = 1.0
	material.twist_stiffness = 1.5
	return material


## A plug with a body of that radius, which jams in whatever is too narrow for it.
static func add_plug(
	cable: BightCable, key: StringName, place: BightFixture.Place, radius := PLUG_RADIUS
) -> BightPlug:
	var plug := _add_end(cable, key, place, 0.5)
	plug.set_meta(&"radius", radius)
	_add_body(plug, radius)
	var shell := Paints.surface(Paints.of(key), Paints.Finish.PLAIN, 0.4)
	var back := Vector3.BACK * PLUG_LENGTH
	Forms.rod(plug, Vector3.FORWARD * 0.03, back, radius, shell)
	Forms.rod(plug, back, back + Vector3.BACK * radius, radius * 0.95, Paints.iron, 0.052)
	Forms.ring(plug, Vector3.BACK * 0.05, Vector3.BACK, radius - 0.01, 0.02, Paints.enamel)
	for pin in 3:
		var at := Vector3.UP.rotated(Vector3.BACK, TAU * pin / 3.0) * 0.06
		Forms.rod(plug, at, at + Vector3.FORWARD * 0.14, 0.018, Paints.steel)
	return plug


## A plug in the shape of a hook, heavy enough to keep its rope on the sheaves.
static func add_hook(cable: BightCable, place := BightFixture.Place.END) -> BightPlug:
	var hook := _add_end(cable, HOOK, place, 4.0)
	hook.body_radius = 0.1
	Forms.ball(hook, Vector3.BACK * 0.18, 0.1, Paints.hazard)
	Forms.ring(hook, Vector3.ZERO, Vector3.UP, 0.08, 0.025, Paints.steel)
	return hook


static func name_of(plug: BightPlug) -> String:
	return "the hook" if plug.key == HOOK else "plug %s" % plug.key


static func radius_of(plug: BightPlug) -> float:
	return plug.get_meta(&"radius", PLUG_RADIUS)


## The plug whose body a cable is, or null.
static func plug_of(body: BightCable) -> BightPlug:
	return body.get_meta(&"plug") if body.has_meta(&"plug") else null


# A short, thick cable that is tied over the plug. Unlike `body_radius`, it stays in a socket too.
static func _add_body(plug: BightPlug, radius: float) -> void:
	var cable := plug.cable
	var is_head := plug.place == BightFixture.Place.END
	var tip := cable.get_length() if is_head else 0.0
	var places: Array[float] = [tip, tip + (-PLUG_LENGTH if is_head else PLUG_LENGTH) * 0.9]
	var body := BightCable.new()
	body.name = plug.name + "Body"
	body.material = shore()
	body.material.radius = radius
	body.material.drag_coefficient = 0.3
	body.segment_length = PLUG_LENGTH
	body.visible = false
	body.set_points([cable.get_point(places[0]), cable.get_point(places[1])])
	body.set_meta(&"plug", plug)
	Props.call_it(body, name_of(plug))
	cable.add_child(body)
	for end: BightFixture.Place in [BightFixture.Place.START, BightFixture.Place.END]:
		var tie := BightTie.new()
		tie.name = "%sTie%d" % [plug.name, end]
		tie.mass = 0.0
		tie.place = BightFixture.Place.ALONG
		tie.along = places[end]
		tie.other_cable = body
		tie.other_place = end
		cable.add_child(tie)


static func _add_end(
	cable: BightCable, key: StringName, place: BightFixture.Place, mass: float
) -> BightPlug:
	var plug := BightPlug.new()
	plug.name = "Head" if place == BightFixture.Place.END else "Tail"
	plug.key = key
	plug.place = place
	plug.mass = mass
	plug.body_length = PLUG_LENGTH
	cable.add_child(plug)
	return plug
