@warning_ignore("missing_tool")
class_name Clamp
extends Jack
## A rest for any plug.


func _init(has_stand := true) -> void:
	super()
	Forms.rod(self, Vector3.FORWARD * 0.26, Vector3.FORWARD * 0.02, 0.155, Paints.iron)
	Forms.ring(self, Vector3.FORWARD * 0.02, Vector3.BACK, 0.15, 0.025, Paints.steel)
	if not has_stand:
		return
	var stand := Props.body(self, Props.SMOOTH, "the clamp")
	Props.add_capsule(stand, Vector3(0, -0.45, -0.24), Vector3(0, 0, -0.24), 0.07)
	Forms.box(self, Vector3(0, -0.2, -0.24), Vector3(0.1, 0.5, 0.08), Paints.iron)
	Forms.box(self, Vector3(0, -0.44, -0.22), Vector3(0.3, 0.04, 0.3), Paints.iron)


func deed() -> String:
	return "clamp it"
