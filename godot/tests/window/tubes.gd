extends "../case.gd"
# What the shader really draws, read back from a picture of two metres square.

const PIXELS := 200
const PIXEL := 2.0 / PIXELS
const RADIUS := 0.1

var view := SubViewport.new()
var camera := Camera3D.new()


func _ready() -> void:
	view.size = Vector2i(PIXELS, PIXELS)
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_DISABLED
	add_child(view)
	camera.set_orthogonal(2.0, 0.1, 10.0)
	camera.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	camera.position.z = 3.0
	view.add_child(camera)
	view.debug_draw = Viewport.DEBUG_DRAW_UNSHADED


func photograph() -> Image:
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	return view.get_texture().get_image()


func color_at(picture: Image, point: Vector3) -> Color:
	return picture.get_pixelv(camera.unproject_position(point))


# Out of 255.
func difference(a: Image, b: Image) -> float:
	return a.compute_image_metrics(b, false)["root_mean_squared"]


func bar() -> BightCable:
	var cable := rope([Vector3(-0.5, 0, 0), Vector3(0.5, 0, 0)])
	cable.material.radius = RADIUS
	cable.segment_length = 0.25
	cable.pin_start = true
	cable.pin_end = true
	return cable


func test_a_tube_is_as_thick_as_its_cable_and_is_capped() -> void:
	bar()
	await run(0.1)
	var size := Vector2((await photograph()).get_used_rect().size) * PIXEL
	near(size.y, 2.0 * RADIUS, 2.0 * PIXEL, "the thickness")
	near(size.x, 1.0 + 1.2 * RADIUS, 2.0 * PIXEL, "the length with the caps")

	for side: float in [-3.0, 3.0]:
		camera.look_at_from_position(Vector3(side, 0, 0), Vector3.ZERO)
		same(color_at(await photograph(), Vector3.ZERO).a, 1.0, "the cover of an end")


func test_few_points_are_drawn_as_a_smooth_curve() -> void:
	var corners := PackedVector3Array()
	for i in 8:
		corners.append(Vector3(0.9, 0, 0).rotated(Vector3.BACK, TAU * i / 8))
	var ring := rope(corners)
	ring.material.radius = 0.025
	ring.closed = true
	ring.segment_length = corners[0].distance_to(corners[1])
	get_tree().paused = true
	await run(0.1)

	var picture := await photograph()
	for i in 64:
		var on_circle := Vector3(0.9, 0, 0).rotated(Vector3.BACK, TAU * i / 64)
		same(color_at(picture, on_circle).a, 1.0, "the cover of the circle at %s" % on_circle)
	same(color_at(picture, (corners[0] + corners[1]) / 2.0).a, 0.0, "the cover of a chord")


func test_a_cable_far_from_its_node_is_not_culled() -> void:
	var cable := rope([Vector3(-0.5, 0, 0), Vector3(0.5, 0, 0)])
	cable.material.radius = RADIUS
	await run(2.0)
	get_tree().paused = true
	await tick()
	var middle := cable.get_point(0.5)
	under(middle.y, -15.0, "the fall")
	# Only the side of the tube is in view, and none of its centre line.
	camera.position.y = middle.y + 1.0 + RADIUS / 2.0
	check((await photograph()).get_used_rect().has_area(), "the cable's edge is drawn")


func test_a_cable_casts_a_shadow_unless_told_not_to() -> void:
	view.debug_draw = Viewport.DEBUG_DRAW_DISABLED
	var wall := MeshInstance3D.new()
	wall.mesh = QuadMesh.new()
	wall.scale *= 2.0
	wall.position.z = -0.5
	add_child(wall)
	var sun := DirectionalLight3D.new()
	sun.rotation.x = -PI / 4.0
	sun.shadow_enabled = true
	add_child(sun)
	var cable := bar()

	for casts: bool in [true, false]:
		cable.cast_shadow = casts
		await run(0.05)
		var picture := await photograph()
		var lit := color_at(picture, Vector3(0, 0.5, -0.5)).get_luminance()
		var shaded := color_at(picture, Vector3(0, -0.5, -0.5)).get_luminance()
		same(shaded < 0.7 * lit, casts, "whether there is a shadow")


func test_a_texture_moves_with_the_cable_that_a_winch_reels() -> void:
	var cable := rope([Vector3(0, 3, 0), Vector3.ZERO])
	var checks_image := Image.create_empty(2, 2, false, Image.FORMAT_RGB8)
	checks_image.set_pixel(0, 0, Color.WHITE)
	checks_image.set_pixel(1, 1, Color.WHITE)
	cable.material.texture = ImageTexture.create_from_image(checks_image)
	cable.material.radius = RADIUS
	cable.segment_length = 0.25
	var winch: BightWinch = fix(BightWinch.new(), cable, START, self, Vector3(0, 3, 0))
	winch.acceleration = 4.0

	var pictures: Array[Image] = []
	for speed: float in [0.0, 1.1, -2.7]:
		winch.speed = speed
		await run(0.4)
		winch.speed = 0.0
		await run(0.5)
		camera.position.y = cable.get_point(INF).y
		pictures.append(await photograph())
	for picture in pictures:
		under(difference(picture, pictures[0]), 2.0, "the change in the look of the cable's end")
	cable.material.texture_length = 0.26
	over(difference(await photograph(), pictures[0]), 6.0, "the change when the texture does move")


func test_a_shader_of_ones_own_draws_the_tube() -> void:
	var cable := bar()
	cable.color = Color.BLUE
	cable.material.shader = Shader.new()
	cable.material.shader.code = """
		shader_type spatial;
		render_mode skip_vertex_transform;
		#include "res://addons/bight/tube/tube.gdshaderinc"
		uniform vec3 albedo : source_color;
		void vertex() {
			TubeVertex tube = tube_vertex(UV, INSTANCE_ID);
			VERTEX = (VIEW_MATRIX * vec4(tube.position, 1.0)).xyz;
			UV = tube.uv;
		}
		void fragment() {
			ALBEDO = UV.y > 5.0 * tube_radius ? albedo : vec3(0.0);
		}
	"""
	await run(0.1)
	var picture := await photograph()
	same(color_at(picture, Vector3(-0.1, 0, 0)), Color.BLACK, "the first half")
	over(color_at(picture, Vector3(0.1, 0, 0)).b, 0.7, "the second half's blue")


func test_twist_shows_in_the_texture() -> void:
	var cable := rope([Vector3(-0.9, 0, 0), Vector3(0.9, 0, 0)])
	var halves := Image.create_empty(64, 1, false, Image.FORMAT_RGB8)
	halves.fill_rect(Rect2i(0, 0, 32, 1), Color.WHITE)
	cable.material.texture = ImageTexture.create_from_image(halves)
	cable.material.radius = 0.05
	cable.material.bend_stiffness = 1.0
	cable.material.twist_stiffness = 0.1
	cable.segment_length = 0.1
	fix(BightClamp.new(), cable, START, self, Vector3(-0.9, 0, 0))
	var crank := fix(BightClamp.new(), cable, END, self, Vector3(0.9, 0, 0))

	for turns: int in [0, 2]:
		await run(0.2, func(_time: float) -> void: crank.rotate_x(turns * TAU / 12.0))
		await run(0.05)
		var picture := await photograph()
		var changes := 0
		for x in range(11, PIXELS - 10):
			var shades := [picture.get_pixel(x - 1, 98).r, picture.get_pixel(x, 98).r]
			changes += int((shades[0] > 0.4) != (shades[1] > 0.4))
		same(changes, 2 * turns, "how often the colour changes along it")


func test_tension_glows() -> void:
	view.debug_draw = Viewport.DEBUG_DRAW_DISABLED
	for x: float in [-0.5, 0.5]:
		var cable := hanging(Vector3(x, 1, 0), 2.0)
		cable.color = Color.BLACK
		cable.material.radius = 0.04
		cable.tension_glow = 500.0
		cable.tension_color = Color.RED
		weigh(cable, END, 50.0 if x > 0.0 else 0.0)
	await run(0.3)
	var picture := await photograph()
	under(color_at(picture, Vector3(-0.5, 0, 0)).r, 0.4, "the slack cable's red")
	over(color_at(picture, Vector3(0.5, 0, 0)).r, 0.8, "the loaded cable's red")


func test_a_thin_wire_is_unbroken_from_afar() -> void:
	var wire := rope([Vector3(-0.9, -0.1, 0), Vector3(0.9, 0.1, 0)])
	wire.material.radius = PIXEL / 20.0
	view.debug_draw = Viewport.DEBUG_DRAW_DISABLED
	var sun := DirectionalLight3D.new()
	sun.rotation.x = -PI / 3.0
	add_child(sun)
	get_tree().paused = true
	await run(0.1)
	var picture := await photograph()
	var shades := []
	for x in range(15, PIXELS - 15):
		var column := picture.get_region(Rect2i(x, 0, 1, PIXELS)).get_used_rect()
		near(column.size.y, 1.5, 0.5, "the pixels in column %d" % x)
		shades.append(picture.get_pixel(x, column.position.y).r)
	over(shades.min(), 0.9 * shades.max(), "its darkest shade")


func test_a_mesh_is_repeated_along_a_cable_or_bent_round_it() -> void:
	var cable := bar()
	cable.material.mesh = BoxMesh.new()
	cable.material.mesh_scale = Vector3(0.2, 0.2, 0.1)
	cable.material.mesh_spacing = 0.25
	await run(0.1)
	var picture := await photograph()
	for eighth in range(-5, 6):
		var is_copy := absi(eighth) in [1, 3]
		same(color_at(picture, Vector3(eighth / 8.0, 0, 0)).a == 1.0, is_copy, "at %d/8" % eighth)

	cable.material.mesh_scale.z = 0.4
	cable.material.mesh_bends = true
	await run(0.1)
	var length := (await photograph()).get_used_rect().size.x * PIXEL
	near(length, 1.0, 2.0 * PIXEL, "the length of copies that bend, and so stop at the ends")


func test_a_2d_chain_has_links_with_holes_and_no_gap_between_them() -> void:
	var chain := BightCable2D.new()
	chain.cable_material = preload("res://addons/bight/materials/chain.tres")
	chain.width = 20.0
	chain.set_points([Vector2(0, 100), Vector2(PIXELS, 100)])
	get_tree().paused = true
	view.add_child(chain)
	await run(0.1)
	var picture := await photograph()
	var holes := 0
	for x in range(1, PIXELS):
		check(picture.get_region(Rect2i(x, 90, 1, 20)).get_used_rect().has_area(), "column %d" % x)
		holes += int(picture.get_pixel(x - 1, 100).a > 0.5 and picture.get_pixel(x, 100).a <= 0.5)
	same(holes, 4, "the number of open links")


func test_points_that_go_as_bytes_give_the_same_picture() -> void:
	var pictures: Array[Image] = []
	for in_bytes: bool in [false, true]:
		world._tubes.in_bytes = in_bytes
		var cable := bar()
		cable.material.pattern = BightMaterial.Pattern.LAID
		await run(0.1)
		pictures.append(await photograph())
		cable.free()
	world._tubes.in_bytes = false
	check(pictures[1].get_used_rect().has_area(), "the cable is drawn")
	under(difference(pictures[0], pictures[1]), 0.5, "the difference")


func test_hundreds_of_cables_take_few_draw_calls_and_keep_their_own_looks() -> void:
	var cables: Array[BightCable] = []
	for i in 300:
		var start := Vector3(-0.95 + 0.1 * (i % 20), -0.7 + 0.1 * floori(i / 20.0), 0)
		cables.append(rope([start, start + Vector3(0.04, 0, 0)]))
		cables[-1].material.radius = 0.025
	get_tree().paused = true
	cables[7].color = Color.RED
	cables[8].hide()
	await tick()
	cables[9].queue_free()
	var places := cables.map(func(cable: BightCable) -> Vector3: return cable.get_point(0.02))

	var picture := await photograph()
	for i in places.size():
		var seen := color_at(picture, places[i])
		same([seen.a == 1.0, seen.g > 0.5], [i not in [8, 9], i not in [7, 8, 9]], "cable %d" % i)
	var calls := Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME
	same(view.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, calls), 2, "the draw calls")


# Only Forward+ has motion vectors, so this stands in for it by undoing the model's last move.
func test_the_last_frames_model_matrix_draws_the_cable_where_it_was() -> void:
	var cable := bar()
	cable.pin_start = false
	cable.pin_end = false
	cable.material.radius = 0.03
	await run(0.3)
	await RenderingServer.frame_post_draw
	var was := cable.get_drawn_point(0.5)

	var batch: RefCounted = world._tubes.batches.values()[0]
	var last_frame := Transform3D(Basis(), Vector3.RIGHT * batch.get(&"phase"))
	var undo := RenderingServer.instance_set_transform.bind(batch.get(&"instance"), last_frame)
	RenderingServer.frame_pre_draw.connect(undo, CONNECT_ONE_SHOT)
	var middle := Vector2((await photograph()).get_used_rect().get_center())
	near(middle.y, camera.unproject_position(was).y, 1.0, "the row of pixels")
	over(was.y - cable.get_drawn_point(0.5).y, 4.0 * PIXEL, "the fall in one frame")
