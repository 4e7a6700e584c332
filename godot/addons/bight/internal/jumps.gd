# What becomes of a cable when its node or its attachments are teleported.

const Shapes := preload("shapes.gd")

# Times the length of cable between two attachments. Further apart than this, they cannot both hold.
const REACH := 1.02


# `moves` are in the form of BightSolver.sense. Those longer than `jump` metres are teleports.
static func follow(world: BightWorld, moves: Array, jump: float) -> void:
	var motions: Dictionary[Node3D, Transform3D] = {}
	var cables: Array[BightCable] = []
	for move: Dictionary in moves:
		var from: Transform3D = move["from"]
		var to: Transform3D = move["to"]
		if from.origin.distance_to(to.origin) > jump:
			var node := instance_from_id(move["node"]) as Node3D
			motions[node] = Shapes.rigid(to) * Shapes.rigid(from).inverse()
			var cable := node as BightCable if node is BightCable else (node as BightFixture).cable
			if cable not in cables:
				cables.append(cable)

	var torn: Array[int] = []
	for cable in cables:
		torn.append_array(_carry(world, cable, motions))
	for id in torn:
		if is_instance_id_valid(id):
			(instance_from_id(id) as BightAttachment).release()


# Takes the cable along if nothing holds it back. Gives the attachments that must let go.
static func _carry(
	world: BightWorld, cable: BightCable, motions: Dictionary[Node3D, Transform3D]
) -> Array[int]:
	var gone: Array[BightFixture] = []
	var holding: Array[BightFixture] = []
	for fixture in cable._fixtures:
		if fixture is BightAttachment and fixture._handle != 0:
			(gone if motions.has(fixture) else holding).append(fixture)

	if holding.is_empty():
		var leader: Node3D = cable
		if not gone.is_empty():
			leader = gone.pop_front()
			holding.append(leader)
		world._solver.teleport(cable._handle, motions[leader])
		cable._show(world._solver.first_mark(cable._handle))
		for fixture in cable._fixtures:
			if fixture is BightWeight and fixture._handle != 0:
				if fixture is BightPlug:
					(fixture as BightPlug)._drop_shell()
				fixture._adopt(fixture._handle)

	var torn: Array[int] = []
	for fixture in gone:
		if holding.all(_in_reach.bind(fixture)):
			holding.append(fixture)
		else:
			torn.append(fixture.get_instance_id())
	return torn


static func _in_reach(a: BightFixture, b: BightFixture) -> bool:
	var is_elastic := a.cable._made_of().give > 0.0
	var between := absf(a.get_along() - b.get_along())
	var drawn_out := a.get_cable_point().distance_to(b.get_cable_point()) if is_elastic else 0.0
	return a.global_position.distance_to(b.global_position) <= maxf(between, drawn_out) * REACH
