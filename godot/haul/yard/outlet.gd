@warning_ignore("missing_tool")
class_name Outlet
extends BightSocket
## A circuit's socket: a pillar with a lamp that lights when the right plug is in.

## The socket's height above whatever its pillar stands on.
const HEIGHT := 0.45

var _bulb := Paints.unlit(Color.WHITE)
var _light := OmniLight3D.new()
var _brightness := 0.0


func _init(circuit: StringName) -> void:
	key = circuit
	reach = 0.3
	var colour := Paints.of(key)
	var paint := Paints.surface(colour, Paints.Finish.PLAIN, 0.5)
	var foot := Vector3(0, -HEIGHT, -0.32)
	Props.add_capsule(Props.body(self, Props.SMOOTH), foot, foot + Vector3.UP * 0.75, 0.24)
	Forms.rod(self, foot, foot + Vector3.UP * 0.02, 0.42, paint)
	Forms.rod(self, foot, foot + Vector3.UP * 0.8, 0.24, Paints.enamel)
	Forms.rod(self, foot + Vector3.UP * 0.8, foot + Vector3.UP * 0.9, 0.26, paint, 0.17)
	Forms.rod(self, Vector3.FORWARD * 0.2, Vector3.ZERO, 0.13, Paints.iron)
	Forms.ring(self, Vector3.ZERO, Vector3.BACK, 0.125, 0.03, paint)
	Forms.ball(self, foot + Vector3.UP * 1.0, 0.14, _bulb)
	_light.position = foot + Vector3(0, 1.5, 0.3)
	_light.light_color = colour.lightened(0.35)
	_light.omni_range = 4.5
	add_child(_light)
	plugged.connect(_spark.unbind(1))


func _process(delta: float) -> void:
	_brightness = move_toward(_brightness, 1.0 if is_live() else 0.0, delta * 4.0)
	var colour := Paints.of(key)
	_bulb.albedo_color = colour.darkened(0.75).lerp(colour.lightened(0.7), _brightness)
	_light.light_energy = 1.6 * _brightness
	_light.visible = _brightness > 0.0


func is_live() -> bool:
	return get_plug() != null and get_plug().key == key


func _spark() -> void:
	var grain := BoxMesh.new()
	grain.size = Vector3.ONE * 0.035
	grain.material = Paints.unlit(Color("fff3c4"))
	var sparks := CPUParticles3D.new()
	sparks.mesh = grain
	sparks.amount = 28
	sparks.lifetime = 0.5
	sparks.one_shot = true
	sparks.explosiveness = 1.0
	sparks.direction = Vector3(0, 1, 1)
	sparks.spread = 70.0
	sparks.initial_velocity_min = 1.2
	sparks.initial_velocity_max = 3.2
	sparks.finished.connect(sparks.queue_free)
	add_child(sparks)
