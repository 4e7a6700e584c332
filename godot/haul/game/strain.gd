class_name Strain
extends RefCounted
## Watches the held cable for the places where it is caught.

# The share of the hand's strength, and the seconds without headway, that count as being stuck.
const _HARD := 0.8
const _STUCK_SECONDS := 0.35
const _CREEP := 0.25
# N. A lighter touch is not worth marking.
const _LEAST_SNAG := 120.0
const _MOST_SNAGS := 3

## Where the held cable is caught now, the hardest first. Empty unless the hand is stuck.
var snags: Array[BightContact] = []
## The hardest snag of the last time that the hand was stuck.
var last_snag: BightContact

var _stuck_for := 0.0


func watch(hand: Hand, delta: float) -> void:
	var is_straining := hand.is_holding() and hand.effort > _HARD
	if is_straining and hand.cable.get_velocity(hand.get_along()).length() < _CREEP:
		_stuck_for += delta
	elif not is_straining or not is_stuck():
		_stuck_for = 0.0

	snags.clear()
	if not is_stuck():
		return
	for snag in hand.cable.get_snags():
		if snag.force > _LEAST_SNAG and snags.size() < _MOST_SNAGS:
			snags.append(snag)
	if not snags.is_empty():
		last_snag = snags[0]


func is_stuck() -> bool:
	return _stuck_for > _STUCK_SECONDS
