extends "../case.gd"
# What the first view of a level shows.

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


func _seen(thing: Node3D) -> Vector2:
	return game.camera.unproject_position(thing.global_position)
