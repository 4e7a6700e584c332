extends "../case.gd"
# Areas, wind, water and pushes.


func zone(area: Area3D, shape: Shape3D, at := Vector3.ZERO) -> Area3D:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	area.add_child(holder)
	area.position = at
	area.collision_layer = 0
	add_child(area)
	return area


func loose(at := Vector3.ZERO) -> BightCable:
	return rope([at + Vector3(0, 0, -0.1), at + Vector3(0, 0, 0.1)])


# The angle at which a chain of the tests' rope leans in a level wind.
func lean(speed: float) -> float:
	var ratio := 0.5 * 1.2 * 1.2 * 0.02 * speed * speed / (0.1 * G)
	return asin((sqrt(1.0 + 4.0 * ratio * ratio) - 1.0) / (2.0 * ratio))


func test_a_cable_falls_in_an_area_as_a_body_does() -> void:
	var settings: Array[Dictionary] = [
		{"gravity_space_override": Area3D.SPACE_OVERRIDE_REPLACE, "gravity": 0.0},
		{
			"gravity_space_override": Area3D.SPACE_OVERRIDE_COMBINE,
			"gravity_direction": Vector3.LEFT,
		},
		{"gravity_space_override": Area3D.SPACE_OVERRIDE_COMBINE_REPLACE, "gravity": -3.0},
		{"gravity_space_override": Area3D.SPACE_OVERRIDE_REPLACE_COMBINE, "gravity": -3.0},
		{"gravity_space_override": Area3D.SPACE_OVERRIDE_REPLACE, "collision_mask": 2},
		{
			"gravity_space_override": Area3D.SPACE_OVERRIDE_REPLACE,
			"gravity_point": true,
			"gravity_point_center": Vector3(10, 5, 0),
			"gravity_point_unit_distance": 8.0,
		},
	]
	for setting in settings:
		var area := zone(Area3D.new(), box(Vector3.ONE * 30))
		for property: String in setting:
			area.set(property, setting[property])
		var body := crate(1.0, Vector3.ZERO)
		body.collision_layer = 1
		await run(0.1)
		body.position = Vector3.ZERO
		body.linear_velocity = Vector3.ZERO
		var cable := loose()
		cable.collision_mask = 0
		await run(0.5)
		var error := cable.get_velocity(0.1).distance_to(body.linear_velocity)
		under(error, 0.3, "the error with %s" % setting)
		for node in get_children():
			node.free()


func test_an_area_that_moves_changes_or_goes_reaches_a_sleeping_cable() -> void:
	var changes: Array[Callable] = [
		func(area: Area3D) -> void: area.position.y = 9.0,
		func(area: Area3D) -> void: area.gravity = G,
		func(area: Area3D) -> void: area.get_child(0).set(&"disabled", true),
		func(area: Area3D) -> void: area.free(),
	]
	for change in changes:
		var area := zone(Area3D.new(), box(Vector3.ONE * 4))
		area.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
		area.gravity = 0.0
		var cable := loose()
		await run(1.0)
		check(cable.is_asleep(), "it sleeps")
		near(cable.get_point(0.0).y, 0.0, 1e-4, "its height")
		world.restore_state(world.save_state())
		await tick()
		change.call(area)
		await run(0.5)
		near(cable.get_velocity(0.0).y, -G / 2.0, 0.2, "its speed after the change")
		for node in get_children():
			node.free()


func test_an_areas_damping_sets_the_speed_of_a_fall() -> void:
	var area := zone(Area3D.new(), box(Vector3.ONE * 30))
	area.linear_damp_space_override = Area3D.SPACE_OVERRIDE_COMBINE
	area.linear_damp = 5.0
	var cable := loose()
	await run(2.0)
	near(cable.get_velocity(0.0).y, -G / 5.0, 0.05, "the speed")


func test_a_chain_leans_in_wind_and_in_an_areas_wind() -> void:
	var cables: Array[BightCable] = [hanging(Vector3.ZERO, 1.0), hanging(Vector3(20, 0, 0), 1.0)]
	for cable in cables:
		cable.material.damping = 3.0
	await run(1.0)
	var wind := BightWind.new()
	wind.gustiness = 0.0
	add_child(wind)
	var fan := zone(Area3D.new(), box(Vector3.ONE * 5), Vector3(20, 0, 0))
	fan.wind_force_magnitude = 10.0
	await run(4.0)
	near(asin(cables[0].get_point(INF).x), lean(5.0), 0.01, "the angle in the wind")
	near(asin(-cables[1].get_point(INF).z), lean(10.0), 0.01, "the angle in the area")
	wind.free()
	await run(4.0)
	near(cables[0].get_point(INF).x, 0.0, 0.01, "the lean once the wind has gone")


func test_a_light_cable_floats_down_a_river_and_a_heavy_one_sinks() -> void:
	var river: BightWater = zone(BightWater.new(), WorldBoundaryShape3D.new())
	river.current = Vector3.RIGHT
	var light := loose(Vector3.DOWN * 0.2)
	var heavy := loose(Vector3(0, -0.2, 3))
	heavy.material.mass_per_metre = 1.0
	await run(4.0)
	near(light.get_point(0.1).y, 0.0, 0.01, "the light one's height")
	near(light.get_velocity(0.1).x, 1.0, 0.05, "its speed")
	var sinking := sqrt(2.0 * (1.0 - 1000.0 * PI * 0.0001) * G / (1000.0 * 1.2 * 0.02))
	near(heavy.get_velocity(0.1).y, -sinking, 0.03, "the heavy one's speed")


func test_forces_impulses_and_blasts_move_a_weightless_cable() -> void:
	var cables: Array[BightCable] = [loose(), loose(Vector3(0, 0, 10)), loose(Vector3(0, 0, 20))]
	for cable in cables:
		cable.gravity_scale = 0.0
		cable.material.bend_stiffness = 1.0
	cables[0].apply_impulse(0.1, Vector3(0.02, 0, 0))
	await tick()
	world.blast(Vector3(0, -1, 20), 2.0, 10.0)
	await run(0.5, func(_time: float) -> void: cables[1].apply_force(0.1, Vector3(0.02, 0, 0)))
	near(cables[0].get_velocity(0.1).x, 1.0, 0.02, "the speed after an impulse")
	near(cables[1].get_velocity(0.1).x, 0.5, 0.02, "the speed after a force")
	near(cables[2].get_velocity(0.1).y, 5.0 * 0.02 / 0.1, 0.05, "the speed after a blast")


func test_a_change_of_material_keeps_a_cable_swinging() -> void:
	var cable := rope([Vector3.ZERO, Vector3(2, 0, 0)])
	cable.pin_start = true
	await run(0.5)
	var velocity := cable.get_velocity(2.0)
	cable.material.friction = 0.1
	cable.collision_mask = 3
	same(cable.get_velocity(2.0), velocity, "the end's velocity")


func test_wind_water_and_areas_act_in_2d() -> void:
	var lake := BightWater2D.new()
	lake.add_child(CollisionShape2D.new())
	lake.get_child(0).set(&"shape", WorldBoundaryShape2D.new())
	lake.position.y = 300.0
	add_child(lake)
	var wind := BightWind2D.new()
	wind.gustiness = 0.0
	add_child(wind)

	var cables: Array[BightCable2D] = [BightCable2D.new(), BightCable2D.new()]
	cables[0].set_points([Vector2(0, 350), Vector2(100, 350)])
	cables[1].set_points([Vector2.ZERO, Vector2(0, 100)])
	cables[1].pin_start = true
	for cable in cables:
		cable.width = 2.0
		cable.cable_material = BightMaterial.new()
		cable.cable_material.mass_per_metre = 0.1
		cable.cable_material.bend_stiffness = 0.0
		cable.cable_material.damping = 3.0
		add_child(cable)
	await run(4.0)
	near(cables[0].get_point(50.0).y, 300.0, 1.0, "the height of the one that floats")
	near(asin(cables[1].get_point(INF).x / 100.0), lean(5.0), 0.01, "the angle in the wind")
