class_name Places
## What makes each part of the harbour look like itself. None of it is in the puzzle.

enum Place { QUAY, ROPEWALK, DRY_DOCK, POWER_HOUSE, FAIRWAY, LIGHTHOUSE }

const _CARGO: Array[Color] = [Color("9c4430"), Color("2c6273"), Color("b98a35"), Color("56616b")]


static func flooring(place: Place) -> Material:
	var floors := [Paints.concrete, Paints.boards, Paints.plate, Paints.tiles, Paints.pontoon]
	return (floors + [Paints.stone])[place]


static func kerbing(place: Place) -> Material:
	var kerbs := [Paints.hazard, Paints.timber, Paints.oxide, Paints.iron, Paints.enamel]
	return (kerbs + [Paints.masonry])[place]


## Builds a place's scenery behind a level.
static func dress(level: Level) -> void:
	var back := Node3D.new()
	back.position = Vector3(level.reach.get_center().x, 0, level.reach.position.z - 0.6)
	level.add_child(back)
	var width := level.reach.size.x + 1.0
	match level.place:
		Place.QUAY:
			_stack_containers(back, width)
		Place.ROPEWALK:
			_build_loft(back, width)
		Place.DRY_DOCK:
			_dock_ship(back, level.water_level)
		Place.POWER_HOUSE:
			_install_transformers(back, width)
		Place.FAIRWAY:
			back.position.y = level.water_level
			_moor_boats(back)


static func _stack_containers(back: Node3D, width: float) -> void:
	Forms.box(back, Vector3(0, -0.9, -1.9), Vector3(width + 5.0, 1.6, 3.2), Paints.concrete)
	for index in 4:
		var ribbed := Paints.surface(_CARGO[index], Paints.Finish.RIBBED)
		var at := Vector3((index - 1.5) * 4.1, 0.7, -1.6 - 0.3 * (index % 2))
		Forms.box(back, at, Vector3(3.7, 1.6, 1.7), ribbed)


static func _build_loft(back: Node3D, width: float) -> void:
	Forms.box(back, Vector3(0, -0.5, -0.9), Vector3(width + 3.0, 1.0, 1.9), Paints.boards)
	Forms.box(back, Vector3(0, 0.2, -1.7), Vector3(width + 3.0, 3.0, 0.4), Paints.brick)
	var hemp := Paints.surface(Color("b89a62"))
	for index in 5:
		var x := (index - 2.0) * width / 4.4
		Forms.box(back, Vector3(x + 1.3, 0.9, -1.42), Vector3(0.24, 1.8, 0.24), Paints.timber)
		for turn in 2 + index % 3:
			var at := Vector3(x, 0.09 + turn * 0.15, -0.8)
			Forms.ring(back, at, Vector3.UP, 0.45 - 0.02 * turn, 0.09, hemp)


static func _dock_ship(back: Node3D, water_level: float) -> void:
	var depth := 1.0 - water_level
	var waterline := water_level / 2.0
	var red := Paints.surface(Color("8a3226"), Paints.Finish.HULL, 0.6)
	var blue := Paints.surface(Color("1f3a52"), Paints.Finish.HULL, 0.6)
	Forms.box(back, Vector3(0, waterline - depth / 2.0, -3.4), Vector3(22, depth, 4), red)
	Forms.box(back, Vector3(0, waterline / 2.0 + 1.0, -3.3), Vector3(23, 2 - waterline, 4.2), blue)
	Forms.box(back, Vector3(0, waterline, -3.3), Vector3(23.1, 0.16, 4.3), Paints.enamel)
	Forms.box(back, Vector3(-7.5, 3.0, -3.6), Vector3(5, 2, 3), Paints.enamel)
	Forms.rod(back, Vector3(-7.5, 4, -3.6), Vector3(-7.8, 5.8, -3.6), 0.7, Paints.oxide)
	for index in 9:
		var port := Vector3((index - 4.0) * 2.2, 1.0, -1.2)
		Forms.ring(back, port, Vector3.BACK, 0.22, 0.05, Paints.steel)


static func _install_transformers(back: Node3D, width: float) -> void:
	Forms.box(back, Vector3(0, -0.6, -1.3), Vector3(width + 3.0, 1.2, 2.6), Paints.plate)
	var green := Paints.surface(Color("3f7562"), Paints.Finish.RIBBED, 0.5)
	var copper := Paints.surface(Color("c07a45"), Paints.Finish.PLAIN, 0.3)
	var half := Vector3.RIGHT * (width / 2.0 + 1.2)
	Forms.rod(back, Vector3(0, 0.3, -0.35) - half, Vector3(0, 0.3, -0.35) + half, 0.13, copper)
	for index in 4:
		var at := Vector3((index - 1.5) * width / 3.6, 0.6, -1.4)
		Forms.box(back, at, Vector3(2.0, 1.2, 1.2), green)
		for pole: float in [-0.6, 0.0, 0.6]:
			var foot := at + Vector3(pole, 0.6, 0)
			Forms.rod(back, foot, foot + Vector3.UP * 0.6, 0.14, Paints.enamel, 0.06)


static func _moor_boats(back: Node3D) -> void:
	for index in 3:
		var boat := Node3D.new()
		boat.position = Vector3((index - 1.0) * 5.4, 0, -2.6 - 0.8 * (index % 2))
		boat.rotation.y = 0.25 * index - 0.2
		back.add_child(boat)
		var hull := Forms.ball(boat, Vector3.ZERO, 1.0, Paints.surface(_CARGO[index]))
		hull.scale = Vector3(2, 0.5, 0.8)
		Forms.box(boat, Vector3(-0.3, 0.6, 0), Vector3(1.2, 0.6, 0.8), Paints.enamel)
		Forms.rod(boat, Vector3(0.6, 0.3, 0), Vector3(0.6, 3.2, 0), 0.04, Paints.timber)
		var buoy := Vector3((index - 0.5) * 5.4, 0, -1.4)
		Forms.rod(back, buoy, buoy + Vector3.UP * 0.2, 0.35, Paints.oxide)
		Forms.rod(back, buoy, buoy + Vector3.UP * 0.9, 0.22, Paints.enamel, 0.05)
		Forms.ball(back, buoy + Vector3.UP * 0.95, 0.08, Paints.unlit(Paints.GOOD))
