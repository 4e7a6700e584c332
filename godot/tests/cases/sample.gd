extends "../yard.gd"
# The stored sample of a version 2 state, which probes/write_state.gd wrote.


# It was saved a second after the lead was cut and the trolley's motor started.
func test_the_sample_of_version_2_opens_and_plays_on() -> void:
	make_yard()
	await tick()
	var state := FileAccess.get_file_as_bytes("res://state-2.bin")
	same(state["BightGodot".length()], 2, "its version")
	same(world.restore_state(state), OK, "the result")
	same(world.get_cables().size(), 5, "the number of cables")
	near(plug.cable.get_length(), 0.7, 1e-4, "the length that was cut off with the plug")
	near(trolley.get_along(), 1.5, 0.05, "the trolley's place")

	await run(1.0)
	near(trolley.get_along(), 2.0, 0.05, "its place a second later")
	near(plug.cable.get_point(0.65).y, 0.04, 0.004, "the height of the plug on the terrain")
	var tied_to := tie.other_cable.get_point(3.5)
	under(tie.get_cable_point().distance_to(tied_to), 0.002, "the gap at the tie")
	near(bounds(cord).size.y, 0.15, 0.02, "the height of the coiled cord")
