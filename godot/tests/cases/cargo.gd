extends "../case.gd"
# Bodies that carry what the cables know nothing of. These run under both physics engines.


func block(mass: float, size: Vector3, at: Vector3) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.mass = mass
	body.can_sleep = false
	return solid(body, box(size), at)


func stock_rope(preset: String, from: Vector3, to: Vector3) -> BightCable:
	var cable := BightCable.new()
	cable.material = load("res://addons/bight/materials/%s.tres" % preset)
	cable.set_points(PackedVector3Array([from, to]))
	cable.pin_start = true
	add_child(cable, true)
	return cable


func hang(preset: String, body: Node3D, lug: Vector3, length: float) -> BightAttachment:
	var place := body.position + lug
	return attach(stock_rope(preset, place + Vector3.UP * length, place), END, body, lug)


# Runs for a time, and gives what `read` returned before each tick.
func track(seconds: float, read: Callable) -> Array[float]:
	var values: Array[float] = []
	await run(seconds, func(_time: float) -> void: values.append(read.call()))
	return values


func test_a_load_on_a_pallet_stays_on_it_and_never_rises() -> void:
	for mass: float in [80.0, 1000.0]:
		var at := Vector3(mass / 100.0, 1, 0)
		var pallet := block(10.0, Vector3(1.6, 0.1, 1.6), at)
		var cargo := block(mass, Vector3.ONE * 0.6, at + Vector3.UP * 0.35)
		var start := cargo.position
		var hooks: Array[BightAttachment] = []
		for x: float in [-0.75, 0.75]:
			for z: float in [-0.75, 0.75]:
				hooks.append(hang("steel_wire", pallet, Vector3(x, 0.05, z), 3.0))

		var heights := await track(6.0, func() -> float: return cargo.position.y - start.y)
		under(heights.max(), 0.002, "the rise of %d kg" % mass)
		over(heights.min(), -0.1, "the dip of %d kg" % mass)
		under(cargo.position.distance_to(start), 0.03, "the drift of %d kg" % mass)
		var pull := 0.0
		for hook in hooks:
			pull += hook.get_force().y
		near(pull, (mass + 10.0) * G, 0.05 * mass * G, "the pull of %d kg" % mass)


func test_a_load_that_is_jointed_to_a_hook_hangs_still() -> void:
	for mass: float in [70.0, 500.0]:
		var at := Vector3(mass / 100.0, 2, 0)
		var hook := block(5.0, Vector3.ONE * 0.2, at)
		var cargo := block(mass, Vector3.ONE * 0.8, at + Vector3.DOWN * 0.7)
		var joint := PinJoint3D.new()
		joint.position = at + Vector3.DOWN * 0.1
		add_child(joint)
		joint.node_a = hook.get_path()
		joint.node_b = cargo.get_path()
		var shackle := hang("steel_wire", hook, Vector3.UP * 0.1, 2.0)

		var heights := await track(3.0, func() -> float: return cargo.position.y - 1.3)
		under(heights.max(), 0.002, "the rise of %d kg" % mass)
		over(heights.min(), -0.1, "the dip of %d kg" % mass)
		var speeds := await track(3.0, func() -> float: return cargo.linear_velocity.length())
		under(speeds.max(), 0.02, "the speed of %d kg" % mass)
		near(shackle.get_force().y, (mass + 5.0) * G, 0.02 * mass * G, "the pull of %d kg" % mass)


func test_a_crate_set_down_on_a_plank_bridge_never_rises() -> void:
	var planks: Array[RigidBody3D] = []
	for index in 11:
		planks.append(block(4.0, Vector3(0.42, 0.05, 1.1), Vector3(index / 2.0 - 2.5, 5, 0)))
		planks[-1].linear_damp = 2.0
	for side: float in [-0.6, 0.6]:
		var wire := stock_rope("steel_wire", Vector3(-3, 5, side), Vector3(3, 5, side))
		wire.pin_end = true
		for plank in planks:
			for offset: float in [-0.15, 0.15]:
				var tie := attach(wire, BightFixture.Place.ALONG, plank, Vector3(offset, 0, side))
				tie.along = plank.position.x + offset + 3.0
	await run(3.0)

	for plank in planks:
		plank.linear_damp = 0.0
	var start := planks[5].position + Vector3.UP * 0.176
	var cargo := block(80.0, Vector3(0.4, 0.3, 0.6), start)
	var heights := await track(6.0, func() -> float: return cargo.position.y - start.y)
	under(heights.max(), 0.002, "the crate's rise")
	under(cargo.position.distance_to(start), 0.3, "its drift")


func test_a_guided_lift_pulls_a_slanted_cable_with_twice_its_weight() -> void:
	var lift := block(20.0, Vector3.ONE * 0.4, Vector3.ZERO)
	lift.axis_lock_linear_x = true
	lift.axis_lock_linear_z = true
	lift.lock_rotation = true
	var lug := Vector3.UP * 0.25
	var wire := stock_rope("steel_wire", lug + Vector3(sqrt(3), 1, 0), lug)
	var shackle := attach(wire, END, lift, lug)
	await run(2.0)

	var pulls := await track(2.0, func() -> float: return shackle.get_force().length())
	near(pulls.min(), 2.0 * 20.0 * G, 20.0, "the least pull")
	near(pulls.max(), 2.0 * 20.0 * G, 20.0, "the greatest pull")
	near(lift.position.y, 0.0, 0.005, "the lift's height")


func test_a_winch_inside_its_own_body_lifts_it() -> void:
	var body := block(80.0, Vector3(0.6, 1.8, 0.6), Vector3.ZERO)
	var cable := stock_rope("hemp_rope", Vector3.UP * 10.0, Vector3.ZERO)
	var winch: BightWinch = fix(BightWinch.new(), cable, END, body, Vector3.ZERO)
	winch.min_length = 2.0
	winch.speed = -3.0
	var pulls := await track(2.5, func() -> float: return winch.get_force().length())
	under(pulls.max(), 3000.0, "the greatest pull")
	near(body.position.y, 10.0 - cable.get_length(), 0.3, "the body's height")
	over(body.position.y, 4.0, "the body's height")
