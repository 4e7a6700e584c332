class_name Cables
## What the game's cables are made of, and their plugs.

## Metres between simulated points: under three radii, so that knots hold their shape.
const SEGMENT := 0.12
const PLUG_LENGTH := 0.26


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
	material.pattern = BightMaterial.Pattern.BRAIDED
	return material


static func rope() -> BightMaterial:
	var material := shore(0.4)
	material.radius = 0.03
	material.bend_stiffness = 0.02
	material.give = 1.0
	material.albedo = Color("e2c694")
	material.roughness = 0.9
	material.pattern = BightMaterial.Pattern.LAID
	return material


static func add_plug(cable: BightCable, key: StringName, place: BightFixture.Place) -> BightPlug:
	var plug := _add_end(cable, key, place, 1.0)
	var shell := Paints.surface(Paints.of(key), Paints.Finish.PLAIN, 0.4)
	Forms.rod(plug, Vector3.ZERO, Vector3.BACK * 0.2, 0.082, shell)
	Forms.rod(plug, Vector3.BACK * 0.2, Vector3.BACK * 0.32, 0.075, Paints.iron, 0.052)
	Forms.ring(plug, Vector3.BACK * 0.05, Vector3.BACK, 0.08, 0.018, Paints.enamel)
	for pin in 3:
		var at := Vector3.UP.rotated(Vector3.BACK, TAU * pin / 3.0) * 0.042
		Forms.rod(plug, at, at + Vector3.FORWARD * 0.09, 0.014, Paints.steel)
	return plug


## A plug in the shape of a hook, heavy enough to keep its rope on the sheaves.
static func add_hook(cable: BightCable, key: StringName) -> BightPlug:
	var hook := _add_end(cable, key, BightFixture.Place.END, 4.0)
	Forms.ball(hook, Vector3.BACK * 0.18, 0.1, Paints.hazard)
	Forms.ring(hook, Vector3.ZERO, Vector3.UP, 0.08, 0.025, Paints.steel)
	return hook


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
