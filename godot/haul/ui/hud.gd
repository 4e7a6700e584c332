class_name Hud
extends Control
## The words round a level: its name, the count of grabs, messages, and what to press.

signal asked(action: StringName)

# By Controls.Device.
const _EMPTY_HANDED: Array[String] = [
	"Drag a plug, or any part of a cable   ·   Right drag: turn   ·   Wheel: zoom",
	"WASD: point   ·   Tab: next plug   ·   Space: grab   ·   Arrows: turn   ·   U: undo",
	"Left stick: point   ·   RB: next plug   ·   A: grab   ·   B: undo   ·   Y: hint",
]
const _HOLDING: Array[String] = [
	"Wheel: raise and lower   ·   Right drag: turn",
	"WASD: carry   ·   E, Q: raise and lower   ·   Space: let go",
	"Left stick: carry   ·   Triggers: raise and lower   ·   A: let go",
]
const _CLIMBING := "Move, or hold E and Q: raise and lower   ·   Shift + move: nearer and farther"
const _FIND_KEYS: Array[String] = ["F", "F", "X"]
# m. A snag farther above or below than this is worth saying so.
const _FAR := 4.0

## The message that is showing, or empty.
var message := ""

var _play: Play
var _count := Style.label("", 16)
var _keys := Style.label("", 15)
var _words := Style.label("", 19)
var _banner := Style.panel(_words, Vector2(18, 9), 0.9)
var _said := ""
var _said_for := 0.0


func _init(play: Play, camera: OrbitCamera, index: int) -> void:
	_play = play
	Style.cover(self)
	add_child(Marks.new(play, camera))

	var card := HBoxContainer.new()
	card.mouse_filter = MOUSE_FILTER_IGNORE
	card.add_child(Style.heading("%d  %s" % [index + 1, play.level.title], 18, Paints.SIGNAL))
	card.add_child(_count)
	Style.pin(self, Style.panel(card), Vector2.ZERO)

	var tools := HBoxContainer.new()
	for action: StringName in [&"undo", &"restart", &"hint", &"pause"]:
		var button := Style.button(action.capitalize(), asked.emit.bind(action))
		button.focus_mode = FOCUS_NONE
		tools.add_child(button)
	Style.pin(self, tools, Vector2.RIGHT)
	Style.pin(self, Style.panel(_keys, Vector2(12, 4), 0.6), Vector2(0.5, 1), Vector2(0, 8))
	Style.pin(self, _banner, Vector2(0.5, 1), Vector2(0, 44))
	say(play.level.brief, 9.0)


func _ready() -> void:
	var curtain := ColorRect.new()
	curtain.color = Paints.INK
	Style.cover(curtain)
	add_child(curtain)
	var opening := curtain.create_tween()
	opening.tween_property(curtain, "color:a", 0.0, 0.6)
	opening.tween_callback(curtain.queue_free)


func _process(delta: float) -> void:
	_said_for -= delta
	message = _trouble()
	if message.is_empty() and _said_for > 0.0:
		message = _said
	_words.text = message
	_banner.visible = not message.is_empty()
	_count.text = "  %s  ·  par %d" % [Style.grabs(_play.grabs), _play.level.par]

	var is_holding := _play.hand.is_holding()
	_keys.text = (_HOLDING if is_holding else _EMPTY_HANDED)[Controls.device]
	if _play.level.upright and Controls.device == Controls.Device.MOUSE:
		_keys.text = _CLIMBING if is_holding else _keys.text + "   ·   E, Q: look up and down"


func say(words: String, seconds: float) -> void:
	_said = words
	_said_for = seconds


func _trouble() -> String:
	var hand := _play.hand
	if hand.is_holding() and _play.level.is_all_live():
		return "Every lamp is lit. Let go."
	if not _play.strain.is_stuck():
		return _play.level.dead_end()
	if _play.strain.snags.is_empty():
		return "It will not come any farther."
	var snag := _play.strain.snags[0]
	var below := hand.get_cable_point().y - snag.position.y
	if below > _FAR:
		var key := _FIND_KEYS[Controls.device]
		return "Snagged %d m below. Press %s to look." % [roundi(below), key]
	if snag.other is BightCable and Paints.CIRCUITS.has(snag.other.name):
		var other := "itself" if snag.other == hand.cable else "cable %s" % snag.other.name
		return "Caught on %s." % other
	return "Caught where it is marked."
