extends "../case.gd"
# Characters that cables move.


# Moves as Godot's template does on the floor, and keeps its speed in the air.
class Walker:
	extends CharacterBody3D

	var wish := Vector3.ZERO
	var top_speed := 0.0
	var feel := BightCharacter.new()

	func _physics_process(delta: float) -> void:
		top_speed = maxf(top_speed, velocity.length())
		if is_on_floor() or feel.is_on_cable():
			velocity = Vector3(wish.x, velocity.y, wish.z)
		if not is_on_floor():
			velocity += get_gravity() * delta
		move_and_slide()


class Walker2D:
	extends CharacterBody2D

	func _physics_process(delta: float) -> void:
		velocity += get_gravity() * delta
		move_and_slide()


# Its feet are 0.9 m below its origin.
func walker(at: Vector3) -> Walker:
	var made := Walker.new()
	var shape := CapsuleShape3D.new()
	shape.radius = 0.35
	shape.height = 1.8
	made.add_child(made.feel)
	return solid(made, shape, at)


func preset(material: String, from: Vector3, to: Vector3) -> BightCable:
	var cable := BightCable.new()
	cable.material = load("res://addons/bight/materials/%s.tres" % material).duplicate()
	cable.set_points([from, to])
	cable.pin_start = true
	add_child(cable)
	return cable


func test_a_character_hangs_with_its_weight_and_is_reeled_in_at_the_winchs_speed() -> void:
	for material: String in ["steel_wire", "hemp_rope"]:
		var hero := walker(Vector3.ZERO)
		var cable := preset(material, Vector3.UP * 10.0, Vector3.ZERO)
		var winch: BightWinch = fix(BightWinch.new(), cable, END, hero, Vector3.ZERO)
		var impulses := [0.0]
		await run(4.0, func(_time: float) -> void: impulses[0] += winch.get_force().y / 60.0)
		near(impulses[0] / 4.0, 80.0 * G, 15.0, "the mean pull on %s" % material)
		check(hero.feel.is_hanging() and not hero.feel.is_on_cable(), "it hangs")
		var low := hero.position.y
		winch.acceleration = 5.0
		winch.speed = -3.0
		await run(2.0)
		near(hero.position.y - low, 5.1, 0.15, "its rise on %s" % material)
		var bounce := 0.3 if material == "steel_wire" else 0.6
		under(hero.top_speed, 3.0 + bounce, "its top speed on %s" % material)
		cable.free()
		hero.free()


func test_a_swing_keeps_its_energy_and_lets_go_with_its_speed() -> void:
	var hero := walker(Vector3(-4, -3, 0))
	var cable := preset("steel_wire", Vector3.ZERO, hero.position)
	var hand := attach(cable, END, hero)
	var heights := []
	await run(2.0)
	await run(0.8, func(_time: float) -> void: heights.append(hero.position.y))
	near(hero.top_speed, sqrt(2.0 * G * 2.0), 0.2, "the speed at the bottom")
	near(heights.max(), -3.0, 0.15, "the height on the far side")

	await run(0.8)
	var speed := hero.velocity.x
	hand.release()
	await run(0.3)
	under(speed, -4.0, "the speed as it lets go")
	near(hero.velocity.x, speed, 0.3, "the speed afterwards")
	check(not hero.feel.is_hanging(), "it hangs no more")


func test_a_swing_wraps_round_a_corner() -> void:
	var hero := walker(Vector3(-3, -4, 0))
	var cable := preset("hemp_rope", Vector3.ZERO, hero.position)
	attach(cable, END, hero)
	var post := solid(StaticBody3D.new(), CapsuleShape3D.new(), Vector3(0.5, -2, 0))
	post.rotation.x = PI / 2.0
	await run(1.9)
	same(cable.get_snags()[0].other, post, "what it is caught on")
	near(hero.position.y, -4.0, 0.25, "the height that it reaches")


func test_a_leash_holds_a_character_that_sets_its_velocity() -> void:
	ground()
	var hero := walker(Vector3(1, 0.9, 0))
	var cable := preset("hemp_rope", Vector3(0, 0.9, 0), hero.position)
	cable.length = 3.0
	var collar := attach(cable, END, hero)
	hero.wish = Vector3(5, 0, 0)
	await run(2.0)
	var states := []
	await run(1.0, func(_time: float) -> void: states.append([hero.position.x, hero.is_on_floor()]))
	for state: Array in states:
		near(state[0], 3.0, 0.06, "its distance")
		check(state[1], "it stays on the floor")
	near(collar.get_force().x, -hero.feel.strength, 60.0, "the pull")


func test_a_character_drags_a_light_crate_and_not_a_heavy_one() -> void:
	ground()
	for mass: float in [20.0, 600.0]:
		var hero := walker(Vector3(2, 0.9, 0))
		var body := crate(mass, Vector3(-0.5, 0.5, 0), 1.0)
		var cable := preset("hemp_rope", Vector3(0, 0.5, 0), Vector3(2, 0.5, 0))
		cable.pin_start = false
		attach(cable, START, body, Vector3(0.5, 0, 0))
		attach(cable, END, hero, Vector3(0, -0.4, 0))
		hero.wish = Vector3(2, 0, 0)
		await run(3.0)
		near(body.position.x, 5.3 if mass < 100.0 else -0.5, 0.5, "the place of %s kg" % mass)
		for node: Node in [cable, hero, body]:
			node.free()


func test_a_tightrope_sags_under_a_character_that_walks_it() -> void:
	var hero := walker(Vector3(-2, 0.93, 0))
	var cable := preset("steel_wire", Vector3(-4, 0, 0), Vector3(4, 0, 0))
	cable.material.give = 1.0
	cable.pin_end = true
	await run(2.0)
	check(hero.feel.is_on_cable() and not hero.feel.is_hanging(), "it stands on the cable")
	hero.wish = Vector3.RIGHT
	await run(2.0)
	hero.wish = Vector3.ZERO
	await run(4.0)
	near(hero.position.x, 0.0, 0.4, "how far it came")
	# A load W in the middle of a span 2a that stretches by g a newton sags by a (W g)^(1/3).
	near(0.9 - hero.position.y, 4.0 * (80.0 * G * 1e-5) ** (1.0 / 3.0), 0.1, "the sag")


func test_a_character_steps_over_a_taut_rope_at_its_feet_and_not_one_at_its_waist() -> void:
	ground()
	for shape: Shape3D in [null, box(Vector3(0.6, 1.8, 0.6))]:
		for height: float in [0.02, 0.1, 0.9]:
			var cable := preset("hemp_rope", Vector3(0, height, -1), Vector3(0, height, 1))
			cable.pin_end = true
			var hero := walker(Vector3(-1, 0.91, 0))
			if shape != null:
				hero.get_node("Shape").set(&"shape", shape)
			hero.wish = Vector3.RIGHT * 2.0
			await run(1.3)
			same(hero.position.x > 1.0, height < 0.5, "whether %s passes at %s" % [shape, height])
			under(hero.top_speed, 3.0, "its top speed")
			hero.free()
			cable.free()


func test_a_2d_character_walks_from_a_cliff_onto_a_tightrope() -> void:
	var hero := Walker2D.new()
	var cliff := StaticBody2D.new()
	for body: PhysicsBody2D in [hero, cliff]:
		body.add_child(CollisionShape2D.new())
		body.get_child(0).set(&"shape", RectangleShape2D.new())
		add_child(body)
	hero.add_child(BightCharacter.new())
	hero.position = Vector2(-15, -20)
	cliff.position = Vector2(-10, 10)
	var cable := BightCable2D.new()
	cable.set_points([Vector2.ZERO, Vector2(400, 0)])
	cable.length = 402.0
	cable.pin_start = true
	cable.pin_end = true
	add_child(cable)

	await run(0.3)
	await run(1.5, func(_time: float) -> void: hero.velocity.x = 120.0)
	over(hero.position.x, 140.0, "how far it came")
	near(hero.position.y, 7.0, 5.0, "its height")


func test_a_character_weighs_on_a_hanging_platform() -> void:
	var deck := crate(20.0, Vector3.ZERO)
	deck.get_node("Shape").set(&"shape", box(Vector3(3, 0.1, 3)))
	deck.linear_damp = 3.0
	var hooks: Array[BightAttachment] = []
	for turn in 4:
		var corner := Vector3(1, 0, 1).rotated(Vector3.UP, turn * PI / 2.0)
		var cable := preset("climbing_rope", corner * 1.4 + Vector3.UP * 3.0, corner * 1.4)
		hooks.append(attach(cable, END, deck, corner * 1.4))
	await run(2.0)
	var unloaded := deck.position.y
	var hero := walker(Vector3(0, unloaded + 0.96, 0))
	await run(4.0)
	var pull := 0.0
	for hook in hooks:
		pull += hook.get_force().y
	near(pull, 100.0 * G, 100.0, "the ropes' pull")
	var give := hooks[0].cable.material.give / 100.0 / 1000.0
	near(unloaded - deck.position.y, 3.0 * give * 20.0 * G, 0.015, "the sag")
	check(hero.is_on_floor(), "it stands")


func test_a_character_rides_a_zip_line_with_the_speed_of_its_drop() -> void:
	var hero := walker(Vector3(1, -1.1, 0))
	var cable := preset("steel_wire", Vector3.ZERO, Vector3(20, -4, 0))
	cable.pin_end = true
	fix(BightSlider.new(), cable, START, hero, Vector3(0, 0.9, 0))
	await run(3.0)
	over(hero.position.x, 8.0, "how far it came")
	var free_fall := sqrt(2.0 * G * (-1.1 - hero.position.y))
	near(hero.velocity.length(), free_fall, 0.07 * free_fall, "its speed")


func test_a_character_climbs_a_rope_and_stays_where_it_stops() -> void:
	var hero := walker(Vector3(0, -5, 0))
	var cable := preset("steel_wire", Vector3.ZERO, Vector3.DOWN * 6.0)
	var hands: BightSlider = fix(BightSlider.new(), cable, START, hero, Vector3.ZERO)
	hands.motor_force = 2000.0
	await run(1.0)
	hands.motor_speed = -1.5
	await run(2.0)
	hands.motor_speed = 0.0
	await run(1.5)
	# The motor slips while it gets the climber going, and again when it catches it after the stop.
	var slip := 1.5 ** 2 / (2.0 * (2000.0 / 80.0 - G))
	near(hero.position.y, -2.0 - 2.0 * slip, 0.1, "its height")
	check(hero.feel.is_hanging(), "it hangs")


func test_a_teleported_character_takes_its_rope_along() -> void:
	ground()
	var hero := walker(Vector3(0, 0.9, 0))
	var cable := rope([Vector3(0, 0.9, 0), Vector3(2, 0.9, 0)])
	var hand := attach(cable, START, hero)
	await run(0.5)
	hero.position.x = 20.0
	await run(0.5)
	under(hero.position.distance_to(Vector3(20, 0.9, 0)), 0.02, "the character's error")
	under(gap(hand), 0.01, "the gap at its hand")


func test_a_2d_character_swings() -> void:
	var hero := Walker2D.new()
	hero.add_child(CollisionShape2D.new())
	hero.get_child(0).set(&"shape", CapsuleShape2D.new())
	hero.add_child(BightCharacter.new())
	hero.position = Vector2(-400, 300)
	add_child(hero)
	var cable := BightCable2D.new()
	cable.set_points([Vector2.ZERO, hero.position])
	cable.pin_start = true
	add_child(cable)
	var hand := BightAttachment2D.new()
	hand.cable = cable
	hand.place = END
	hero.add_child(hand)

	var speeds := []
	await run(2.0, func(_time: float) -> void: speeds.append(hero.velocity.length()))
	near(speeds.max(), sqrt(2.0 * 980.0 * 200.0), 20.0, "the speed at the bottom")
	near(hero.position.length(), 500.0, 2.0, "its distance from the pin")


func test_a_grapple_with_a_stall_force_reels_at_its_speed_and_stalls_at_a_ceiling() -> void:
	for material: String in ["steel_wire", "hemp_rope"]:
		for speed: float in [4.0, 15.0]:
			var hero := walker(Vector3.ZERO)
			var cable := preset(material, Vector3.UP * 3.0 * speed, Vector3.ZERO)
			cable.segment_length = 0.5
			cable.collision_mask = 0
			var above := Vector3.UP * (2.0 * speed + 1.4)
			var roof := solid(StaticBody3D.new(), box(Vector3.ONE), above)
			var winch: BightWinch = fix(BightWinch.new(), cable, END, hero, Vector3.ZERO)
			var stalls := listen(winch.stalled)
			winch.acceleration = 20.0
			winch.stall_force = 4000.0
			winch.speed = -speed
			await run(1.8)
			var what := "on %s at %s m/s" % [material, speed]
			near(hero.position.y, 1.8 * speed - speed ** 2 / 40.0, 0.1 * speed, "its rise " + what)
			await run(1.2)
			var overwound := speed - cable.get_length()
			var stretched := 4000.0 * speed * cable.material.give / 100.0 / 1000.0
			under(overwound, stretched + 2.0 * speed / 60.0, "what is wound at the roof " + what)
			over(winch.get_force().y, 3500.0, "the pull at the roof " + what)
			check(not stalls.is_empty(), "it says that it has stalled " + what)
			for node: Node in [cable, hero, roof]:
				node.free()


func test_a_character_walks_off_the_far_end_of_a_slack_tightrope() -> void:
	for side: float in [-1.0, 1.0]:
		solid(StaticBody3D.new(), box(Vector3(8, 4, 4)), Vector3(7.0 * side, -2, 0))
	for pace: float in [1.5, 3.0, 4.0]:
		var cable := preset("hemp_rope", Vector3(-3, 0, 0), Vector3(3, 0, 0))
		cable.length = 6.06
		cable.pin_end = true
		var hero := walker(Vector3(-3.5, 0.9, 0))
		hero.get_node("Shape").set(&"shape", box(Vector3(0.4, 1.8, 0.4)))
		hero.wish = Vector3.RIGHT * pace
		var pulls: Array[float] = []
		var watch := func(_time: float) -> void:
			pulls.append((hero.feel.get_pull() as Vector3).length())
		await run(9.0 / pace, watch)
		under(pulls.max(), 8.0 * 80.0 * G, "the hardest pull at %s m/s" % pace)
		over(hero.position.x, 4.0, "how far it came at %s m/s" % pace)
		near(hero.position.y, 0.9, 0.02, "its height at %s m/s" % pace)
		hero.free()
		cable.free()


func test_a_2d_character_jumps_its_full_height_from_a_rope_and_walks_off_its_end() -> void:
	var hero := Walker2D.new()
	var cliff := StaticBody2D.new()
	for body: PhysicsBody2D in [hero, cliff]:
		body.add_child(CollisionShape2D.new())
		add_child(body)
	hero.get_child(0).set(&"shape", CapsuleShape2D.new())
	cliff.get_child(0).set(&"shape", RectangleShape2D.new())
	hero.add_child(BightCharacter.new())
	hero.position = Vector2(250, 10)
	cliff.scale = Vector2(20, 20)
	cliff.position = Vector2(700, 200)
	var cable := BightCable2D.new()
	cable.set_points([Vector2.ZERO, Vector2(500, 0)])
	cable.length = 505.0
	cable.pin_start = true
	cable.pin_end = true
	add_child(cable)
	await run(2.0)

	var stood_at := hero.position.y
	var heights := []
	hero.velocity.y = -400.0
	await run(2.0, func(_time: float) -> void: heights.append(stood_at - hero.position.y))
	near(heights.max(), 400.0 ** 2 / (2.0 * 980.0), 12.0, "its jump")
	await run(2.0, func(_time: float) -> void: hero.velocity.x = 200.0)
	over(hero.position.x, 600.0, "how far it came")
	near(hero.position.y, -15.0, 1.0, "its height")
