# Finds the floor that a character could hop onto.

const Space := preload("space.gd")

# m. It is no higher above the character's feet than this, and no further ahead than this.
const HIGHEST := 0.5
const REACH := 0.25


# How far above a character's body such a floor is in the level direction `way`, or 0.
static func height(space: Space, body: Node, up: Vector3, way: Vector3) -> float:
	var pose: Variant = body.get(&"global_transform")
	for move: Vector3 in [up * HIGHEST, way * REACH]:
		if body.call(&"test_move", pose, space.to_scene_vector(move)):
			return 0.0
		pose.origin += space.to_scene_vector(move)

	var hit: Object = KinematicCollision3D.new()
	if space.is_flat():
		hit = KinematicCollision2D.new()
	if not body.call(&"test_move", pose, space.to_scene_vector(-up * HIGHEST), hit):
		return 0.0
	var slope := space.to_solver_vector(hit.call(&"get_normal")).angle_to(up)
	var left := space.to_solver_vector(hit.call(&"get_remainder")).length()
	return left if slope <= body.get(&"floor_max_angle") else 0.0
