extends CharacterBody3D
# A third-person character that grapples, swings, climbs, rides a zip line and wears a leash.

const GRAPPLE := preload("../../materials/climbing_rope.tres")

# In metres, seconds and newtons.
const SPEED := 4.0
const JUMP := 4.5
const PUMP := 3.0
const REEL := 3.0
const CLIMB := 1.5
const GRIP := 2500.0
const REACH := 1.2
const THROW := 30.0
const ABYSS := -20.0
# Radians for each pixel of the mouse.
const LOOK := 0.003
# A rope that is nearer to the vertical than this cosine is climbed, and any other is ridden.
const STEEP := 0.7

var _grapple: BightCable

@onready var _character: BightCharacter = $Character
@onready var _hands: BightSlider = $Hands
@onready var _belt: BightAttachment = $Belt
@onready var _reel: BightWinch = $Reel
@onready var _head: Node3D = $Head
@onready var _camera: Camera3D = $Head/Camera
@onready var _home := position


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion != null and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		_head.rotation.y -= motion.relative.x * LOOK
		_head.rotation.x = clampf(_head.rotation.x - motion.relative.y * LOOK, -1.3, 1.3)
	if not event.is_pressed() or event.is_echo():
		return

	if event is InputEventMouseButton:
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
		if (event as InputEventMouseButton).button_index == MOUSE_BUTTON_LEFT:
			get_tree().physics_frame.connect(_throw, CONNECT_ONE_SHOT | CONNECT_REFERENCE_COUNTED)
	elif event is InputEventKey:
		match (event as InputEventKey).physical_keycode:
			KEY_SPACE:
				_jump()
			KEY_E:
				_take_hold()
			KEY_ESCAPE:
				Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func _physics_process(delta: float) -> void:
	var keys := Vector3(_axis(KEY_A, KEY_D), 0.0, _axis(KEY_W, KEY_S))
	var wish := keys.normalized().rotated(Vector3.UP, _head.rotation.y)
	if is_on_floor() or _character.is_on_cable():
		velocity = wish * SPEED + Vector3.UP * velocity.y
	else:
		velocity += wish * PUMP * delta
	if not is_on_floor():
		velocity += get_gravity() * delta

	_reel.speed = REEL * _axis(KEY_Q, KEY_Z)
	_hands.motor_speed = CLIMB * _axis(KEY_Q, KEY_Z)
	move_and_slide()
	if position.y < ABYSS:
		_let_go()
		position = _home
		velocity = Vector3.ZERO


func _axis(less: Key, more: Key) -> float:
	return float(Input.is_physical_key_pressed(more)) - float(Input.is_physical_key_pressed(less))


func _jump() -> void:
	if is_on_floor() or _character.is_on_cable() or _character.is_hanging():
		velocity.y = maxf(velocity.y, 0.0) + JUMP
	_let_go()


func _let_go() -> void:
	_hands.release()
	_belt.release()
	if _grapple != null:
		_grapple.queue_free()
		_grapple = null


func _throw() -> void:
	var from := _camera.global_position
	var ray := PhysicsRayQueryParameters3D.create(from, from - _camera.global_basis.z * THROW)
	ray.exclude = [get_rid()]
	var hit := get_world_3d().direct_space_state.intersect_ray(ray)
	_let_go()
	if hit.is_empty():
		return

	_grapple = BightCable.new()
	_grapple.material = GRAPPLE
	_grapple.set_points([_reel.global_position, hit["position"] + hit["normal"] * 0.03])
	_grapple.pin_end = true
	get_parent().add_child(_grapple)
	_reel.hold(_grapple, 0.0)


func _take_hold() -> void:
	_let_go()
	for cable in BightWorld.of(self).get_cables():
		var along := cable.get_closest_along(_hands.global_position)
		if cable.name == &"Leash":
			if cable.get_point(INF).distance_to(global_position) < 2.0 * REACH:
				_belt.hold(cable, INF)
				return
		elif cable.get_point(along).distance_to(_hands.global_position) < REACH:
			var way := cable.get_point(along - 0.5).direction_to(cable.get_point(along + 0.5))
			_hands.motor_force = GRIP if absf(way.y) > STEEP else 0.0
			_hands.hold(cable, along)
			return
