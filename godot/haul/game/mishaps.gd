class_name Mishaps
extends RefCounted
## Tells of what befalls the plugs that are not in the hand, which the player may not be watching.

signal happened(sound: StringName, words: String)

# m. A plug is in the water below the first height over it, and out again above the second.
const _WET := 0.25
const _DRY := 0.5
# m. A shorter fall is not worth a word.
const _LONG_FALL := 5.0

var _adrift: Array[BightPlug] = []
# The highest that each plug has been since it was let go, or -INF once its fall has been told.
var _tops: Dictionary[BightPlug, float] = {}


func watch(level: Level, hand: Hand) -> void:
	for plug in level.plugs:
		var height := plug.global_position.y - level.water_level
		if height > _DRY:
			_adrift.erase(plug)
		# A hook that has done its work may fall where it likes.
		if plug == hand.plug or plug.socket != null or plug.key == Cables.HOOK:
			_tops.erase(plug)
		elif height < _WET and plug not in _adrift:
			_adrift.append(plug)
			_tell(&"splash", "%s is in the water. Haul it out by its cable.", plug)
		elif plug not in _adrift:
			_watch_fall(plug)


## Call it when the plugs have been put somewhere else, so that this is not taken for a fall.
func forget_heights() -> void:
	_tops.clear()


func _watch_fall(plug: BightPlug) -> void:
	var height := plug.get_cable_point().y
	var top: float = _tops.get(plug, height)
	if top - height > _LONG_FALL:
		_tops[plug] = -INF
		_tell(&"buzz", "%s has fallen. Undo puts it back.", plug)
	elif top > -INF:
		_tops[plug] = maxf(top, height)


func _tell(sound: StringName, words: String, plug: BightPlug) -> void:
	happened.emit(sound, words % Trouble.sentence(Cables.name_of(plug)))
