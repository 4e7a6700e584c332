extends Level


func _init() -> void:
	title = "Maypole"
	brief = "Two are wound one way, and two the other."
	hint = "The outer pair comes off first. Walk each plug round the pole, over the others."
	par = 4
	view_focus = Vector3(0, 0.7, 0.35)
	view_angles = Vector2(0, 46)


func _build() -> void:
	deck(WIDE_DECK)
	Posts.tarred(self, Vector3.ZERO, 0.28, 3.5)
	Forms.rod(self, Vector3.UP * 2.85, Vector3.UP * 3.1, 0.58, Paints.iron, 0.4)
	_wind(&"A", Vector3(4.6, 0, 3), 0.36, 1.55)
	_wind(&"B", Vector3(-4.6, 0, -3), 0.36, 1.55)
	_wind(&"C", Vector3(-4.6, 0, 3), 0.49, -1.15)
	_wind(&"D", Vector3(4.6, 0, -3), 0.49, -1.15)


func _wind(key: StringName, socket: Vector3, radius: float, turns: float) -> void:
	outlet(key, socket, -socket)
	var phase := atan2(socket.z, socket.x) / TAU
	var lay := Lay.new(socket.normalized() * radius + Vector3.UP * 2.95)
	lay.twist(Vector3.UP * 2.75, Vector3.UP * (0.5 if turns > 0.0 else 1.1), radius, turns, phase)
	var out := Vector3.RIGHT.rotated(Vector3.DOWN, TAU * (phase + turns + 0.2 * signf(turns)))
	parked_lead(key, lay, rest(out * 1.9, -out))
