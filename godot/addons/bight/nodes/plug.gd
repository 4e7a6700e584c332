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
var _claimant: BightSocket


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
