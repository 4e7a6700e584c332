class_name Hoist
## A fence across the deck at x = 0, with a gate that is too heavy to lift by hand, and its tackle.

## kg. The hand lifts about 50.
const GATE_MASS := 75.0
## Where the gate's rope is tied while it is shut, and the height of the sheaves that it runs over.
const EYE := Vector3(0, 1.62, 0)
const SHEAVE_HEIGHT := 4.2
const SHEAVE_RADIUS := 0.2

const _GAP := 2.0


## Builds the fence, [param width] metres long, and returns the gate.
static func fence(parent: Node3D, width: float) -> RigidBody3D:
	for side: float in [-1.0, 1.0]:
		Fences.run(parent, 0.0, side * (_GAP / 2.0 + 0.05), side * width / 2.0)
		var foot := Vector3(0, 0, side * (_GAP / 2.0 + 0.2))
		Props.bar(parent, foot, foot + Vector3.UP * (SHEAVE_HEIGHT + 0.5), 0.13, Paints.oxide)
	var lintel := Vector3(0, SHEAVE_HEIGHT + 0.5, 0)
	Forms.box(parent, lintel, Vector3(0.3, 0.24, _GAP + 0.8), Paints.oxide)
	var transom := Vector3(0.25, (Fences.HEIGHT + 1.55) / 2.0, 0)
	var transom_size := Vector2(_GAP + 0.3, Fences.HEIGHT - 1.55)
	Fences.grille(Props.body(parent, Props.SMOOTH, "the fence"), transom, transom_size, Paints.iron)

	var gate := load_of(parent, "Gate", Vector3(0, 0.75, 0), GATE_MASS)
	gate.axis_lock_linear_x = true
	Fences.grille(gate, Vector3.ZERO, Vector2(_GAP, 1.5), Paints.hazard)
	return gate


## A body that slides in the plane z = 0 without turning.
static func load_of(parent: Node3D, title: String, at: Vector3, mass: float) -> RigidBody3D:
	var solid := RigidBody3D.new()
	solid.name = title
	solid.position = at
	solid.mass = mass
	solid.lock_rotation = true
	solid.axis_lock_linear_z = true
	solid.linear_damp = 1.0
	Props.fit_out(solid, Props.SMOOTH, "the " + title.to_lower())
	parent.add_child(solid)
	return solid


## Hangs the gate from a rope that runs over two sheaves and comes down at [param end].
static func rig(level: Level, gate: RigidBody3D, end: Vector3) -> BightCable:
	var near := Vector3(-SHEAVE_RADIUS - 0.03, SHEAVE_HEIGHT, 0)
	var far := Vector3(end.x + SHEAVE_RADIUS + 0.03, SHEAVE_HEIGHT, 0)
	var lay := Lay.new(EYE).via(Vector3(0, SHEAVE_HEIGHT - 0.4, 0))
	for sheave: Vector3 in [near, far]:
		_add_sheave(level, sheave)
		for step in 4:
			var angle := PI / 2.0 * (step / 3.0 + (0.0 if sheave == near else 1.0))
			lay.via(sheave + Vector3(cos(angle), sin(angle), 0) * (SHEAVE_RADIUS + 0.035))
	lay.via(Vector3(end.x, SHEAVE_HEIGHT - 0.4, 0)).via(end)
	var jib := Vector3(end.x / 2.0, SHEAVE_HEIGHT + 0.5, 0)
	Forms.box(level, jib, Vector3(0.5 - end.x, 0.22, 0.24), Paints.oxide)

	var rope := level.loose("Rope", lay.points(), Cables.rope())
	var eye := BightAttachment.new()
	eye.name = "Eye"
	eye.position = EYE - gate.position
	eye.cable = rope
	gate.add_child(eye)
	Forms.ring(eye, Vector3.DOWN * 0.06, Vector3.RIGHT, 0.08, 0.025, Paints.steel)
	return rope


## A winch in the colour of circuit A, which can take in [param metres] at the end of a rope.
static func winch(level: Level, rope: BightCable, at: Vector3, metres: float) -> BightWinch:
	var made := BightWinch.new()
	made.name = "Winch"
	made.position = at
	made.place = BightFixture.Place.END
	made.max_length = rope.get_length()
	made.min_length = made.max_length - metres
	made.cable = rope
	level.add_child(made)
	var paint := Paints.surface(Paints.of(&"A"), Paints.Finish.RIBBED)
	Forms.box(made, Vector3.DOWN * 0.2, Vector3(0.6, 0.5, 0.7), paint)
	Forms.stencil(made, Vector3(0, -0.2, 0.36), "A", 0.3, Paints.INK)
	return made


static func _add_sheave(parent: Node3D, at: Vector3) -> void:
	var solid := Props.body(parent, Props.GREASED, "the sheave")
	Props.make_guide(solid)
	var axle := Vector3.BACK * 0.14
	Props.add_capsule(solid, at - axle * 2.0, at + axle * 2.0, SHEAVE_RADIUS)
	Props.add_box(solid, at + Vector3.UP * 0.45, Vector3(0.6, 0.2, 0.5))
	Forms.rod(solid, at - axle, at + axle, SHEAVE_RADIUS, Paints.steel)
	for side: float in [-1.0, 1.0]:
		Props.add_box(solid, at + axle * side * 1.3, Vector3(0.64, 0.8, 0.08))
		Forms.rod(solid, at + axle * side, at + axle * side * 1.3, 0.34, Paints.iron)
		var strap := at + axle * side * 1.4 + Vector3.UP * 0.24
		Forms.box(solid, strap, Vector3(0.14, 0.64, 0.04), Paints.oxide)
