# Turns a step's events into the cables' signals.

# As bight::Event::Kind.
enum Kind { TOUCHED, BROKE, SLEPT, WOKE, LET_GO, RAN_OUT }

const Pieces := preload("pieces.gd")


# Before anything reads a slider that has come off its cable.
static func drop_sliders(world: BightWorld, events: Array) -> void:
	for event: Dictionary in events:
		if event["kind"] == Kind.RAN_OUT:
			for member: Node3D in world._members.values():
				if member is BightSlider:
					(member as BightSlider)._check_end()


# Every node is put right before any signal goes out, because a listener may do anything.
static func deliver(world: BightWorld, events: Array) -> void:
	var breaks := events.filter(func(event: Dictionary) -> bool: return event["kind"] == Kind.BROKE)
	for event: Dictionary in breaks:
		var far: int = event["other"] if event["other"] != 0 else event["cable"]
		event["other"] = far
		Pieces.part(world._cables[event["cable"]], event["along"], far)
	for event: Dictionary in breaks:
		var cable := world._cables[event["cable"]]
		Pieces.share_fixtures(cable, event["along"], world._cables[event["other"]])
	world._solver.capture()

	for event: Dictionary in events:
		var cable: BightCable = world._cables.get(event["cable"])
		if event["kind"] == Kind.TOUCHED:
			cable = world._cable_of(event["cable"])
		if cable != null:
			_announce(world, cable, event)


static func _announce(world: BightWorld, cable: BightCable, event: Dictionary) -> void:
	match event["kind"]:
		Kind.TOUCHED:
			if cable.touched.has_connections():
				cable.touched.emit(world._contact(event))
			_tell_other_cable(world, event)
		Kind.BROKE:
			cable.broke.emit(event["along"], world._cables.get(event["other"]))
		Kind.SLEPT:
			cable.slept.emit()
		Kind.WOKE:
			cable.woke.emit()
		Kind.LET_GO:
			cable.passed_through.emit(world._contact(event))


static func _tell_other_cable(world: BightWorld, event: Dictionary) -> void:
	var other := world._cable_of(event["other"])
	var is_another := other != null and other != world._cable_of(event["cable"])
	if is_another and other.touched.has_connections():
		var seen_from_other := {
			"cable": event["other"],
			"other": event["cable"],
			"along": other.get_closest_along(event["position"]),
		}
		other.touched.emit(world._contact(event.merged(seen_from_other, true)))
