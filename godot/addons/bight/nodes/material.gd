@tool
@icon("../icons/material.svg")
class_name BightMaterial
extends Resource
## What a cable is made of: how it behaves, and how it looks.
##
## Presets are in [code]addons/bight/materials/[/code]. A change in play reaches every
## [BightCable] that uses the material, and leaves each where it is.

## The relief on a cable's surface.
enum Pattern {
	SMOOTH,  ## A plain sheath.
	LAID,  ## Three twisted strands.
	BRAIDED,  ## A woven cover.
	LINKS,  ## A chain, in 2D only. In 3D a chain is a [member mesh].
}

## Half the thickness, for both collision and drawing.
@export_range(0.001, 0.2, 0.0005, "or_greater", "suffix:m") var radius := 0.015:
	set(value):
		radius = value
		emit_changed()
## The mass of one metre.
@export_range(0.001, 20.0, 0.001, "or_greater", "exp", "suffix:kg/m") var mass_per_metre := 0.3:
	set(value):
		mass_per_metre = value
		emit_changed()
## The Coulomb coefficient. A contact uses the geometric mean of this and the other side's: a body's
## is its [member PhysicsMaterial.friction], which is 1 by default.
@export_range(0.0, 2.0, 0.01, "or_greater") var friction := 0.5:
	set(value):
		friction = value
		emit_changed()
## The rate at which speed decays, whatever the wind.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:/s") var damping := 0.3:
	set(value):
		damping = value
		emit_changed()
## How hard wind and water drag it: 1.2 for rope, and 2.4 for chain. It counts once the scene has a
## [BightWind], a [BightWater] or an area with wind.
@export_range(0.0, 3.0, 0.01, "or_greater") var drag_coefficient := 1.2:
	set(value):
		drag_coefficient = value
		emit_changed()
## Resistance to bending (EI). 0 is a chain, 0.01 a soft rope, and 1 a stiff hose.
@export_range(0.0, 10.0, 0.0001, "or_greater", "suffix:N·m²") var bend_stiffness := 0.01:
	set(value):
		bend_stiffness = value
		emit_changed()
## Resistance to twisting (GJ) between two [BightClamp]s. Solid stock has about three quarters of
## its bend stiffness. At 0 it cannot be twisted.
@export_range(0.0, 10.0, 0.0001, "or_greater", "suffix:N·m²") var twist_stiffness := 0.0:
	set(value):
		twist_stiffness = value
		emit_changed()
## How many per cent it stretches under one kilonewton, which is the weight of about 100 kg.
@export_range(0.0, 100.0, 0.01, "or_greater", "suffix:%/kN") var give := 0.0:
	set(value):
		give = value
		emit_changed()
## The tension at which it parts; see [signal BightCable.broke]. At 0 it never does.
@export_range(0.0, 100000.0, 1.0, "or_greater", "suffix:N") var break_tension := 0.0:
	set(value):
		break_tension = value
		emit_changed()

@export_group("Shape")
## Whether a cable springs back to the shape that it was laid in, as a hose remembers its reel. It
## needs a [member bend_stiffness], and costs three to five times as much as a plain cable.
@export var keeps_shape := false:
	set(value):
		keeps_shape = value
		emit_changed()
## Bent tighter than this radius, a cable stays bent, as wire does. At 0 it always springs back. It
## needs and costs the same as [member keeps_shape].
@export_range(0.0, 5.0, 0.001, "or_greater", "suffix:m") var yield_radius := 0.0:
	set(value):
		yield_radius = value
		emit_changed()
## Above 0, a cable is laid in coils of this radius round its course, and keeps that shape. In play,
## a change waits for [method BightCable.reset].
@export_range(0.0, 0.5, 0.001, "or_greater", "suffix:m") var coil_radius := 0.0:
	set(value):
		coil_radius = value
		emit_changed()
## From one coil to the next. It is at least a little over the cable's thickness.
@export_range(0.002, 0.5, 0.001, "or_greater", "suffix:m") var coil_pitch := 0.03:
	set(value):
		coil_pitch = value
		emit_changed()

@export_group("Look")
## The surface's colour, which [member BightCable.color] tints.
@export_color_no_alpha var albedo := Color(0.8, 0.8, 0.8):
	set(value):
		albedo = value
		emit_changed()
## As [member BaseMaterial3D.roughness].
@export_range(0.0, 1.0, 0.01) var roughness := 0.7:
	set(value):
		roughness = value
		emit_changed()
## As [member BaseMaterial3D.metallic].
@export_range(0.0, 1.0, 0.01) var metallic := 0.0:
	set(value):
		metallic = value
		emit_changed()
## The relief on the surface.
@export var pattern := Pattern.SMOOTH:
	set(value):
		pattern = value
		emit_changed()
## Multiplies [member albedo]. Its width goes once round the cable, and its height along it.
@export var texture: Texture2D:
	set(value):
		texture = value
		emit_changed()
## The length of cable after which [member texture] repeats.
@export_range(0.01, 10.0, 0.01, "or_greater", "suffix:m") var texture_length := 0.25:
	set(value):
		texture_length = value
		emit_changed()
## Replaces the built-in shader. Start from a copy of [code]addons/bight/tube/tube.gdshader[/code].
@export var shader: Shader:
	set(value):
		shader = value
		emit_changed()

@export_group("Mesh", "mesh_")
## Drawn again and again along the cable in place of the tube, with its +Z towards the end and the
## look above. The cable still collides as a tube.
@export var mesh: Mesh:
	set(value):
		mesh = value
		emit_changed()
## From the origin of one copy to the next.
@export_range(0.005, 2.0, 0.001, "or_greater", "suffix:m") var mesh_spacing := 0.1:
	set(value):
		mesh_spacing = maxf(value, 0.001)
		emit_changed()
## Stretches the mesh.
@export_custom(PROPERTY_HINT_LINK, "") var mesh_scale := Vector3.ONE:
	set(value):
		mesh_scale = value
		emit_changed()
## How far each copy is turned about the cable from the last: a quarter turn for a chain.
@export_range(-180.0, 180.0, 1.0, "radians_as_degrees") var mesh_turn := 0.0:
	set(value):
		mesh_turn = value
		emit_changed()
## Whether each copy bends with the cable, or stays rigid.
@export var mesh_bends := false:
	set(value):
		mesh_bends = value
		emit_changed()


# The engine's fields, in the engine's units.
func _physics() -> Dictionary:
	return {
		"radius": radius,
		"mass_per_metre": mass_per_metre,
		"friction": friction,
		"damping": damping,
		"bend_stiffness": bend_stiffness,
		"give": give / 100.0 / 1000.0,
		"break_tension": break_tension if break_tension > 0.0 else INF,
	}


# Those of the fields for twist and rest shapes that are in use.
func _rod_physics() -> Dictionary:
	var fields := {}
	if twist_stiffness != 0.0:
		fields["twist_stiffness"] = twist_stiffness
	if keeps_shape or coil_radius > 0.0:
		fields["keeps_shape"] = true
	if yield_radius != 0.0:
		fields["yield_radius"] = yield_radius
	return fields
