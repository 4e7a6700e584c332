@warning_ignore("missing_tool")
class_name Outlet
extends Jack
## A pillar with a socket, and a lamp that lights when the right plug is in.
##
## One with no key takes any circuit's plug, and feeds a machine.

## The socket's height above whatever its pillar stands on.
const HEIGHT := 0.45

const _FOOT := Vector3(0, -HEIGHT, -0.41)

## For a machine's socket, or one that must stay lit: what it powers, in words.
var serves := ""
## Whether the level is lost if its plug comes out.
var must_stay_lit := false

var _pillar: StaticBody3D
var _bulb := Paints.unlit(Color.WHITE)
var _light := OmniLight3D.new()
var _brightness := 0.0


func _init(circuit: StringName) -> void:
	super()
	key = circuit
	var colour := Paints.of(key)
	var paint := Paints.surface(colour, Paints.Finish.PLAIN, 0.5)
	_pillar = Props.body(self, Props.SMOOTH, "the socket's pillar")
	Props.add_capsule(_pillar, _FOOT, _FOOT + Vector3.UP * 0.75, 0.24)
	Forms.rod(self, _FOOT, _FOOT + Vector3.UP * 0.02, 0.42, paint)
	Forms.rod(self, _FOOT, _FOOT + Vector3.UP * 0.8, 0.24, Paints.enamel if key else Paints.hazard)
	Forms.rod(self, _FOOT + Vector3.UP * 0.8, _FOOT + Vector3.UP * 0.9, 0.26, paint, 0.17)
	Forms.rod(self, Vector3.FORWARD * 0.3, Vector3.FORWARD * 0.02, 0.16, Paints.iron)
	Forms.ring(self, Vector3.FORWARD * 0.02, Vector3.BACK, 0.155, 0.03, paint)
	Forms.ball(self, _FOOT + Vector3.UP * 1.0, 0.14, _bulb)
	_light.position = _FOOT + Vector3(0, 1.5, 0.3)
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


## Leaves room behind the mouth for a plug that is fatter than usual.
func widen(radius: float) -> void:
	_pillar.position.z = Cables.PLUG_RADIUS - radius


func is_live() -> bool:
	return get_plug() != null and takes(get_plug())


func deed() -> String:
	return super() if key else "run %s" % serves


func parts() -> Array[Vector3]:
	return [global_position, lamp()]


func lamp() -> Vector3:
	return global_transform * (_FOOT + Vector3.UP * 1.0)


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
