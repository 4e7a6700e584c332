class_name Plugging
extends RefCounted
## Which socket the held plug is over, as the player sees it, and the last step into that socket.

## The plug could not be brought to its socket, and is still in the hand.
signal failed(jack: Jack)

# m. A plug is over a socket if it looks this near to it, and is at most so far before or behind.
const _LOOKS_NEAR := 0.55
const _DEPTH := 3.4
# m. It must look nearer to the socket that it came out of, so that it can be put down beside that.
const _LOOKS_BACK_IN := 0.3
# The last step is given up when it has gained less than these metres in these seconds.
const _HEADWAY := 0.03
const _PATIENCE := 0.6

## The empty socket that the plug is over, whether or not it fits.
var over: Jack

var _hand: Hand
var _level: Level
var _camera: Camera3D
# The socket that the plug did not reach, for as long as it stays over that.
var _missed: Jack
var _least_gap := INF
var _idle_for := 0.0


func _init(hand: Hand, level: Level, camera: Camera3D) -> void:
	_hand = hand
	_level = level
	_camera = camera


func watch(is_stuck: bool, delta: float) -> void:
	if _hand.bound_for != null:
		_arrive(delta)
		return
	over = null if _hand.plug == null else _jack_at(_hand.get_cable_point())
	if over == null and _hand.plug != null and not is_stuck:
		over = _jack_at(_hand.aim)
	if over != _missed:
		_missed = null


## Whether letting go now would send the plug into a socket.
func is_ready() -> bool:
	return _hand.plug != null and over != null and over != _missed and over.takes(_hand.plug)


## Whether it is also so near that no strain on its cable matters any more.
func is_there() -> bool:
	var held := _hand.get_cable_point()
	return is_ready() and held.distance_to(over.global_position) < Jack.OPEN_REACH


func begin() -> void:
	_hand.bound_for = over
	_least_gap = INF


func _arrive(delta: float) -> void:
	var jack := _hand.bound_for
	var gap := _hand.get_cable_point().distance_to(jack.global_position)
	if gap < Jack.OPEN_REACH:
		jack.open()
	_idle_for += delta
	if gap < _least_gap - _HEADWAY:
		_least_gap = gap
		_idle_for = 0.0
	if _idle_for > _PATIENCE:
		jack.unplug()
		_missed = jack
		_hand.bound_for = null
		failed.emit(jack)


func _jack_at(point: Vector3) -> Jack:
	var sight := _camera.global_position.direction_to(point)
	var nearest: Jack = null
	var least := INF
	for jack in _level.sockets:
		if jack.get_plug() != null or not _hand.can_reach(jack.global_position):
			continue
		var near := _LOOKS_BACK_IN if jack == _hand.came_from else _LOOKS_NEAR
		for part in jack.parts():
			var seen := (part - point).slide(sight).length()
			# One that fits wins over one that does not.
			var rank := seen + (0.0 if jack.takes(_hand.plug) else _LOOKS_NEAR)
			if seen < near and part.distance_to(point) < _DEPTH and rank < least:
				least = rank
				nearest = jack
	return nearest
