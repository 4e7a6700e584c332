extends Level

const DROP := 5.5


func _init() -> void:
	title = "The roller"
	brief = "A tarred edge takes more strength than you have."
	hint = "Hold the cable clear of the edge, carry it along, and lower it between the cheeks."
	par = 1
	water_level = -DROP - 1.2


func _build() -> void:
	Dock.build(self, DROP)
	var fender := Vector3(0.3, 0.27, 4.6)
	Props.block(self, Vector3(-0.95, -0.25, -1.2), fender, Paints.tar, Props.LAGGED, "the edge")
	var axle := Vector3(-1.05, 0.05, 2.2)
	var half := Vector3.BACK * 0.75
	Props.bar(self, axle - half, axle + half, 0.22, Paints.steel, Props.GREASED, "the roller")
	for cheek: Vector3 in [axle - half, axle + half]:
		var top := cheek + Vector3.UP * 0.7
		Props.bar(self, cheek, top, 0.2, Paints.oxide, Props.GREASED, "the cheek")
	outlet(&"A", Vector3(5.4, 0, -1.2), Vector3.LEFT)
	Dock.lay_cable(self, DROP, Vector3(Dock.EDGE - 0.1, 0, -1.2))
