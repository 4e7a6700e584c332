@tool
@icon("../icons/plug.svg")
class_name BightPlug
extends BightWeight
## The end of a cable that fits a [BightSocket].
##
## Its origin is the cable's tip, and its body lies along +Z: give it a mesh as a child.

@warning_ignore_start("unused_signal")
## Emitted when the plug has seated.
signal plugged(socket: BightSocket)
## Emitted when the plug has left its socket.
signal unplugged(socket: BightSocket)
## Emitted when the plug comes within reach of a socket with another key.
signal refused(socket: BightSocket)
@warning_ignore_restore("unused_signal")

# N·m².
const _SHELL_STIFFNESS := 10.0
# Tied cables pass through each other near the tie. A piece of the shell that is this many times the
# two radii long is all near one, and the solver keeps track of that for this many pieces.
const _PIECE_RADII := 4.0
const _MOST_PIECES := 2

## It fits the sockets that have this key, or none.
@export var key := &"":
	set(value):
		key = value
		update_configuration_warnings()
## The length of cable inside the plug, which a socket holds straight.
@export_range(0.01, 1.0, 0.01, "or_greater", "suffix:m") var body_length := 0.15:
	set(value):
		body_length = value
		update_gizmos()
		_loosen()
## The radius of its body, which meets what its cable meets while no socket has it. At 0 only the
## cable does.
@export_range(0.0, 0.2, 0.001, "or_greater", "suffix:m") var body_radius := 0.0:
	set(value):
		body_radius = value
		_loosen()
## The socket that it is seated in, or null. Setting it seats the plug at once, whatever its key.
@export var socket: BightSocket:
	get:
		return _socket if is_instance_valid(_socket) else null
	set(value):
		if value == socket:
			return
		unplug()
		_socket = value
		_seat_if_due()

var _socket: BightSocket
# The socket that is drawing it in or holding it.
var _claimant: BightSocket:
	set(value):
		_claimant = value
		_fit_shell()
# Its body in the solver: a short, thick cable that is tied to its own at each of its points.
var _shell := 0


func _init() -> void:
	_bound.connect(_fit_shell)
	_unbinding.connect(_drop_shell)


## Takes the plug out of its socket, which leaves it alone until it has been out of reach.
func unplug() -> void:
	if _claimant != null:
		_claimant.unplug()
	_socket = null


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_WORLD:
			if not Engine.is_editor_hint():
				_world._plugs[get_instance_id()] = self
			_seat_if_due()
		NOTIFICATION_EXIT_WORLD:
			if _world != null:
				_world._plugs.erase(get_instance_id())
		NOTIFICATION_PREDELETE:
			if _claimant != null:
				_claimant._let_go()


func _validate_property(property: Dictionary) -> void:
	super(property)
	if property["name"] == "place":
		property["hint_string"] = "Start:0,End:1"


func _take(new_cable: BightCable, new_place: Place, new_along := 0.0) -> void:
	var changes := new_cable != _cable or new_place != _place
	super(new_cable, new_place, new_along)
	if changes and _claimant != null:
		var seated_in := _socket if new_cable != null else null
		_claimant._let_go()
		_socket = seated_in
	_seat_if_due()


func _seat_if_due() -> void:
	if socket != null and _claimant == null and _cable != null and is_inside_tree():
		socket._seat_at_once(self)
	if Engine.is_editor_hint():
		update_configuration_warnings()


func _span() -> float:
	return body_length


func _fit_shell() -> void:
	var is_wanted := body_radius > 0.0 and _handle != 0 and _claimant == null
	if not is_wanted or Engine.is_editor_hint():
		_drop_shell()
	elif not _world._solver.contains(_shell):
		_add_shell()


func _add_shell() -> void:
	var solver := _world._solver
	var tip := solver.along_of(_handle)
	var inward := 1.0 if _place == Place.START else -1.0
	var back := tip + inward * maxf(body_length - body_radius, body_length / 2.0)
	var ends := [solver.position(_cable._handle, tip), solver.position(_cable._handle, back)]
	var radii := body_radius + _cable._made_of().radius
	var pieces := ceili(absf(back - tip) / (_PIECE_RADII * radii))

	var shell := {"closed": false, "length": absf(back - tip), "radius": body_radius}
	shell.merge({"break_tension": INF, "bend_stiffness": _SHELL_STIFFNESS})
	shell.merge({"twist_stiffness": 0.0, "keeps_shape": false, "yield_radius": 0.0})
	shell["velocity"] = solver.velocity(_cable._handle, tip)
	if pieces > _MOST_PIECES:
		# In the spare layer it meets no cable, and so not the one that runs through it.
		pieces = 1
		shell["layer"] = BightWorld._SPARE_LAYER
		_world._uses_spare_layer = true
	shell["points"] = BightCable._Lines.divided(ends, pieces)
	_shell = solver.add_cable(shell.merged(_cable._physics()))
	for point in pieces + 1 if _shell != 0 else 0:
		var at := lerpf(tip, back, float(point) / pieces)
		solver.add_joint(_shell, absf(at - tip), _cable._handle, at)


func _drop_shell() -> void:
	if _shell != 0:
		_world._solver.remove(_shell)
	_shell = 0


func _forget_handles() -> void:
	super()
	_shell = 0


func _save() -> Dictionary:
	return {"parts": [_shell]}


func _restore(saved: Dictionary) -> void:
	_shell = saved.get("parts", [0])[0]
