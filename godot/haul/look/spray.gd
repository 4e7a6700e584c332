class_name Spray
extends CPUParticles3D
## Streaks that blow across a level, and show its wind.


func _init(wind: Vector3) -> void:
	var streak := BoxMesh.new()
	streak.size = Vector3(0.015, 1.4, 0.015)
	streak.material = Paints.unlit(Color(Paints.CHALK, 0.35))
	mesh = streak
	cast_shadow = SHADOW_CASTING_SETTING_OFF
	amount = 50
	preprocess = lifetime
	position = Vector3.UP - wind / 2.0
	emission_shape = EMISSION_SHAPE_BOX
	emission_box_extents = Vector3(8, 1, 2)
	particle_flag_align_y = true
	direction = wind.normalized()
	spread = 2.0
	gravity = Vector3.ZERO
	initial_velocity_min = wind.length()
	initial_velocity_max = wind.length()
