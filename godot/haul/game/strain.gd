class_name Strain
extends RefCounted
## Watches the held cable for the places where it is caught.

## m. A snag that is farther than this below the hand is likely to be out of sight.
const FAR := 4.0

# Being stuck is using this share of the hand's strength for these seconds, within these metres.
const _HARD := 0.8
const _STUCK_SECONDS := 0.35
const _HEADWAY := 0.2
# N. A lighter touch is not worth marking.
const _LEAST_SNAG := 120.0
const _MOST_SNAGS := 3

## Where the held cable is caught now, the hardest first. Empty unless the hand is stuck.
var snags: Array[BightContact] = []
## The held cable's plug, if that is what is stuck, in something too narrow for it.
var jammed: BightPlug
## The hardest snag of the last time that the hand was stuck. One that was far below gives way only
## to another such, so that hanging the cable over a peg does not lose it.
var last_snag: BightContact

var _stuck_for := 0.0
var _stuck_at := Vector3.ZERO
var _was_far := false


func watch(hand: Hand, plugs: Array[BightPlug], delta: float) -> void:
	var is_straining := hand.is_holding() and hand.effort > _HARD
	var here := hand.get_cable_point()
	var has_moved := here.distance_to(_stuck_at) > (1.0 if is_stuck() else _HEADWAY)
	_stuck_for += delta
	if not is_straining or has_moved:
		_stuck_for = 0.0
		_stuck_at = here

	snags.clear()
	jammed = null
	if not is_stuck():
		return
	for plug in plugs:
		var is_loose := plug.cable == hand.cable and plug != hand.plug and plug.socket == null
		var neck := absf(plug.get_along() - 2.0 * Cables.PLUG_LENGTH)
		if is_loose and plug.cable.get_tension(neck) > _LEAST_SNAG:
			jammed = plug
	for snag in hand.cable.get_snags():
		var is_caught := snag.force > _LEAST_SNAG and not Props.is_guide(snag.other)
		if is_caught and snags.size() < _MOST_SNAGS:
			snags.append(snag)
	if not snags.is_empty():
		_remember(snags[0], here.y - snags[0].position.y > FAR)


func is_stuck() -> bool:
	return _stuck_for > _STUCK_SECONDS


func _remember(snag: BightContact, is_far: bool) -> void:
	if is_far or not _was_far or last_snag == null:
		last_snag = snag
		_was_far = is_far
