extends Level

const DROP := 5.0
const BOLLARD := Vector3(2.5, 0, 0.1)


func _init() -> void:
	title = "The ledge"
	brief = "Five metres of this cable weigh more than the socket can hold."
	hint = "Haul far past the bollard on the near side. Then walk round it, keeping the strain."
	par = 1
	water_level = -DROP - 1.2


func _build() -> void:
	Dock.build(self, DROP)
	Posts.bollard(self, BOLLARD)
	outlet(&"A", Vector3(1.7, 0, 1.1), Vector3(0.5, 0, -1)).strength = 120.0
	Dock.lay_cable(self, DROP, Vector3(Dock.EDGE, 0, 0.4))
