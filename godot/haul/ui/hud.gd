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
	"Wheel: raise and lower   ·   At the floor, a plug goes under cables   ·   Right drag: turn",
	"WASD: carry   ·   E, Q: raise and lower   ·   Space: let go",
	"Left stick: carry   ·   Triggers: raise and lower   ·   A: let go",
]
const _CLIMBING := "Move, or hold E and Q: raise and lower   ·   Shift + move: nearer and farther"
const _LOOKING := "Drag a plug, or any part of a cable   ·   E, Q: look up and down   ·   Tab: plug"
const _FRESH_SECONDS := 2.0
# s for which trouble is still shown after it has passed, so that a bump can be read.
const _LINGERING := 1.5
# Pixels. Messages fit between the title and the buttons, where they hide little of the level.
const _BANNER_WIDTH := 440.0

## The message that is showing, or empty.
var message := ""

var _play: Play
var _count := Style.label("", 16)
var _keys := Style.label("", 15)
var _words := Style.paragraph("", 17)
var _banner := Style.panel(_words, Vector2(12, 7), 0.9)
var _trouble := ""
var _trouble_for := 0.0
var _said := ""
var _said_for := 0.0
# While more than this is left of `_said_for`, the words are fresh, and trouble does not hide them.
var _said_until_trouble := 0.0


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
	_words.custom_minimum_size.x = _BANNER_WIDTH
	_words.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	Style.pin(self, _banner, Vector2(0.5, 0))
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
	_watch_trouble(delta)
	message = _trouble
	if _said_for > (0.0 if message.is_empty() else _said_until_trouble):
		message = _said
	_words.text = message
	_banner.visible = not message.is_empty()
	_count.text = "  %s  ·  par %d" % [Style.grabs(_play.grabs), _play.level.par]

	var is_holding := _play.hand.is_holding()
	_keys.text = (_HOLDING if is_holding else _EMPTY_HANDED)[Controls.device]
	if _play.level.upright and Controls.device == Controls.Device.MOUSE:
		_keys.text = _CLIMBING if is_holding else _LOOKING


func say(words: String, seconds: float) -> void:
	_said = words
	_said_for = seconds
	_said_until_trouble = seconds - _FRESH_SECONDS


func _watch_trouble(delta: float) -> void:
	var now := Trouble.of(_play)
	_trouble_for = _trouble_for - delta if now.is_empty() else _LINGERING
	if not now.is_empty() or _trouble_for < 0.0 or not _play.hand.is_holding():
		_trouble = now
