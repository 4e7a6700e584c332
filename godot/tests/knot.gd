extends "case.gd"
# A knotted rope that a grip swings: the scene that the saved-state tests share.

var cable: BightCable
var hand: BightGrip


func make_knot() -> void:
	var points := PackedVector3Array([Vector3(0.1, 0.9, 0)])
	for i in 61:
		var t := lerpf(0.5, TAU - 0.5, i / 60.0)
		var across := sin(t) - 2.0 * sin(2.0 * t)
		points.append(0.08 * Vector3(across, -cos(t) - 2.0 * cos(2.0 * t), -sin(3.0 * t)))
	points[0] = points[1] + Vector3(-0.6, -0.3, 0)
	points.append(points[-1] + Vector3(0.6, -0.3, 0))

	cable = rope(points)
	cable.segment_length = 0.04
	cable.pin_start = true
	solid(StaticBody3D.new(), box(Vector3(4, 1, 4)), Vector3(0, -1.4, 0))
	hand = grip(cable, INF, 30.0)


func swing(seconds: float) -> void:
	await run(seconds, turn_hand.unbind(1))


func turn_hand() -> void:
	hand.position = hand.position.rotated(Vector3.RIGHT, 0.05)
