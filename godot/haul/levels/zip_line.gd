extends Level

const _HIGH := 1.8
const _HEAD := Vector3(-4.6, 4.3, -0.6)
const _FOOT := Vector3(3.6, 1.7, -0.6)


func _init() -> void:
	title = "Zip line"
	brief = "The trolley runs downhill by itself, and only once."
	hint = "Clamp the plug to the trolley before you cast off the trolley's hook."
	par = 3
	water_level = -0.8
	reach = AABB(Vector3(-6.4, 0, -2.2), Vector3(12.6, 4, 4.4))
	banks = [
		AABB(Vector3(-6.4, _HIGH, -2.2), Vector3(4, 2.2, 4.4)),
		AABB(Vector3(2.2, -1, -2.2), Vector3(4, 3.2, 4.4)),
	]
	view_focus = Vector3(0, 1.4, 0)
	view_distance = 13.6
	view_angles = Vector2(8, 34)


func _build() -> void:
	Props.pier(self, Vector3(-4.6, _HIGH, 0), Vector2(4.2, 5), Paints.pontoon)
	Props.pier(self, Vector3(4.4, 0, 0), Vector2(4.2, 5), Paints.pontoon)
	floodlight(Vector3(6.8, 0, -1.6), Vector3.LEFT)
	floodlight(Vector3(-6.9, _HIGH, -1.6), Vector3.RIGHT)
	var wire := Cables.rope()
	wire.give = 0.2
	wire.albedo = Color("aab4ba")
	var line := loose(&"Wire", [_HEAD, _FOOT], wire)
	line.pin_start = true
	line.pin_end = true
	line.tension_glow = 0.0
	for end: Vector3 in [_HEAD, _FOOT]:
		var back := end + Vector3.FORWARD * 2.2
		Forms.rod(self, Vector3(back.x, -1, back.z), back, 0.12, Paints.oxide)
		Forms.rod(self, back, end + Vector3.BACK * 0.1, 0.1, Paints.oxide)
	_add_trolley(line)

	outlet(&"A", Vector3(5, 0, 1.4), Vector3.LEFT)
	var coil := Vector3(-4.2, _HIGH + Lay.LOW, 1)
	var lay := source(&"A", Vector3(-5.7, _HIGH, 1.8), Vector3.RIGHT)
	lay.twist(coil, coil + Vector3.UP * 0.45, 0.75, -2.6, 0.25)
	lead(&"A", lay.points(13.0), Cables.shore(0.8))


func _add_trolley(line: BightCable) -> void:
	var at := _HEAD.lerp(_FOOT, 0.135)
	var trolley := Hoist.load_of(self, "Trolley", at, 60.0)
	Props.add_box(trolley, Vector3.ZERO, Vector3.ONE * 0.2)
	trolley.collision_layer = 0
	trolley.collision_mask = 0
	Forms.rod(trolley, Vector3(0, 0.1, -0.07), Vector3(0, 0.1, 0.07), 0.17, Paints.steel)
	Forms.box(trolley, Vector3.DOWN * 0.5, Vector3(0.45, 0.7, 0.3), Paints.hazard)
	var wheel := BightSlider.new()
	wheel.name = "Wheel"
	wheel.cable = line
	trolley.add_child(wheel)
	var hung := Transform3D(Basis.looking_at(Vector3.UP, Vector3.BACK), Vector3.DOWN * 1.1)
	add_socket(Clamp.new(false), hung, trolley)

	var ring := Posts.eye(self, Vector3(-5.8, _HIGH, -0.6))
	var tie := BightAttachment.new()
	tie.name = "Tie"
	tie.position = Vector3(-0.25, -0.6, 0)
	tie.cable = loose(&"Lanyard", [at + tie.position, ring.position], Cables.rope())
	trolley.add_child(tie)
	plugs.append(Cables.add_hook(tie.cable))
	plugs[-1].socket = ring
