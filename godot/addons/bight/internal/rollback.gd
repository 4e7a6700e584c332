extends RefCounted
# Saves and restores a world's frames.
#
# The solver copies its own part. Which node has what in it, the cast, seldom changes, so frames
# share one description of that. While the cast is still a frame's, restoring it visits only the
# nodes that have a state of their own. Otherwise they are all matched anew, as for a saved state.

const SavedState := preload("saved_state.gd")

# The fields of a description that name a node.
const NAMING: Array[String] = ["origin", "cable", "plug"]


class Cast:
	var signature := []
	var description := {}
	# Each node's instance id, by its key in the description.
	var ids: Dictionary[String, int] = {}
	# The fixtures that have a state of their own, and the sockets, with their keys.
	var fixtures: Array[BightFixture] = []
	var fixture_keys: Array[String] = []
	var sockets: Array[BightSocket] = []
	var socket_keys: Array[String] = []
	var regions := []


var _cast := Cast.new()
var _rigid_class: String
# The instance ids of the rigid bodies, some of which may have gone.
var _rigids: Dictionary[int, bool] = {}


func _init(world: BightWorld) -> void:
	var tree := Engine.get_main_loop() as SceneTree
	_rigid_class = world._space.rigid_class()
	tree.node_added.connect(_on_node_added)
	for rigid in tree.root.find_children("*", _rigid_class, true, false):
		_on_node_added(rigid)


func save(world: BightWorld) -> BightFrame:
	if not _is_current(world, _cast):
		_cast = _describe(world)
	var frame := BightFrame.new()
	frame._solver = world._solver
	frame._number = world._solver.save_frame()
	frame._cast = _cast
	for fixture in _cast.fixtures:
		frame._owns.append(fixture._save())
	for socket in _cast.sockets:
		frame._sockets.append([socket._pull, socket._ignored.duplicate()])
	for id: int in _rigids.keys():
		var rigid := instance_from_id(id) as Node
		if rigid == null or not rigid.is_inside_tree():
			_rigids.erase(id)
		elif SavedState.is_in(world, rigid):
			frame._motions[id] = SavedState.save_motion(rigid)
	frame._fields = world._fields.save()
	frame._lookout = [] if world._lookout == null else world._lookout.save()
	return frame


func restore(world: BightWorld, frame: BightFrame) -> void:
	for id in frame._motions:
		var rigid := instance_from_id(id) as Node
		if rigid != null and rigid.is_inside_tree():
			SavedState.restore_motion(rigid, frame._motions[id])

	# The nodes come first, since what they tell the solver would wake it.
	var cast := frame._cast as Cast
	if _is_current(world, cast):
		for i in cast.fixtures.size():
			cast.fixtures[i]._restore(frame._owns[i])
		for i in cast.sockets.size():
			cast.sockets[i]._pull = frame._sockets[i][0]
			cast.sockets[i]._ignored.assign(frame._sockets[i][1])
	if not _is_current(world, cast):
		_recast(world, frame, cast)
		return

	world._solver.restore_frame(frame._number)
	world._fields.restore(frame._fields)
	if world._lookout != null:
		world._lookout.restore(frame._lookout)
	for character: BightCharacter in world._space.characters.values():
		character._forget_motion()


func _on_node_added(node: Node) -> void:
	if node.is_class(_rigid_class):
		_rigids[node.get_instance_id()] = true


static func _is_current(world: BightWorld, cast: Cast) -> bool:
	return cast.signature == _signature(world, cast)


static func _signature(world: BightWorld, cast: Cast) -> Array:
	var signature := [world._solver.edition, world._members.keys(), world._loose_fixtures.keys()]
	for socket: Variant in cast.sockets:
		if is_instance_valid(socket):
			var plug := (socket as BightSocket)._plug
			signature.append([plug, (socket as BightSocket)._is_seated])
	return signature


static func _describe(world: BightWorld) -> Cast:
	var cast := Cast.new()
	cast.description = SavedState.describe(world)
	cast.regions = world._fields.handles()
	for node: Node3D in world._members.values():
		var key := SavedState.key_of(node)
		cast.ids[key] = node.get_instance_id()
		if node is BightSocket:
			cast.sockets.append(node)
			cast.socket_keys.append(key)
		elif node is BightFixture and not (node as BightFixture)._save().is_empty():
			cast.fixtures.append(node)
			cast.fixture_keys.append(key)
	if world._solids != null:
		for solid in world._solids.all():
			cast.ids[SavedState.key_of(solid.node)] = solid.node.get_instance_id()
	cast.signature = _signature(world, cast)
	return cast


static func _recast(world: BightWorld, frame: BightFrame, cast: Cast) -> void:
	var state := cast.description.duplicate(true)
	for i in cast.fixture_keys.size():
		state["fixtures"][cast.fixture_keys[i]]["own"] = frame._owns[i]
	for i in cast.socket_keys.size():
		var socket: Dictionary = state["sockets"][cast.socket_keys[i]]
		socket["pull"] = frame._sockets[i][0]
		socket["ignored"] = (frame._sockets[i][1] as Array).map(_key_now)
	for key: String in state["solids"]:
		# A rigid body is back where it was. Any other solid is put where its node is.
		var motion: Dictionary = frame._motions.get(cast.ids[key], {})
		state["solids"][key]["global_transform"] = Transform3D().scaled(Vector3.ZERO)
		if not motion.is_empty() and is_instance_id_valid(cast.ids[key]):
			var rigid := instance_from_id(cast.ids[key]) as Node
			state["solids"][key]["global_transform"] = world._space.node_transform(rigid)
	_follow_renames(state, cast)

	world._start()
	world._solver.restore_frame(frame._number)
	state["scenery"] = world._solver.scenery_colliders() + cast.regions
	state["motions"] = {}
	world._solver.forget_nodes()
	SavedState.match_nodes(world, state)


# A key changes when its node is renamed, or when a nameless one's siblings come and go.
static func _follow_renames(state: Dictionary, cast: Cast) -> void:
	var keys: Dictionary[String, String] = {}
	var taken: Dictionary[String, bool] = {}
	for key in cast.ids:
		keys[key] = _key_now(cast.ids[key])
		taken[keys[key]] = true
	# A node that has gone gives way to one that now has its key.
	for key in cast.ids:
		if keys[key].is_empty():
			keys[key] = key + "Gone" if taken.has(key) else key

	for kind: String in ["cables", "fixtures", "sockets", "solids"]:
		var renamed := {}
		for key: String in state[kind]:
			var saved: Dictionary = state[kind][key]
			for field in NAMING:
				if saved.has(field):
					saved[field] = keys.get(saved[field], saved[field])
			renamed[keys[key]] = saved
		state[kind] = renamed


# Empty for a node that has gone.
static func _key_now(id: int) -> String:
	var node := instance_from_id(id) as Node
	return SavedState.key_of(node) if node != null and node.is_inside_tree() else ""
