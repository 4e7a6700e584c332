class_name Paints
## The game's colours, and the materials of its solids.

enum Finish { PLAIN, CONCRETE, HAZARD, RIBBED, PLANKS, PLATE, TILES, BRICKS, HULL }

const INK := Color("12232d")
const CHALK := Color("f3ede0")
const SIGNAL := Color("ffc233")
const ALARM := Color("ff4a2e")
const TAUT := Color("f00c00")
const LAMPLIGHT := Color("ffd9a0")
const GOOD := Color("7fe0a0")

## Each circuit has a letter as well as a colour. None is red, which is the colour of tension.
const CIRCUITS: Dictionary[StringName, Color] = {
	&"A": Color("ffbe1a"),
	&"B": Color("1fb4f0"),
	&"C": Color("d06cf5"),
	&"D": Color("62d84e"),
}

const _SURFACE := preload("surface.gdshader")

static var concrete := surface(Color("767a7c"), Finish.CONCRETE)
static var plate := surface(Color("5d707c"), Finish.PLATE, 0.45)
static var boards := surface(Color("6e4f38"), Finish.PLANKS)
static var pontoon := surface(Color("6f8b8f"), Finish.PLANKS)
static var tiles := surface(Color("55706a"), Finish.TILES, 0.4)
static var stone := surface(Color("6b675f"), Finish.CONCRETE)
static var brick := surface(Color("8f4a38"), Finish.BRICKS)
static var masonry := surface(Color("8b8980"), Finish.BRICKS)
static var tar := surface(Color("1c1815"), Finish.PLAIN, 0.3)
static var hazard := surface(Color("d9a62b"), Finish.HAZARD)
static var timber := surface(Color("a9794b"), Finish.PLANKS)
static var oxide := surface(Color("a5482f"), Finish.PLAIN, 0.55)
static var iron := surface(Color("2c363e"), Finish.PLAIN, 0.5)
static var steel := surface(Color("b4bec4"), Finish.PLAIN, 0.35)
static var enamel := surface(Color("d8d4c6"), Finish.PLAIN, 0.5)


static func of(key: StringName) -> Color:
	return CIRCUITS.get(key, CHALK)


static func surface(paint: Color, finish := Finish.PLAIN, roughness := 0.85) -> Material:
	var material := ShaderMaterial.new()
	material.shader = _SURFACE
	material.set_shader_parameter(&"paint", paint)
	material.set_shader_parameter(&"finish", finish)
	material.set_shader_parameter(&"roughness", roughness)
	return material


static func unlit(colour: Color) -> StandardMaterial3D:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = colour
	if colour.a < 1.0:
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
	return material
