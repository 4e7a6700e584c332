extends "../case.gd"
# The 2D nodes. Gravity is 980 pixels a second squared, and a metre is 100 pixels.

const FALL := 9.8


func line(points: PackedVector2Array, parent: Node = self) -> BightCable2D:
	var cable := BightCable2D.new()
	cable.set_points(points)
	parent.add_child(cable, true)
	return cable


func rectangle(size: Vector2) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shape


func body(made: PhysicsBody2D, shape: Shape2D, at: Vector2) -> PhysicsBody2D:
	var holder := CollisionShape2D.new()
	holder.shape = shape
	made.add_child(holder)
	made.position = at
	add_child(made, true)
	return made


func block(mass: float, at: Vector2, size := Vector2(40, 40)) -> RigidBody2D:
	var made := RigidBody2D.new()
	made.mass = mass
	made.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	return body(made, rectangle(size), at)


func tie(
	fixture: BightFixture2D, cable: BightCable2D, place: BightFixture.Place, to: Node, at: Vector2
) -> BightFixture2D:
	fixture.cable = cable
	fixture.place = place
	fixture.position = at
	to.add_child(fixture, true)
	return fixture


func hang(from: Vector2, carried: RigidBody2D, at := Vector2(0, -20)) -> BightAttachment2D:
	var cable := line([from, carried.position + at])
	cable.pin_start = true
	return tie(BightAttachment2D.new(), cable, END, carried, at)


func lowest(cable: BightCable2D) -> float:
	return Array(cable.get_points()).map(func(point: Vector2) -> float: return point.y).max()


func test_a_load_hangs_with_its_weight_and_swings_with_a_pendulums_period() -> void:
	var still := block(50.0, Vector2(0, 220))
	var hook := hang(Vector2.ZERO, still)
	var swinging := block(50.0, Vector2(500, 0) + Vector2(0, 300).rotated(0.15), Vector2(4, 4))
	swinging.can_sleep = false
	hang(Vector2(500, 0), swinging, Vector2.ZERO).cable.collision_mask = 0
	var start := swinging.position.x
	await run(TAU * sqrt(3.0 / FALL))
	near(hook.get_force().y, -50.0 * FALL, 5.0, "the pull")
	near(still.position.y, 220.0, 0.5, "the load's height")
	near(swinging.position.x, start, 2.0, "the pendulum's place after one period")


func test_a_load_that_is_hung_off_centre_turns_to_hang_straight() -> void:
	var plank := block(10.0, Vector2(0, 200), Vector2(100, 10))
	plank.angular_damp = 4.0
	plank.linear_damp = 2.0
	hang(Vector2(50, 0), plank, Vector2(50, 0))
	await run(6.0)
	near(plank.rotation, -PI / 2.0, 0.05, "the plank's angle")
	under(plank.position.distance_to(Vector2(50, 250)), 3.0, "its distance from below the pin")


func test_every_kind_of_shape_holds_a_cable_up() -> void:
	var circle := CircleShape2D.new()
	circle.radius = 50.0
	var capsule := CapsuleShape2D.new()
	capsule.radius = 30.0
	capsule.height = 100.0
	var convex := ConvexPolygonShape2D.new()
	convex.points = [Vector2(-50, -50), Vector2(50, -50), Vector2(0, 50)]
	var segment := SegmentShape2D.new()
	segment.a = Vector2(-50, -50)
	segment.b = Vector2(50, -50)
	var concave := ConcavePolygonShape2D.new()
	concave.segments = [segment.a, segment.b, segment.b, Vector2.ZERO]
	var shapes: Array[Shape2D] = [rectangle(Vector2(100, 100)), circle, capsule]
	shapes.append_array([convex, segment, concave])

	var cables: Array[BightCable2D] = []
	for i in shapes.size():
		body(StaticBody2D.new(), shapes[i], Vector2(300 * i, 50)).scale.x = -1.0 if i > 2 else 1.0
		cables.append(line([Vector2(300 * i - 16, -10), Vector2(300 * i + 16, -10)]))
	body(StaticBody2D.new(), WorldBoundaryShape2D.new(), Vector2(0, 200))
	var stray := line([Vector2(-500, 0), Vector2(-400, 0)])
	await run(1.5)
	for i in shapes.size():
		near(cables[i].get_point(16.0).y, -3.0, 0.5, "the height on a %s" % shapes[i].get_class())
	near(lowest(stray), 197.0, 0.3, "the height on a WorldBoundaryShape2D")


func test_a_tile_map_holds_slack_until_its_tiles_go() -> void:
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	var map := TileMapLayer.new()
	map.tile_set = TileSet.new()
	map.tile_set.add_physics_layer()
	map.tile_set.add_source(source, 0)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	var square := [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	tile.set_collision_polygon_points(0, 0, square)
	for x in range(-40, 40):
		map.set_cell(Vector2i(x, 0), 0, Vector2i.ZERO)
	add_child(map)

	var cable := line([])
	cable.length = 900.0
	tie(BightAttachment2D.new(), cable, START, self, Vector2(-200, -60))
	var far := tie(BightAttachment2D.new(), cable, END, self, Vector2(200, -60))
	var touches := listen(cable.touched)
	await run(1.5)
	near(cable.get_length(), 900.0, 0.01, "the length")
	near(lowest(cable), -3.0, 0.3, "the lowest point")
	same((touches[0][0] as BightContact2D).other, map, "what it touched")
	map.clear()
	await run(1.0)
	over(lowest(cable), 200.0, "the lowest point once the tiles are gone")
	under(far.get_cable_point().distance_to(far.position), 0.1, "the gap at an attachment")


func test_a_cable_holds_up_a_body_that_falls_on_it() -> void:
	var cable := line([Vector2(-150, 0), Vector2(150, 0)])
	cable.length = 320.0
	cable.pin_start = true
	cable.pin_end = true
	var ball := RigidBody2D.new()
	ball.mass = 20.0
	ball.linear_damp = 2.0
	body(ball, CircleShape2D.new(), Vector2(0, -20))
	await run(4.0)
	near(ball.position.y, sqrt(160.0 ** 2 - 150.0 ** 2) - 13.0, 2.0, "the ball's height")
	near(cable.get_snags()[0].force, 20.0 * FALL, 20.0, "the force on the ball")


func test_a_winch_lifts_and_a_grip_pulls_in_pixels() -> void:
	var carried := block(30.0, Vector2(0, 320))
	var cable := line([Vector2.ZERO, Vector2(0, 300)])
	tie(BightAttachment2D.new(), cable, END, carried, Vector2(0, -20))
	var winch: BightWinch2D = tie(BightWinch2D.new(), cable, START, self, Vector2.ZERO)
	var limits := listen(winch.limit_reached)
	winch.min_length = 150.0
	winch.speed = -100.0
	await run(3.0)
	near(carried.position.y, 170.0, 0.5, "the load's height")
	same(limits.size(), 1, "the number of limits reached")

	var hand := BightGrip2D.new()
	hand.max_force = 30.0 * FALL
	hand.position = Vector2(5, 150)
	add_child(hand)
	check(hand.hold_nearest(8.0), "the grip finds the cable")
	carried.linear_damp = 3.0
	await run(4.0, func(time: float) -> void: hand.position = Vector2(minf(300 * time, 600), 106))
	near(cable.get_point(INF).angle(), PI / 4.0, 0.03, "the angle at which its own weight holds it")


func test_a_cut_and_a_checkpoint_keep_the_2d_nodes_right() -> void:
	var carried := block(5.0, Vector2(0, 220))
	var hook := hang(Vector2.ZERO, carried)
	var cable := hook.cable
	var lamp := tie(BightWeight2D.new(), cable, BightFixture.Place.ALONG, self, Vector2.ZERO)
	lamp.along = 150.0
	var flat := BightWorld2D.of(self)
	await run(0.5)
	under(lamp.position.distance_to(Vector2(0, 150)) + absf(lamp.rotation), 0.5, "the lamp's error")
	var state := flat.save_state()

	var hit := flat.pick(Vector2(6, 100), 4.0)
	var far := hit.cable.cut(hit.along)
	same([far.get_parent(), hook.cable, lamp.cable], [self, far, far], "the far part")
	near(far.get_length(), 100.0, 0.1, "its length")
	await run(0.5)
	over(lamp.position.y, 250.0, "the lamp's fall")

	same(flat.restore_state(state), OK, "the result")
	await run(0.5)
	same([flat.get_cables(), hook.cable], [[cable], cable], "the cables")
	near(carried.position.y, 220.0, 0.5, "the load's height")
	same(world.get_cables(), [], "the 3D world's cables")


func test_a_frame_takes_a_swinging_body_back_and_it_plays_on_the_same() -> void:
	var carried := block(5.0, Vector2(150, 150))
	var cable := hang(Vector2.ZERO, carried).cable
	var flat := BightWorld2D.of(self)
	await run(0.3)
	var frame := flat.save_frame()
	var saved := flat.get_state_hash()
	var place := PhysicsServer2D.body_get_direct_state(carried.get_rid()).transform.origin
	var end := cable.get_point(INF)
	await run(0.4)
	var reached := carried.position
	over(reached.distance_to(place), 30.0, "the swing")

	for _again in 2:
		same(flat.restore_frame(frame), OK, "the result")
		same(flat.get_state_hash(), saved, "the state")
		under(carried.position.distance_to(place), 0.01, "the body's error")
		under(cable.get_point(INF).distance_to(end), 0.01, "the end's error")
		await run(0.4)
		under(carried.position.distance_to(reached), 0.01, "the body's error after the swing")


func test_a_swipe_cuts_a_cable_once_wherever_it_crosses_it() -> void:
	var loop := line([Vector2.ZERO, Vector2(0, 100), Vector2(50, 100), Vector2(50, 0)])
	line([Vector2(80, 0), Vector2(80, 100)]).collision_layer = 2
	var flat := BightWorld2D.of(self)
	var length_of := func(cable: BightCable2D) -> int: return roundi(cable.get_length())
	var whole: int = length_of.call(loop)

	for crossing in flat.get_crossings(Vector2(-20, 30), Vector2(100, 30), 1):
		crossing.cable.cut(crossing.along)
	same(flat.get_cables().map(length_of), [30, 100, 30, whole - 60], "the lengths after a stroke")

	var found: Array[BightContact2D] = []
	for x in range(70, 90):
		found.append_array(flat.get_crossings(Vector2(x, 45), Vector2(x + 1, 45)))
	same(found.size(), 1, "the number of crossings of a stroke that goes a pixel at a time")
	under(found[0].position.distance_to(Vector2(80, 45)), 0.01, "its distance from the true one")
	same(flat.get_crossings(Vector2(80, 45), Vector2(80, 45)), [], "those of no stroke")


func test_a_pinned_cable_follows_its_node_and_may_be_duplicated() -> void:
	var cable := line([Vector2.ZERO, Vector2(0, 100)])
	cable.pin_start = true
	await run(1.0, func(time: float) -> void: cable.position.x = 100.0 * time)
	under(cable.get_point(0.0).distance_to(Vector2(100, 0)), 0.1, "the pin's gap")
	var twin: BightCable2D = cable.duplicate()
	twin.position.x = 300.0
	add_child(twin)
	await run(0.2)
	same(twin.get_child_count(true), cable.get_child_count(true), "the number of hidden children")
	under(twin.get_point(INF).distance_to(Vector2(300, 100)), 0.1, "the twin's error")


# As the manual has it.
func bridge() -> BightCable2D:
	var cable := line([Vector2.ZERO, Vector2(400, 0)])
	cable.length = 410.0
	cable.pin_start = true
	cable.pin_end = true
	for i in 10:
		var plank := block(2.0, Vector2(20 + 40 * i, 0), Vector2(34, 8))
		plank.linear_damp = 4.0
		plank.collision_layer = 2
		for x: float in [-14.0, 14.0]:
			var tied := tie(BightAttachment2D.new(), cable, START, plank, Vector2(x, 0))
			tied.place = BightFixture.Place.ALONG
			tied.along = (plank.position.x + x) * 410.0 / 400.0
	return cable


func test_a_heavy_crate_does_not_fall_through_a_bridge_of_planks() -> void:
	for x: float in [130.0, 180.0, 305.0]:
		bridge()
		var dropped := block(30.0, Vector2(x, -140))
		dropped.collision_mask = 3
		await run(2.0)
		under(dropped.position.y, 40.0, "the depth of a crate that fell at %s" % x)
		for child in get_children():
			child.free()


func test_a_bridge_of_planks_sags_by_the_slack_between_them() -> void:
	var cable := bridge()
	await run(3.0)
	# A span s with a slack d sags by the root of 3 s d / 8. The slack in the planks does not count.
	near(cable.get_point(205.0).y, sqrt(3.0 * 400.0 * 3.0 / 8.0), 2.0, "the sag")
