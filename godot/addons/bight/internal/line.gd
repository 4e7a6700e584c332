@tool
extends Line2D
# Draws one 2D cable.

const SHADER := preload("../tube/line.gdshader")

var _surface := ShaderMaterial.new()
var _is_resting := false
var _laid_at := Transform2D()


func _init() -> void:
	begin_cap_mode = LINE_CAP_ROUND
	end_cap_mode = LINE_CAP_ROUND
	joint_mode = LINE_JOINT_BEVEL
	texture_mode = LINE_TEXTURE_STRETCH
	physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	_surface.shader = SHADER
	material = _surface


func dress(made_of: BightMaterial, thickness: float, pixels: float) -> void:
	width = thickness
	default_color = made_of.albedo
	_surface.set_shader_parameter(&"width", thickness)
	_surface.set_shader_parameter(&"pattern", made_of.pattern)
	_surface.set_shader_parameter(&"albedo_texture", made_of.texture)
	_surface.set_shader_parameter(&"texture_length", made_of.texture_length * pixels)


func follow(cable: BightCable2D) -> void:
	var inner := cable._inner
	var solver := inner._world._solver
	var is_asleep := inner._handle != 0 and solver.asleep(inner._handle)
	var has_moved := _laid_at != cable.global_transform
	if is_asleep and _is_resting and not has_moved:
		return
	_is_resting = is_asleep
	_laid_at = cable.global_transform
	use_parent_material = cable.material != null
	transform = _laid_at.affine_inverse()

	var line := PackedVector2Array()
	if inner._handle != 0:
		for point in solver.drawn_points(inner._handle, inner._world._blend()):
			line.append(Vector2(point.x, -point.y) * cable._pixels)
		var marks := Vector2(solver.first_mark(inner._handle), solver.length(inner._handle))
		_surface.set_shader_parameter(&"marks", marks * cable._pixels)
	points = line
