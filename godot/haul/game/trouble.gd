class_name Trouble
## Puts what is wrong into words.

# By Controls.Device.
const _FIND_KEYS: Array[String] = ["F", "F", "X"]
# By Hand.Way.
const _ADVICE: Array[String] = ["", " Go lower to pass under.", " Go higher to pass over."]


## What keeps the player from going on just now, or nothing.
static func of(play: Play) -> String:
	var hand := play.hand
	var dark := play.level.gone_dark()
	if dark != null:
		return "%s has gone dark, and had to stay lit. Undo." % sentence(dark.serves)
	if not hand.is_holding():
		return ""
	if not hand.feeler.blocker().is_empty():
		return "%s is in the way.%s" % [sentence(hand.feeler.blocker()), _ADVICE[hand.way_past]]
	if play.strain.is_stuck() and not play.plugging.is_there():
		return _of_strain(play.strain, hand, play.controls.is_glancing())
	if hand.is_at_limit():
		return "You cannot reach any farther."
	return "Every lamp is lit. Let go." if play.level.is_all_live() else ""


## Why a plug did not go into a socket.
static func of_miss(hand: Hand, jack: Jack) -> String:
	var gap := maxf(hand.get_cable_point().distance_to(jack.global_position), 0.1)
	return "It is %.1f m short. You still hold it: let go again to drop it." % gap


static func of_misfit(plug: BightPlug, jack: Jack) -> String:
	return "Wrong socket: it takes %s, not %s." % [jack.wants(), Cables.name_of(plug)]


static func sentence(words: String) -> String:
	return words.left(1).to_upper() + words.substr(1)


static func _of_strain(strain: Strain, hand: Hand, is_glancing: bool) -> String:
	if strain.jammed != null:
		return "%s is jammed." % sentence(Cables.name_of(strain.jammed))
	# Snags beyond the hand are beside the point while it is pulling against the generator.
	var is_taut := hand.cable.pin_start and hand.cable.get_tension(0.0) > Hand.STRENGTH / 2.0
	var is_beyond := func(each: BightContact) -> bool: return each.along > hand.get_along()
	if is_taut and strain.snags.all(is_beyond):
		return "The cable is at its full length."
	if strain.snags.is_empty():
		return "It is too heavy."
	var snag := strain.snags[0]
	var below := hand.get_cable_point().y - snag.position.y
	if below > Strain.FAR:
		var key := _FIND_KEYS[Controls.device]
		var deed := "go back" if is_glancing else "look"
		return "Snagged %d m below. Press %s to %s." % [roundi(below), key, deed]
	if snag.other == hand.cable:
		return "Caught on itself."
	return "Caught on %s." % Props.name_of(snag.other)
