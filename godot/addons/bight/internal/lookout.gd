@tool
extends RefCounted
# Asks the physics server what is in each cable's cover, the space round it that the extension's
# covers.h describes: at once when the cover moves, and otherwise in turns.

const Scenery := preload("scenery.gd")
const Solids := preload("solids.gd")
const Space := preload("space.gd")

# Cables whose turn it is in one tick.
const TURNS := 8
# One look in so many is for one-sided faces too, which costs several times as much.
const THOROUGH := 17
# Freed bodies are not heard of, so past this many the sweep starts afresh.
const MOST_PASSED := 16_384
# m below the cables that the sweep reaches. A terrain that it hits is passed over from then on,
# while one that it misses has all of its triangles tested in every tick.
const SWEEP_DEPTH := 1000.0

var _solver: BightSolver
var _space: Space
var _solids: Solids
var _scenery: Scenery
# By the cable's handle.
var _covers: Dictionary[int, AABB] = {}
# The cables whose covers have moved, or that only a thorough look finds everything for.
var _wary: Dictionary[int, bool] = {}
var _looks := 0
var _waiting: Array[int] = []
var _all_covers := AABB()
var _passed: Array[RID] = []


func _init(solver: BightSolver, space: Space, solids: Solids) -> void:
	_solver = solver
	_space = space
	_solids = solids
	_scenery = Scenery.new(solver, space, solids.revisions)


func look(cables: Dictionary[int, BightCable], seconds: float, jump: float) -> void:
	var moved := _solver.cover(seconds, jump)
	var due: Dictionary[int, bool] = {}
	for i: int in len(moved["cables"]):
		_covers[moved["cables"][i]] = moved["bounds"][i]
		due[moved["cables"][i]] = true
		_wary[moved["cables"][i]] = true
	var has_moved := not due.is_empty()

	for _turn in mini(_covers.size(), TURNS):
		if _waiting.is_empty():
			_waiting = _covers.keys()
		due[_waiting.pop_back()] = true

	# Those that have gone come last, so that what a successor needs is not dropped first.
	var gone: Array[int] = []
	for cable in due:
		if cables.has(cable):
			_look_round(cable, cables[cable].collision_mask)
		else:
			gone.append(cable)
	for cable in gone:
		_covers.erase(cable)
		_wary.erase(cable)
		_scenery.see(cable, {})

	if _covers.size() > TURNS:
		_sweep(has_moved)


# Where and when it is to look, for a frame.
func save() -> Array:
	return [_covers.duplicate(), _wary.duplicate(), _waiting.duplicate(), _looks, _all_covers]


func restore(saved: Array) -> void:
	_covers.assign(saved[0])
	_wary.assign(saved[1])
	_waiting.assign(saved[2])
	_looks = saved[3]
	_all_covers = saved[4]


func _look_round(cable: int, mask: int) -> void:
	var found := _space.bodies_in(_covers[cable], mask, _solids.bodies.duplicate())
	_looks += 1
	if _wary.erase(cable) or _looks % THOROUGH == 0:
		if _space.add_turned_away(found, _covers[cable], mask, _solids.bodies):
			_wary[cable] = true
	var rids: Array[RID] = found.keys()
	# The server's order differs from run to run. This is the order in which they were made.
	rids.sort()

	var scenery: Dictionary[RID, Dictionary] = {}
	for rid in rids:
		var node: Node = found[rid]["node"]
		if _is_own_body(node, rid):
			_solids.meet(node)
		else:
			scenery[rid] = found[rid]
	_scenery.see(cable, scenery)


# A fast body could reach a cable before the cable's turn, so one query round all of them finds the
# bodies that are meant to move.
func _sweep(has_moved: bool) -> void:
	if has_moved:
		_all_covers = _covers.values().reduce(func(a: AABB, b: AABB) -> AABB: return a.merge(b))
		_all_covers = _all_covers.expand(_all_covers.position + Vector3.DOWN * SWEEP_DEPTH)
	if _passed.size() > MOST_PASSED:
		_passed.clear()

	var known: Array[RID] = _passed + _solids.bodies
	var found := _space.bodies_in(_all_covers, _solids.layers, known)
	var rids: Array[RID] = found.keys()
	rids.sort()
	for rid in rids:
		var node: Node = found[rid]["node"]
		if _is_own_body(node, rid) and _space.is_mover(node):
			_solids.meet(node)
		else:
			_passed.append(rid)


func _is_own_body(node: Node, rid: RID) -> bool:
	return _space.is_body(node) and node.is_inside_tree() and _space.body_of(node) == rid
