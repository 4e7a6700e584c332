# A world's checkpoint: the solver's snapshot, and which node each thing in it belongs to.
#
# The bytes are MAGIC, the version as one byte, the MD5 of the rest, and a Dictionary in Godot's
# binary form. Nodes are named by `key_of`. Version 1 has no scenery, and has the rigid bodies'
# motion among the solids.

const Pieces := preload("pieces.gd")

const MAGIC := "BightGodot"
const VERSION := 2
const DIGEST_BYTES := 16


static func save(world: BightWorld) -> PackedByteArray:
	var state := describe(world)
	state["snapshot"] = world._solver.snapshot()
	state["scenery"] = world._solver.scenery_colliders() + world._fields.handles()
	var motions := {}
	for rigid in _root().find_children("*", world._space.rigid_class(), true, false):
		if is_in(world, rigid):
			motions[key_of(rigid)] = save_motion(rigid)
	state["motions"] = motions

	var body := var_to_bytes(state)
	return MAGIC.to_ascii_buffer() + PackedByteArray([VERSION]) + _digest(body) + body


# What the nodes have in the solver.
static func describe(world: BightWorld) -> Dictionary:
	var cables := {}
	var fixtures := {}
	var sockets := {}
	for node: Node3D in world._members.values():
		if node is BightFixture:
			fixtures[key_of(node)] = _save_fixture(node as BightFixture)
		elif node is BightSocket:
			sockets[key_of(node)] = _save_socket(node as BightSocket)
		elif (node as BightCable)._handle != 0:
			cables[key_of(node)] = _save_cable(node as BightCable)

	var solids := {}
	if world._solids != null:
		for solid in world._solids.all():
			solids[key_of(solid.node)] = solid.save()

	return {
		"has_fluids": world._fields.has_fluids,
		"cables": cables,
		"fixtures": fixtures,
		"sockets": sockets,
		"solids": solids,
	}


static func is_in(world: BightWorld, rigid: Node) -> bool:
	return world._space.is_of(rigid.call(&"get_world_2d" if rigid is Node2D else &"get_world_3d"))


static func restore(world: BightWorld, bytes: PackedByteArray) -> Error:
	var header := MAGIC.length() + 1 + DIGEST_BYTES
	if bytes.size() <= header or bytes.slice(0, MAGIC.length()) != MAGIC.to_ascii_buffer():
		return _refuse(ERR_FILE_UNRECOGNIZED, "it is not from BightWorld.save_state()")
	if bytes[MAGIC.length()] > VERSION:
		return _refuse(ERR_FILE_UNRECOGNIZED, "it is from a later version of the addon")
	var body := bytes.slice(header)
	if _digest(body) != bytes.slice(header - DIGEST_BYTES, header):
		return _refuse(ERR_FILE_CORRUPT, "it is damaged or cut short")

	var state: Dictionary = bytes_to_var(body)
	world._start()
	if not world._solver.restore(state["snapshot"]):
		return _refuse(ERR_FILE_CORRUPT, world._solver.refusal())
	match_nodes(world, state)
	return OK


# Gives the things in a solver that has just been restored to their nodes.
static func match_nodes(world: BightWorld, state: Dictionary) -> void:
	world._fields.has_fluids = state.get("has_fluids", false)
	world._watch_scene()
	for collider: int in state.get("scenery", []):
		world._solver.remove(collider)
	_forget_handles(world)
	_restore_pieces(world, state["cables"])
	var nodes := _by_key(world)
	_restore_cables(world, nodes, state["cables"])
	_restore_motions(world, state.get("motions", state["solids"]), state["solids"])
	_restore_solids(world, state["solids"])
	_restore_fixtures(world, nodes, state["fixtures"])
	_restore_sockets(nodes, state["sockets"])


static func _refuse(error: Error, cause: String) -> Error:
	push_error("Bight: cannot restore the state: %s." % cause)
	return error


static func _digest(bytes: PackedByteArray) -> PackedByteArray:
	var context := HashingContext.new()
	context.start(HashingContext.HASH_MD5)
	context.update(bytes)
	return context.finish()


# A node's path. A name that Godot made up differs from run to run, so its index stands in for it.
static func key_of(node: Node) -> String:
	var key := ""
	node = Pieces.shown(node)
	while node != null and node.get_parent() != null:
		var is_made_up := node.name.begins_with("@")
		key = "/%s%s" % ["@%d" % node.get_index() if is_made_up else String(node.name), key]
		node = node.get_parent()
	return key


static func _node_at(key: String) -> Node:
	var node := _root()
	for step in key.split("/", false):
		if not step.begins_with("@"):
			node = node.get_node_or_null(step)
		elif step.to_int() < node.get_child_count():
			node = node.get_child(step.to_int())
		else:
			node = null
		if node == null:
			break
	return node


static func _root() -> Node:
	return (Engine.get_main_loop() as SceneTree).root


static func _by_key(world: BightWorld) -> Dictionary[String, Node3D]:
	var nodes: Dictionary[String, Node3D] = {}
	for node: Node3D in world._members.values():
		nodes[key_of(node)] = node
	return nodes


static func _save_cable(cable: BightCable) -> Dictionary:
	return {
		"handle": cable._handle,
		"first_mark": cable._world._solver.first_mark(cable._handle),
		"laid_as": cable._laid_as,
		"frost": cable._frost if cable._is_frozen() else [],
		"origin": key_of(Pieces.origin_of(cable)),
	}


static func _save_fixture(fixture: BightFixture) -> Dictionary:
	var solid := fixture._world._solid_above(fixture)
	return {
		"handle": fixture._handle,
		"cable": key_of(fixture.cable),
		"place": fixture.place,
		"along": fixture.get_along(),
		"body": 0 if solid == null else solid.body,
		"own": fixture._save(),
	}


static func _save_socket(socket: BightSocket) -> Dictionary:
	var ignored := socket._ignored.map(func(id: int) -> String: return key_of(instance_from_id(id)))
	return {
		"plug": key_of(socket._plug),
		"seated": socket._is_seated,
		"pull": socket._pull,
		"ignored": ignored,
	}


# Between ticks a moving body's node is a tick behind the physics server, and so behind the cables.
static func save_motion(rigid: Node) -> Dictionary:
	if rigid.get(&"freeze") or not rigid.can_process():
		return {
			"global_transform": rigid.get(&"global_transform"),
			"velocity": rigid.get(&"linear_velocity"),
			"spin": rigid.get(&"angular_velocity"),
		}
	rigid.call(&"force_update_transform")
	var body: RID = rigid.call(&"get_rid")
	# The two servers number these states alike.
	var read: Callable = (
		PhysicsServer2D.body_get_state if rigid is RigidBody2D else PhysicsServer3D.body_get_state
	)
	return {
		"global_transform": read.call(body, PhysicsServer3D.BODY_STATE_TRANSFORM),
		"velocity": read.call(body, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY),
		"spin": read.call(body, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY),
	}


# The old handles mean nothing in the restored solver, and must not be used to remove anything.
static func _forget_handles(world: BightWorld) -> void:
	for cable: BightCable in world._cables.values():
		cable._handle = 0
	world._cables.clear()
	world._fresh_cables.clear()
	for node: Node3D in world._members.values():
		if node is BightFixture:
			(node as BightFixture)._forget_handles()


static func _restore_pieces(world: BightWorld, cables: Dictionary) -> void:
	var nodes := _by_key(world)
	for key in nodes:
		var cable := nodes[key] as BightCable
		if cable != null and Pieces.is_piece(cable) and not cables.has(key):
			var shown := Pieces.shown(cable)
			shown.get_parent().remove_child(shown)
			shown.queue_free()
	for key: String in cables:
		var origin := nodes.get(cables[key]["origin"]) as BightCable
		if origin != null and not nodes.has(key):
			Pieces.spawn(origin, key.get_file())


static func _restore_cables(
	world: BightWorld, nodes: Dictionary[String, Node3D], cables: Dictionary
) -> void:
	for key: String in cables:
		if nodes.get(key) is not BightCable:
			world._solver.remove(cables[key]["handle"])
	for key in nodes:
		var cable := nodes[key] as BightCable
		if cable != null and cables.has(key):
			cable._adopt(cables[key]["handle"], cables[key]["first_mark"])
			cable._laid_as = cables[key]["laid_as"]
			cable._frost = (cables[key] as Dictionary).get("frost", [])
			cable._refresh()
		elif cable != null:
			cable.reset()


static func _restore_solids(world: BightWorld, solids: Dictionary) -> void:
	for key: String in solids:
		var node := _node_at(key)
		var saved: Dictionary = solids[key]
		if not world._space.is_body(node) or not world._solids.restore(node, saved):
			for collider: int in saved["colliders"]:
				world._solver.remove(collider)
			world._solver.remove(saved["body"])


static func _restore_motions(world: BightWorld, motions: Dictionary, solids: Dictionary) -> void:
	for key: String in motions:
		var rigid := _node_at(key)
		var saved: Dictionary = motions[key]
		if world._space.is_rigid(rigid) and saved.has("velocity"):
			restore_motion(rigid, saved)
			# It is now where the solver has it, and so must not count as teleported.
			if solids.has(key):
				solids[key]["global_transform"] = world._space.node_transform(rigid)


static func restore_motion(rigid: Node, saved: Dictionary) -> void:
	rigid.set(&"global_transform", saved["global_transform"])
	rigid.call(&"force_update_transform")
	rigid.set(&"linear_velocity", saved["velocity"])
	rigid.set(&"angular_velocity", saved["spin"])
	rigid.set(&"sleeping", false)
	rigid.reset_physics_interpolation()


static func _restore_fixtures(
	world: BightWorld, nodes: Dictionary[String, Node3D], fixtures: Dictionary
) -> void:
	for key: String in fixtures:
		var saved: Dictionary = fixtures[key]
		var fixture := nodes.get(key) as BightFixture
		if fixture == null:
			_remove_hold(world, saved)
			continue

		fixture._move_to(nodes.get(saved["cable"]) as BightCable)
		fixture._place = saved["place"]
		fixture._along = saved["along"]
		fixture._restore(saved["own"])

		var solid := world._solids.above(fixture)
		var is_on_same_body: bool = saved["body"] == (0 if solid == null else solid.body)
		if fixture.cable != null and is_on_same_body and world._solver.contains(saved["handle"]):
			fixture._adopt(saved["handle"])
		else:
			_remove_hold(world, saved)
			fixture._loosen()


static func _remove_hold(world: BightWorld, saved: Dictionary) -> void:
	for handle: int in [saved["handle"]] + (saved["own"] as Dictionary).get("parts", []):
		world._solver.remove(handle)


static func _restore_sockets(nodes: Dictionary[String, Node3D], sockets: Dictionary) -> void:
	for node: Node3D in nodes.values():
		var socket := node as BightSocket
		if socket != null and not sockets.has(key_of(socket)):
			socket._let_go()
		elif node is BightPlug:
			(node as BightPlug)._claimant = null
			(node as BightPlug)._socket = null

	for key: String in sockets:
		var socket := nodes.get(key) as BightSocket
		if socket == null:
			continue
		var plug := nodes.get(sockets[key]["plug"]) as BightPlug
		socket._plug = null
		socket._pull = sockets[key]["pull"]
		socket._is_seated = plug != null and sockets[key]["seated"]
		if plug != null:
			socket._claim(plug)
			plug._socket = socket if socket._is_seated else null

		socket._ignored.clear()
		for ignored: String in sockets[key]["ignored"]:
			if nodes.has(ignored):
				socket._ignored.append(nodes[ignored].get_instance_id())
