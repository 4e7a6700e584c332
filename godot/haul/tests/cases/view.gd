extends "../case.gd"
# What the camera shows.

const LEVELS := Catalogue.IDS
# The picture, less the words along its top and its bottom.
const CLEAR := Rect2(20, 85, 1240, 590)


func test_hides_no_plug_or_socket(id: String) -> void:
	await begin(id)
	var level := game.play.level
	for thing: Node3D in level.plugs + level.sockets:
		var is_up_the_shaft := level.upright and thing is Outlet
		check(is_up_the_shaft or CLEAR.has_point(_seen(thing)), "%s is in the clear" % thing.name)
	for socket in level.sockets:
		if socket is Outlet and not level.upright:
			var mark := game.camera.unproject_position((socket as Outlet).lamp())
			check(CLEAR.has_point(mark + Vector2.UP * Target.TAG), "its mark at %s is too" % mark)
	for tagged in level.plugs:
		var tag := _seen(tagged) + Target.tag_of(tagged, game.camera, level)
		for other in level.plugs:
			check(tag.distance_to(_seen(other)) > 20.0, "%s's letter is on no plug" % tagged.key)


func test_the_wheel_zooms_towards_the_pointer() -> void:
	await begin("knot")
	var pointer := _seen(plug("A"))
	devices.point_at(pointer)
	for _notch in 7:
		devices.click(MOUSE_BUTTON_WHEEL_UP)
	await player.wait(1.0)
	check(game.camera.distance < 7.0, "it has zoomed in")
	check(_seen(plug("A")).distance_to(pointer) < 25.0, "and the plug is still under the pointer")


func _seen(thing: Node3D) -> Vector2:
	return game.camera.unproject_position(thing.global_position)
