extends "../case.gd"
# Cables meet whatever the physics server has near them, however large it is and whoever made it.

var _made: Array[RID] = []


func tidy() -> void:
	super()
	for rid in _made:
		PhysicsServer3D.free_rid(rid)


func height(cable: BightCable) -> float:
	return bounds(cable).position.y


func dropped(at := Vector3.ZERO) -> BightCable:
	return rope([at + Vector3(-0.2, 0.1, 0), at + Vector3(0.2, 0.1, 0)])


func terrain(side: int) -> HeightMapShape3D:
	var map := HeightMapShape3D.new()
	map.map_width = side
	map.map_depth = side
	return map


func server_box(half_size: Vector3) -> RID:
	var shape := PhysicsServer3D.box_shape_create()
	PhysicsServer3D.shape_set_data(shape, half_size)
	_made.append(shape)
	return shape


func server_body() -> RID:
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_set_space(body, get_world_3d().space)
	return body


func shifted(by: Vector3) -> Transform3D:
	return Transform3D(Basis(), by)


func test_only_the_near_part_of_a_huge_terrain_is_copied() -> void:
	solid(StaticBody3D.new(), terrain(1025), Vector3.ZERO)
	for i in 200:
		solid(StaticBody3D.new(), box(Vector3.ONE), Vector3(20 + i, 0, 0))
	var cables: Array[BightCable] = [dropped(), dropped(Vector3(-500, 0, 400))]
	await run(0.5)
	for cable in cables:
		near(height(cable), 0.01, 0.003, "the height")
	under(world.save_state().size(), 200_000, "the bytes of all that the solver has")


func test_a_cable_that_is_dragged_far_stays_on_large_surfaces() -> void:
	var plane := PlaneMesh.new()
	plane.size = Vector2(128, 128)
	plane.subdivide_width = 100
	plane.subdivide_depth = 100
	for shape: Shape3D in [terrain(129), plane.create_trimesh_shape()]:
		var land := solid(StaticBody3D.new(), shape, Vector3(3, 0, 1))
		land.rotation.y = 0.4
		var cable := rope([Vector3(-40, 0.02, 0), Vector3(-42, 0.02, 0)])
		var touches := listen(cable.touched)
		var hand := grip(cable, 0.0, 100.0)
		var heights := []
		var drag := func(time: float) -> void:
			hand.position.x = -40.0 + 2.5 * time * time
			heights.append(height(cable))
		await run(5.5, drag)
		over(cable.get_point(0.0).x, 33.0, "how far it came")
		near(heights.min(), 0.01, 0.003, "its least height")
		under(heights.max(), 0.021, "its greatest height")
		same((touches[0][0] as BightContact).other, land, "what it touched")
		under(world._solver.scenery_colliders().size(), 12, "the number of patches kept")
		cable.free()
		land.free()


func test_a_terrain_is_where_godot_has_it_when_it_is_turned_and_scaled() -> void:
	var map := terrain(150)
	map.map_depth = 100
	var heights := map.map_data
	for i in heights.size():
		heights[i] = 0.3 * sin(0.3 * (i % 150)) + 0.2 * cos(0.4 * floori(i / 150.0))
	map.map_data = heights
	var land := solid(StaticBody3D.new(), map, Vector3(3, -1, 1))
	land.basis = Basis(Vector3.UP, 0.4).scaled_local(Vector3(0.5, 0.5, 0.5))

	# The first three lie on the seams between the tiles that the solver is given.
	var cables: Array[BightCable] = []
	for x_z: Array in [[-11.5, 0], [-11.5, 13.5], [51.5, -30], [70, 45]]:
		cables.append(dropped(land.transform * Vector3(x_z[0], 0.7, x_z[1])))
	await run(1.0)
	for cable in cables:
		var point := cable.get_point(0.2)
		var ray := PhysicsRayQueryParameters3D.create(point + Vector3.UP, point + Vector3.DOWN)
		var hit := get_world_3d().direct_space_state.intersect_ray(ray)
		var land_point: Vector3 = hit.get("position", Vector3.INF)
		near(point.y - land_point.y, 0.01, 0.003, "the height over the ground")


func test_a_one_sided_sheet_holds_a_cable_that_hangs_mostly_below_it() -> void:
	solid(StaticBody3D.new(), PlaneMesh.new().create_trimesh_shape(), Vector3.ZERO)
	var cable := rope([Vector3(-0.5, 0.02, 0), Vector3(1.05, 0.02, 0), Vector3(1.05, -5, 0)])
	cable.pin_start = true
	await run(1.0)
	near(cable.get_point(1.0).y, 0.01, 0.005, "its height on the sheet")


func test_a_large_surface_that_moves_carries_a_cable() -> void:
	var deck := solid(AnimatableBody3D.new(), terrain(65), Vector3.ZERO)
	var cable := dropped()
	await run(0.5)
	await run(2.0, func(time: float) -> void: deck.position = Vector3(1, 1, 0) * time * time / 2.0)
	near(height(cable), 2.01, 0.04, "the height")
	near(cable.get_point(0.2).x, 2.0, 0.05, "how far it was carried")


func test_dense_and_flat_hulls_are_solid() -> void:
	var ball := SphereMesh.new()
	for size: Vector3 in [Vector3(3, 3, 3), Vector3(20, 1, 2)]:
		var hull := ConvexPolygonShape3D.new()
		hull.points = Transform3D(Basis.from_scale(2.0 * size)) * ball.create_convex_shape().points
		var body := solid(StaticBody3D.new(), hull, Vector3.DOWN * size.y)
		var cable := dropped()
		await run(0.5)
		near(cable.get_point(0.2).y, 0.01, 0.01 * size.y, "the height on %s" % size)
		body.free()
		cable.free()

	for corners: int in [3, 4, 900]:
		var disc := ConvexPolygonShape3D.new()
		var step := TAU / corners
		var rim := func(i: int) -> Vector3: return Vector3.RIGHT.rotated(Vector3.UP, step * i)
		disc.points = range(corners).map(rim)
		solid(StaticBody3D.new(), disc, Vector3(0, 0, 3 * corners))
		var cable := dropped(Vector3(0, 0, 3 * corners))
		await run(0.5)
		near(height(cable), 0.01, 0.003, "the height on a flat hull of %d points" % corners)


func test_changes_to_a_grid_map_reach_the_cable() -> void:
	var changes: Array[Callable] = [
		func(grid: GridMap) -> void: grid.set_cell_item(Vector3i.ZERO, 1),
		func(grid: GridMap) -> void: grid.set_cell_item(Vector3i.ZERO, 0, 2),
		func(grid: GridMap) -> void: grid.mesh_library.set_item_shapes(0, []),
		func(grid: GridMap) -> void: grid.cell_center_y = false,
		func(grid: GridMap) -> void: grid.position.y = -3.0,
		func(grid: GridMap) -> void: grid.collision_layer = 2,
		func(grid: GridMap) -> void: grid.free(),
	]
	var grids: Array[GridMap] = []
	var cables: Array[BightCable] = []
	for i in changes.size():
		var grid := GridMap.new()
		grid.mesh_library = MeshLibrary.new()
		grid.mesh_library.create_item(0)
		grid.mesh_library.create_item(1)
		grid.mesh_library.set_item_shapes(0, [box(Vector3(2, 1, 2)), shifted(Vector3.UP / 2.0)])
		grid.position = Vector3(-1, -2, 10 * i - 1)
		add_child(grid)
		grid.set_cell_item(Vector3i.ZERO, 0)
		grids.append(grid)
		cables.append(dropped(Vector3(0, 0, 10 * i)))
	await run(1.5)

	for i in changes.size():
		near(height(cables[i]), 0.01, 0.003, "the height before change %d" % i)
		changes[i].call(grids[i])
	await run(1.0)
	for i in changes.size():
		under(height(cables[i]), -0.9, "the height after change %d" % i)


func test_shapes_of_the_physics_server_are_met_while_they_last() -> void:
	var slab := server_box(Vector3(1, 0.5, 1))
	var thinned := server_box(Vector3(1, 0.5, 1))
	var bodies: Array[RID] = [server_body(), server_body(), server_body(), server_body()]
	var node := StaticBody3D.new()
	add_child(node)
	bodies.append(node.get_rid())

	var cables: Array[BightCable] = []
	for i in bodies.size():
		var shape := slab if i < 3 else thinned
		PhysicsServer3D.body_add_shape(bodies[i], shape, shifted(Vector3(0, -0.5, 3 * i)))
		cables.append(dropped(Vector3(0, 0, 3 * i)))
	await run(1.5)
	for cable in cables:
		near(height(cable), 0.01, 0.003, "the height")

	PhysicsServer3D.free_rid(bodies[0])
	PhysicsServer3D.body_set_shape_disabled(bodies[1], 0, true)
	PhysicsServer3D.shape_set_data(thinned, Vector3(1, 0.1, 1))
	var lift := func(time: float) -> void:
		var at := shifted(Vector3.UP * time * time / 2.0)
		PhysicsServer3D.body_set_state(bodies[2], PhysicsServer3D.BODY_STATE_TRANSFORM, at)
	await run(1.0, lift)
	under(height(cables[0]), -3.0, "the height where the body was freed")
	under(height(cables[1]), -3.0, "the height where the shape was disabled")
	near(height(cables[2]), 0.51, 0.03, "the height on the body that rose")
	near(height(cables[3]), -0.39, 0.003, "the height on the shape that shrank")
	near(height(cables[4]), -0.39, 0.003, "the height on the node that was given that shape")
	for body: RID in bodies.slice(1, 4):
		_made.push_front(body)


func test_a_fast_body_hits_one_of_many_sleeping_cables() -> void:
	var cables: Array[BightCable] = []
	for i in 80:
		cables.append(hanging(Vector3(0, 1, 10 * i), 2.0))
		cables[-1].segment_length = 0.25
	await run(1.0)
	same(world.get_stats()["awake_points"], 0, "the number of points awake")

	for i: int in [3, 40, 77]:
		var ball := solid(RigidBody3D.new(), SphereShape3D.new(), Vector3(-20, 0, 10 * i))
		ball.set(&"gravity_scale", 0.0)
		ball.set(&"linear_velocity", Vector3(60, 0, 0))
		var touches := listen(cables[i].touched)
		await run(0.45)
		check(not touches.is_empty() and touches[0][0].other == ball, "cable %d was hit" % i)
		ball.free()


func test_a_body_gives_way_only_to_cables_in_its_mask() -> void:
	var bodies: Array[RigidBody3D] = []
	var cables: Array[BightCable] = []
	for mask: int in [1, 2]:
		var cable := rope([Vector3(-1, 0, 3 * mask), Vector3(1, 0, 3 * mask)])
		cable.collision_layer = 2
		cable.pin_start = true
		cable.pin_end = true
		bodies.append(crate(1.0, Vector3(0, 0.3, 3 * mask)))
		bodies[-1].collision_mask = mask
		bodies[-1].lock_rotation = true
		cables.append(cable)
	var resting := crate(1.0, Vector3(0, -0.25, 9))
	resting.gravity_scale = 0.0
	var draped := dropped(Vector3(0, 0, 9))
	draped.collision_layer = 2
	await run(1.0)
	under(bodies[0].position.y, -4.0, "the height of the body that ignores the cable")
	near(bodies[1].position.y, 0.22, 0.05, "the height of the one that does not")
	near(height(draped), 0.01, 0.003, "the height of a cable on a body that ignores it")
	same(resting.linear_velocity, Vector3.ZERO, "that body's velocity")


func test_a_cable_in_no_layer_meets_bodies_and_no_ray() -> void:
	ground()
	var cable := dropped()
	cable.collision_layer = 0
	await run(0.5)
	near(height(cable), 0.01, 0.003, "the height")
	same(world.pick(Vector3.UP, Vector3.DOWN, 0.1), null, "what a ray hits")


func test_a_checkpoint_on_a_terrain_keeps_no_stale_patch() -> void:
	var land := solid(StaticBody3D.new(), terrain(65), Vector3.ZERO)
	var far_crate := crate(1.0, Vector3(100, 0, 0))
	var cable := dropped()
	await run(0.5)
	var state := world.save_state()
	await run(0.5)
	var crate_height := far_crate.position.y
	world.restore_state(state)
	await run(0.5)
	same(far_crate.position.y, crate_height, "the height of a crate that no cable has met")
	near(height(cable), 0.01, 0.003, "the height")
	land.free()
	await run(1.0)
	under(height(cable), -3.0, "the height once the terrain is gone")


func test_conveyors_carry_cables_until_they_stop() -> void:
	var belt := solid(StaticBody3D.new(), box(Vector3(20, 1, 2)), Vector3.DOWN / 2.0)
	var table := solid(StaticBody3D.new(), box(Vector3(6, 1, 6)), Vector3(0, -0.5, 10))
	table.get_node("Shape").set(&"position", Vector3.RIGHT)
	var carried := dropped()
	var turned := dropped(Vector3(1, 0, 10))
	await run(1.5)
	belt.set(&"constant_linear_velocity", Vector3.RIGHT)
	table.set(&"constant_angular_velocity", Vector3.UP * PI / 4.0)
	await run(2.0)
	near(carried.get_point(0.2).x, 1.9, 0.06, "how far the belt took one")
	under(turned.get_point(0.2).distance_to(Vector3(0, 0, 9)), 0.15, "the error on the turntable")
	belt.set(&"constant_linear_velocity", Vector3.ZERO)
	await run(1.5)
	check(carried.is_asleep(), "the cable rests once the belt stops")


func test_a_rough_slope_holds_a_slick_cable() -> void:
	for is_rough: bool in [false, true]:
		var slope := ground(1.0)
		slope.physics_material_override.rough = is_rough
		slope.rotation.x = 0.5
		var cable := dropped()
		cable.material.friction = 0.01
		await run(1.5)
		same(absf(cable.get_point(0.2).z) < 0.2, is_rough, "whether it stays")
		slope.free()
		cable.free()


func test_a_concave_shape_is_solid_from_behind_only_with_backface_collision() -> void:
	for i in 4:
		var sheet := PlaneMesh.new().create_trimesh_shape()
		sheet.backface_collision = i >= 2
		solid(StaticBody3D.new(), sheet, Vector3.ZERO).rotation.x = PI * (i % 2)
		var cable := dropped()
		await run(0.5)
		same(height(cable) > 0.0, i != 1, "whether sheet %d holds it" % i)
		for node in get_children():
			node.free()
