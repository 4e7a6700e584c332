extends Node3D
# What every test has: checks, time, and short ways to build a scene.

const G := 9.81
const START := BightFixture.Place.START
const END := BightFixture.Place.END

var checks := 0
var failures: Array[String] = []
var complaints: Array[String] = []
var world: BightWorld:
	get:
		return BightWorld.of(self)


func tidy() -> void:
	Engine.physics_ticks_per_second = 60
	Engine.time_scale = 1.0
	get_tree().paused = false
	world.budget_ms = 0.0
	ProjectSettings.set_setting("bight/simulation/sleep", null)
	ProjectSettings.set_setting("bight/simulation/threads", 1)


func check(holds: bool, what: String) -> void:
	checks += 1
	if not holds:
		failures.append(what)


func same(value: Variant, wanted: Variant, what: String) -> void:
	check(is_same(value, wanted) or value == wanted, "%s is %s, not %s" % [what, value, wanted])


func near(value: float, wanted: float, within: float, what: String) -> void:
	check(absf(value - wanted) <= within, "%s is %f, not %f ± %f" % [what, value, wanted, within])


func under(value: float, limit: float, what: String) -> void:
	check(value < limit, "%s is %f, not under %f" % [what, value, limit])


func over(value: float, limit: float, what: String) -> void:
	check(value > limit, "%s is %f, not over %f" % [what, value, limit])


func complained(of: String) -> void:
	var found := complaints.find_custom(func(text: String) -> bool: return of in text)
	check(found >= 0, "nothing said '%s'" % of)
	if found >= 0:
		complaints.remove_at(found)


# Runs for a time, calling `each` before every tick with the seconds so far.
func run(seconds: float, each := Callable()) -> void:
	var rate := Engine.physics_ticks_per_second
	for i in roundi(seconds * rate):
		await get_tree().physics_frame
		if each.is_valid():
			each.call(float(i + 1) / rate)
	await get_tree().process_frame


func tick() -> void:
	await run(1.0 / Engine.physics_ticks_per_second)


# Godot's binary for a fresh process of this project, at a fixed frame rate. Gives its last line.
func probe(script: String, fps: int, arguments: Array[String] = []) -> String:
	var command := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	command += ["--fixed-fps", str(fps), "--quit-after", "100000"]
	command += ["-s", "res://probes/%s.gd" % script, "--"] + arguments
	var output: Array[String] = []
	var status := OS.execute(OS.get_executable_path(), command, output, true)
	check(status == 0 and "ERROR" not in output[0], "%s failed: %s" % [script, output[0]])
	return output[0].strip_edges().split("\n")[-1]


# Radius 1 cm, 0.1 kg/m, 5 cm segments, and neither stiffness nor air drag.
func rope(points: PackedVector3Array, parent: Node = self) -> BightCable:
	var cable := BightCable.new()
	cable.material = BightMaterial.new()
	cable.material.radius = 0.01
	cable.material.mass_per_metre = 0.1
	cable.material.bend_stiffness = 0.0
	cable.material.damping = 0.0
	cable.segment_length = 0.05
	cable.set_points(points)
	parent.add_child(cable, true)
	return cable


func hanging(top: Vector3, length: float, parent: Node = self) -> BightCable:
	var cable := rope([top, top + Vector3.DOWN * length], parent)
	cable.pin_start = true
	return cable


func fix(
	fixture: BightFixture, cable: BightCable, place: BightFixture.Place, parent: Node, at: Vector3
) -> BightFixture:
	fixture.cable = cable
	fixture.place = place
	fixture.position = at
	parent.add_child(fixture, true)
	return fixture


func attach(
	cable: BightCable, place: BightFixture.Place, parent: Node, at := Vector3.ZERO
) -> BightAttachment:
	return fix(BightAttachment.new(), cable, place, parent, at)


func weigh(cable: BightCable, place: BightFixture.Place, mass: float) -> BightWeight:
	var weight := BightWeight.new()
	weight.mass = mass
	return fix(weight, cable, place, self, Vector3.ZERO)


func grip(cable: BightCable, along: float, max_force: float) -> BightGrip:
	var hand := BightGrip.new()
	hand.max_force = max_force
	hand.position = cable.get_point(along)
	add_child(hand, true)
	hand.hold(cable, along)
	return hand


func box(size: Vector3) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


func solid(body: PhysicsBody3D, shape: Shape3D, at: Vector3, parent: Node = self) -> PhysicsBody3D:
	var holder := CollisionShape3D.new()
	holder.name = "Shape"
	holder.shape = shape
	body.add_child(holder)
	body.position = at
	parent.add_child(body, true)
	return body


func roughen(body: PhysicsBody3D, friction: float) -> void:
	var surface := PhysicsMaterial.new()
	surface.friction = friction
	body.set(&"physics_material_override", surface)


# Its top is at y = 0.
func ground(friction := 0.5) -> StaticBody3D:
	var body := solid(StaticBody3D.new(), box(Vector3(60, 1, 60)), Vector3(0, -0.5, 0))
	roughen(body, friction)
	return body


func flat_terrain(width: int, depth: int, at: Vector3) -> StaticBody3D:
	var map := HeightMapShape3D.new()
	map.map_width = width
	map.map_depth = depth
	return solid(StaticBody3D.new(), map, at)


# A cube with no damping.
func crate(mass: float, at: Vector3, side := 0.5, parent: Node = self) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.mass = mass
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	return solid(body, box(Vector3.ONE * side), at, parent)


func gap(attachment: BightFixture) -> float:
	return attachment.get_cable_point().distance_to(attachment.global_position)


# By what share the cable is longer than its rest length.
func stretch(cable: BightCable) -> float:
	var points := cable.get_points()
	var length := 0.0
	for i in range(1, points.size()):
		length += points[i].distance_to(points[i - 1])
	return length / cable.get_length() - 1.0


func bounds(cable: BightCable) -> AABB:
	var points := cable.get_points()
	var around := AABB(points[0], Vector3.ZERO)
	for point in points:
		around = around.expand(point)
	return around


# Collects the arguments of each emission.
func listen(heard: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	heard.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions
