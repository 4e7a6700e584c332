class_name Machine
extends AnimatableBody3D
## A solid that moves from where it was built to another pose while any of its sockets is live.

## Its pose at the end of its travel, in its own first axes.
var stroke := Transform3D()
## How often it also turns about its own y axis on the way.
var turns := 0.0
var feeds: Array[Outlet] = []
## s for the whole stroke, under power and back without it. If the second is INF, it stays.
var seconds_out := 1.5
var seconds_back := 1.5
## From 0, at rest, to 1.
var travel := 0.0:
	set(value):
		travel = value
		if is_inside_tree():
			var share := smoothstep(0, 1, travel)
			var pose := _rest * Transform3D().interpolate_with(stroke, share)
			transform = pose.rotated_local(Vector3.UP, TAU * turns * share)

var _rest := Transform3D()


func _init(called: String, at: Vector3, friction := Props.SMOOTH) -> void:
	name = called.trim_prefix("the ").capitalize()
	sync_to_physics = false
	position = at
	_rest = transform
	Props.fit_out(self, friction, called)


func _physics_process(delta: float) -> void:
	if is_moving():
		travel = clampf(travel + delta / (seconds_out if is_powered() else -seconds_back), 0, 1)


func is_powered() -> bool:
	for feed in feeds:
		if feed.is_live():
			return true
	return false


func is_moving() -> bool:
	return travel < 1.0 if is_powered() else travel > 0.0 and is_finite(seconds_back)
