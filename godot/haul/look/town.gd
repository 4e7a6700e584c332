class_name Town
extends Node3D
## The waterfront across the harbour: a house for each level, which is lit once that is solved.

const _RADIUS := 46.0
const _FRONTAGE := 5.2
const _WALLS: Array[Color] = [
	Color("a8553c"), Color("d8c9a8"), Color("40707e"), Color("c1923f"), Color("7d6a78")
]
const _SHADER := preload("house.gdshader")

var _houses: Array[ShaderMaterial] = []
var _shines: Array[Node3D] = []


func _init(count: int) -> void:
	var shine := ShaderMaterial.new()
	shine.shader = preload("shine.gdshader")
	for index in count:
		var plot := Node3D.new()
		plot.rotation.y = -_bearing(index)
		plot.position = plot.basis * Vector3.FORWARD * _RADIUS
		add_child(plot)
		_houses.append(_add_house(plot, index))
		var streak := Forms.slab(plot, Vector3(0, 0.03, 18), Vector3(_FRONTAGE, 0.01, 28), shine)
		_shines.append(streak)
		if index % 6 == 3:
			_add_crane(plot)
	# The town goes on to either side of the levels' own houses.
	for index in range(count, roundi(TAU * _RADIUS / _FRONTAGE)):
		var plot := Node3D.new()
		plot.rotation.y = -_bearing(index)
		plot.position = plot.basis * Vector3.FORWARD * _RADIUS
		add_child(plot)
		_add_house(plot, index)


## Turns the town so that a level's house is straight ahead.
func face(index: int) -> void:
	rotation.y = _bearing(index)


## [param share] is that of the house's windows which are lit.
func light(share: float, index: int) -> void:
	_houses[index].set_shader_parameter(&"lit", share)
	_shines[index].visible = share > 0.0


func lit_share(index: int) -> float:
	return _houses[index].get_shader_parameter(&"lit")


func _bearing(index: int) -> float:
	return index * _FRONTAGE / _RADIUS


func _add_house(plot: Node3D, index: int) -> ShaderMaterial:
	var walls := ShaderMaterial.new()
	walls.shader = _SHADER
	walls.set_shader_parameter(&"paint", _WALLS[index * 3 % _WALLS.size()])
	walls.set_shader_parameter(&"lit", 0.0)
	var height := 4.5 + 1.5 * (index * 7 % 4)
	Forms.slab(plot, Vector3(0, 0.5, 0), Vector3(_FRONTAGE + 0.6, 1.6, 8), Paints.stone)
	Forms.slab(plot, Vector3(0, 1.3 + height / 2.0, 0), Vector3(4.8, height, 4.8), walls)
	var roof := PrismMesh.new()
	roof.size = Vector3(5.2, 1.4 + 0.5 * (index % 3), 5.2)
	var ridge := Transform3D(Basis(), Vector3.UP * (1.3 + height + roof.size.y / 2.0))
	Forms.place(plot, roof, ridge, Paints.iron if index % 3 == 0 else Paints.oxide)
	return walls


func _add_crane(plot: Node3D) -> void:
	var top := Vector3(0, 15, -7)
	for side: float in [-1.0, 1.0]:
		Forms.rod(plot, Vector3(side * 2.5, 0, top.z), top, 0.25, Paints.oxide)
		Forms.rod(plot, top + Vector3.UP * 3.0, top + Vector3.RIGHT * side * 5.0, 0.07, Paints.iron)
	Forms.slab(plot, top + Vector3.LEFT * 2.0, Vector3(15, 0.6, 0.6), Paints.oxide)
	Forms.slab(plot, top + Vector3.UP * 1.2, Vector3(0.4, 3.6, 0.4), Paints.oxide)
