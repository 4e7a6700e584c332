extends "../case.gd"
# Cables meet the scene's ordinary bodies.


# A short rope dropped from just above y = 0, across x = 0. It is stiff, to stay on round things.
func dropped(z := 0.0) -> BightCable:
	var cable := rope([Vector3(-0.1, 0.1, z), Vector3(0.1, 0.1, z)])
	cable.material.friction = 1.0
	cable.material.damping = 1.0
	return cable


func height(cable: BightCable) -> float:
	return cable.get_point(cable.get_length() / 2.0).y


func test_every_kind_of_shape_holds_a_cable_up() -> void:
	var hull := ConvexPolygonShape3D.new()
	hull.points = [Vector3(-1, 0.5, -1), Vector3(1, 0.5, -1), Vector3(0, 0.5, 1), Vector3.DOWN]
	var map := HeightMapShape3D.new()
	map.map_data = [0.4, 0.6, 0.4, 0.6]
	var capsule := CapsuleShape3D.new()
	capsule.height = 1.0
	var cylinder := CylinderShape3D.new()
	cylinder.height = 1.0
	var mesh := BoxMesh.new().create_trimesh_shape()
	var shapes: Array[Shape3D] = [box(Vector3.ONE), SphereShape3D.new(), capsule, cylinder]
	shapes.append_array([hull, mesh, map])

	var cables: Array[BightCable] = []
	for i in shapes.size():
		solid(StaticBody3D.new(), shapes[i], Vector3(0, -0.5, 3.0 * i))
		cables.append(dropped(3.0 * i))
	solid(StaticBody3D.new(), WorldBoundaryShape3D.new(), Vector3(0, -2, 0))
	var stray := dropped(-5.0)
	await run(1.5)

	for i in shapes.size():
		near(height(cables[i]), 0.01, 0.006, "the height on a %s" % shapes[i].get_class())
	near(height(stray), -1.99, 0.003, "the height on a WorldBoundaryShape3D")


func test_a_large_terrain_holds_a_cable_up_except_at_its_hole() -> void:
	var map := HeightMapShape3D.new()
	map.map_width = 257
	map.map_depth = 129
	var heights := map.map_data
	for i in heights.size():
		heights[i] = 0.1 * (i % 257 - 128)
	heights[74 * 257 + 128] = NAN
	map.map_data = heights
	solid(StaticBody3D.new(), map, Vector3.ZERO)

	var cables: Array[BightCable] = [dropped(), dropped(10.0)]
	await run(1.0)
	near(height(cables[0]), 0.01, 0.003, "the height on the slope")
	under(height(cables[1]), -1.0, "the height over the hole")


func test_csg_and_grid_maps_are_solid() -> void:
	var block := CSGBox3D.new()
	block.use_collision = true
	block.position.y = -0.5
	add_child(block)

	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box(Vector3(2, 2, 2)), Transform3D()])
	grid.position.x = -1.0
	grid.set_cell_item(Vector3i(0, -1, 2), 0)
	add_child(grid)

	var cables: Array[BightCable] = [dropped(), dropped(5.0)]
	await run(1.0)
	for cable in cables:
		near(height(cable), 0.01, 0.003, "the height")


func test_layers_and_masks_choose_what_is_met() -> void:
	ground().collision_layer = 2
	var blind := dropped()
	await run(0.1)
	var seeing := dropped(1.0)
	seeing.collision_mask = 3
	await run(1.0)
	under(height(blind), -1.0, "the height of the cable that does not look in layer 2")
	near(height(seeing), 0.01, 0.003, "the height of the one that does")


func test_changes_to_a_body_reach_the_cable() -> void:
	var changes: Array[Callable] = [
		func(shape: CollisionShape3D) -> void: shape.disabled = true,
		func(shape: CollisionShape3D) -> void: (shape.shape as BoxShape3D).size.y = 0.2,
		func(shape: CollisionShape3D) -> void: shape.shape = box(Vector3(1, 0.2, 1)),
		func(shape: CollisionShape3D) -> void: shape.position.y = -0.4,
		func(shape: CollisionShape3D) -> void: shape.get_parent().set(&"collision_layer", 4),
		func(shape: CollisionShape3D) -> void: shape.get_parent().queue_free(),
	]
	var cables: Array[BightCable] = []
	var bodies: Array[PhysicsBody3D] = []
	for i in changes.size():
		bodies.append(solid(StaticBody3D.new(), box(Vector3.ONE), Vector3(0, -0.5, 2.0 * i)))
		cables.append(dropped(2.0 * i))
	await run(3.0)

	for i in changes.size():
		check(cables[i].is_asleep(), "cable %d sleeps" % i)
		changes[i].call(bodies[i].get_node("Shape"))
	await run(1.0)
	for i in changes.size():
		under(height(cables[i]), -0.38, "the height after change %d" % i)


func test_a_scaled_parent_scales_shapes_and_courses() -> void:
	var giant := Node3D.new()
	giant.scale = Vector3(2, 2, 2)
	add_child(giant)
	solid(StaticBody3D.new(), box(Vector3(4, 1, 4)), Vector3.ZERO, giant)
	var cable := rope([Vector3(-0.5, 0.6, 0), Vector3(0.5, 0.6, 0)], giant)
	var flag := weigh(cable, END, 0.0)
	flag.reparent(giant, false)
	await run(1.0)
	near(cable.get_length(), 2.0, 1e-4, "the length")
	near(height(cable), 1.01, 0.003, "the height")
	near(flag.global_basis.get_scale().x, 2.0, 1e-3, "the rider's scale")


func test_unsupported_shapes_warn() -> void:
	var walker := solid(StaticBody3D.new(), SeparationRayShape3D.new(), Vector3(1.5, 0, 0))
	walker.shape_owner_add_shape(walker.create_shape_owner(walker), box(Vector3.ONE))
	var cable := dropped()
	await run(0.5)
	complained("StaticBody3D: cables pass through its SeparationRayShape3D")
	var cloth := SoftBody3D.new()
	cloth.mesh = PlaneMesh.new()
	add_child(cloth)
	solid(StaticBody3D.new(), SeparationRayShape3D.new(), Vector3(9, 0, 0)).collision_layer = 2
	cable.reset()
	await run(0.1)
	complained("cables pass through a SoftBody3D")

	for node in get_children():
		node.owner = self
	var warnings := "".join(cable._get_configuration_warnings())
	check("SeparationRayShape3D" in warnings and "SoftBody3D" in warnings, "the editor warns")


func test_a_platform_lifts_a_sleeping_cable() -> void:
	var lift := solid(AnimatableBody3D.new(), box(Vector3.ONE), Vector3(0, -0.5, 0))
	var cable := dropped()
	var touches := listen(cable.touched)
	var sleeps := listen(cable.slept)
	var wakes := listen(cable.woke)
	await run(3.0)
	same(sleeps.size(), 1, "the number of times it slept")
	var touch: BightContact = touches[0][0]
	same(touch.other, lift, "what it touched")

	await run(1.0, func(time: float) -> void: lift.position.y = -0.5 + time * time / 2.0)
	near(height(cable), 0.51, 0.03, "the height")
	same(wakes.size(), 1, "the number of times it woke")


func test_long_ropes_stay_outside_a_spinning_box() -> void:
	var spinner := solid(AnimatableBody3D.new(), box(Vector3(1, 1, 6)), Vector3.ZERO)
	var cables: Array[BightCable] = []
	for length: float in [4.0, 8.0]:
		var z := length / 2.0 - 3.0
		var cable := rope([Vector3(-1.2, 0.8, z), Vector3(length - 1.2, 0.8, z)])
		cable.material.damping = 0.1
		cable.pin_start = true
		cables.append(cable)

	var inside := AABB(Vector3(-0.5, -0.5, -3), Vector3(1, 1, 6))
	var near_by := inside.grow(0.02)
	var counts := {"inside": 0, "near by": 0}
	var look := func() -> void:
		for cable in cables:
			var points := spinner.global_transform.inverse() * cable.get_centre_line()
			for i in range(1, points.size()):
				if near_by.intersects_segment(points[i - 1], points[i]) != null:
					counts["near by"] += 1
					if inside.intersects_segment(points[i - 1], points[i]) != null:
						counts["inside"] += 1
	world.stepped.connect(look)
	var spin := func(time: float) -> void: spinner.rotation.z = -3.0 * time
	await run(60.0 if OS.has_environment("BIGHT_LONG") else 8.0, spin)
	world.stepped.disconnect(look)
	same(counts["inside"], 0, "the number of segments seen inside")
	over(counts["near by"], 100.0, "the number seen on the box")


func test_a_press_that_crushes_a_cable_says_that_it_passed_through() -> void:
	ground()
	var press := solid(AnimatableBody3D.new(), box(Vector3.ONE), Vector3(0, 0.8, 0))
	var cable := dropped()
	var passings := listen(cable.passed_through)
	await run(0.5)
	await run(1.0, func(time: float) -> void: press.position.y = 0.8 - 0.5 * time)
	over(passings.size(), 0, "the number of signals")
	for passing in passings:
		same((passing[0] as BightContact).other, press, "what it passed through")
	near(height(cable), 0.01, 0.005, "the height")


func test_a_snag_names_the_post() -> void:
	var post := solid(StaticBody3D.new(), CapsuleShape3D.new(), Vector3.ZERO)
	post.rotation.x = PI / 2.0
	var cable := rope([Vector3(-2, 0.52, 0), Vector3(0.52, 0.52, 0), Vector3(0.52, -1, 0)])
	cable.pin_start = true
	weigh(cable, END, 10.0)
	await run(3.0)
	var snags := cable.get_snags()
	same(snags.size(), 1, "the number of snags")
	for snag in snags:
		same(snag.other, post, "what it is caught on")
		over(snag.force, 80.0, "its force")


func test_a_planks_inertia_is_read_about_the_right_axes() -> void:
	var plank := crate(12.0, Vector3.ZERO)
	plank.get_node("Shape").set(&"shape", box(Vector3(2, 0.1, 1)))
	plank.rotation.y = 0.5
	await run(0.1)
	var fields := world._space.mass_fields(plank)
	var axes := (fields["mass_frame"] as Transform3D).basis
	var tensor := axes * Basis.from_scale(fields["inverse_inertia"]) * axes.transposed()
	var inertia := Vector3(1.0 / tensor.x.x, 1.0 / tensor.y.y, 1.0 / tensor.z.z)
	under(inertia.distance_to(Vector3(1.01, 5.0, 4.01)), 0.01, "the error")
