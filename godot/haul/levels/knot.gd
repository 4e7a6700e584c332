extends Level

const MAST := Vector3(0, 0, -1.1)

const _FAT := 0.22


func _init() -> void:
	title = "Overhand"
	brief = "A real knot, drawn tight. It has to be loosened, and that takes slack."
	hint = "Lift the cable off the bitt. Then pull the front of the loop far out to the right."
	par = 3
	view_angles = Vector2(0, 55)


func _build() -> void:
	deck()
	Posts.tarred(self, MAST)
	outlet(&"A", Vector3(4.7, 0, 2.6), Vector3.LEFT).widen(_FAT)
	Posts.bitt(self, Vector3(-4, 0, -1.3))
	var lay := source(&"A", Vector3(-4.4, 0, 2.8), Vector3.FORWARD).low(-4.3, 0.6)
	lay.low(-4.24, -1.2).low(-4.16, -1.47).low(-3.9, -1.53).low(-2.2, -1.17).low(-0.8, -0.86)
	lay.overhand(MAST, 0.31).via(Vector3(0.85, 0.24, -0.78))
	var sheathed := Cables.shore()
	sheathed.friction = 0.1
	lead(&"A", lay.points(), sheathed, _FAT)
	Props.crate(self, Vector3(-2.6, 0, -3.1), 0.9)
	Props.drum(self, Vector3(5, 0, -3))
	Props.drum(self, Vector3(4.3, 0, -3.2))
