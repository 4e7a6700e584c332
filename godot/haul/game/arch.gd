class_name Arch
## Lifts the cables that lie round a plug on the floor, as fingers would, so that it can pass under.

## m/s. The plug goes no faster, which gives a cable the time to rise.
const SPEED := 1.8

# m: how far round the plug cables are lifted, and how high.
const _RADIUS := 0.8
const _HEIGHT := 0.46
# m of the plug's own cable that is left to trail.
const _TRAIL := 1.7
# Each kilogram is lifted by a spring and a damper, in 1/s² and 1/s, with at most so many newtons.
const _SPRING := 320.0
const _DAMPER := 26.0
const _MOST_FORCE := 60.0


static func raise(cables: Array[BightCable], hand: Hand) -> void:
	var middle := hand.get_cable_point()
	for cable in cables:
		var points := cable.get_points()
		var spacing := cable.get_length() / (points.size() - 1)
		for index in points.size():
			var along := index * spacing
			var rise := hand.ground + _HEIGHT - points[index].y
			var is_near := (points[index] - middle).slide(Vector3.UP).length() < _RADIUS
			var is_trail := cable == hand.cable and absf(along - hand.get_along()) < _TRAIL
			if is_near and not is_trail and rise > 0.0 and rise < _HEIGHT:
				var push := _SPRING * rise - _DAMPER * cable.get_velocity(along).y
				var force := clampf(push, 0.0, _MOST_FORCE) * cable.material.mass_per_metre
				cable.apply_force(along, Vector3.UP * force * spacing)
