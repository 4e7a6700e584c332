extends CharacterBody2D
# Walks, jumps, and climbs and swings on a vine.

# In pixels and seconds.
const SPEED := 220.0
const JUMP := 420.0
const CLIMB := 120.0
const PUMP := 300.0
const REACH := 40.0
const VINE_LAYER := 1
const ABYSS := 800.0

@onready var _hands: BightSlider2D = $Hands
@onready var _home := position


func _physics_process(delta: float) -> void:
	var way := Input.get_axis(&"ui_left", &"ui_right")
	if _hands.is_holding() and not is_on_floor():
		velocity.x += way * PUMP * delta
	elif is_on_floor() or way != 0.0:
		velocity.x = way * SPEED
	if not is_on_floor():
		velocity += get_gravity() * delta

	if Input.is_action_just_pressed(&"ui_accept") and (is_on_floor() or _hands.is_holding()):
		_hands.release()
		velocity.y = -JUMP
	elif Input.is_action_pressed(&"ui_up") and not _hands.is_holding():
		var near := BightWorld2D.of(self).pick(_hands.global_position, REACH, VINE_LAYER)
		if near != null:
			_hands.hold(near.cable, near.along)
	_hands.motor_speed = CLIMB * Input.get_axis(&"ui_up", &"ui_down")

	move_and_slide()
	if position.y > ABYSS:
		position = _home
		velocity = Vector2.ZERO
