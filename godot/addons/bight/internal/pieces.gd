# The nodes for the parts of a cable that has been cut or has broken.

const ORIGIN := &"_bight_origin"
const INHERITED: Array[StringName] = [
	&"transform",
	&"visible",
	&"material",
	&"segment_length",
	&"gravity_scale",
	&"priority",
	&"collision_layer",
	&"collision_mask",
	&"color",
	&"glow",
	&"tension_glow",
	&"tension_color",
	&"cast_shadow",
	&"render_layers",
]


# Gives the node for `far`, which the solver has just parted from `cable` at `along`.
static func part(cable: BightCable, along: float, far: int) -> BightCable:
	var world := cable._world
	var mark := world._solver.first_mark(cable._handle)
	world._fresh_cables.erase(cable.get_instance_id())
	if far == cable._handle:
		cable._show(mark + along)
		return cable

	cable._show(mark)
	var piece := spawn(cable, "")
	var points := piece.global_transform.affine_inverse() * world._solver.points(far)
	if piece._face != null:
		piece._face.set_points(Array(points).map(piece._face._to_pixels))
	else:
		piece.set_points(points)
	piece._adopt(far, mark + along)
	return piece


# A sibling of `like` that looks and behaves like it, and is not laid yet.
static func spawn(like: BightCable, piece_name: String) -> BightCable:
	var piece: BightCable
	if like._face != null:
		piece = like._face._twin()._inner
	else:
		piece = BightCable.new()
		for property in INHERITED:
			piece.set(property, like.get(property))

	var origin := origin_of(like) if origin_of(like) != null else like
	piece.set_meta(ORIGIN, origin.get_instance_id())
	if piece_name.is_empty():
		piece_name = "%sPiece" % shown(origin).name.lstrip("@")
	shown(piece).name = piece_name
	shown(like).get_parent().add_child(shown(piece), true)
	return piece


# The node that the game knows: the 2D node that a hidden one works for, or else the node itself.
static func shown(node: Node) -> Node:
	var face: Node = node.get(&"_face") if node is BightCable or node is BightFixture else null
	return node if face == null else face


static func is_piece(cable: BightCable) -> bool:
	return cable.has_meta(ORIGIN)


# The cable that a piece was first part of, if that is still in the tree.
static func origin_of(cable: BightCable) -> BightCable:
	var origin := instance_from_id(cable.get_meta(ORIGIN, 0)) as BightCable
	return origin if origin != null and origin.is_inside_tree() else null


static func share_fixtures(cable: BightCable, along: float, far_part: BightCable) -> void:
	var world := cable._world
	for fixture: BightFixture in cable._fixtures.duplicate():
		if fixture._handle != 0:
			fixture._move_to(world._cables[world._solver.cable_of(fixture._handle)])
			if far_part == cable:
				fixture._place = BightFixture.Place.ALONG
		elif fixture.place == BightFixture.Place.END:
			fixture._move_to(far_part)
		elif fixture.place == BightFixture.Place.ALONG and fixture.along > along:
			fixture._move_to(far_part)
			fixture._along -= along
