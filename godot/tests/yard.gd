extends "case.gd"
# The scene of the stored sample of a version 2 state: all that version 1 had no room for.

var lead: BightCable
var plug: BightPlug
var trolley: BightSlider
var tie: BightTie
var cord: BightCable


func make_yard() -> void:
	flat_terrain(129, 129, Vector3(20, 0, 20))
	var wind := BightWind.new()
	wind.velocity = Vector3(0, 0, 1)
	add_child(wind, true)

	lead = rope([Vector3(-3, 0.05, 0), Vector3(-2, 0.05, 0)])
	plug = fix(BightPlug.new(), lead, END, self, Vector3.ZERO)
	plug.body_radius = 0.04

	var zip_line := rope([Vector3(0, 4, 0), Vector3(4, 4, 0)])
	zip_line.segment_length = 0.2
	zip_line.pin_start = true
	zip_line.pin_end = true
	var car := crate(5.0, Vector3(1, 3.5, 0))
	trolley = fix(BightSlider.new(), zip_line, START, car, Vector3.UP / 2.0)
	trolley.motor_force = 500.0

	var streamer := rope([Vector3(3.5, 4, 0), Vector3(3.5, 3.5, 0)])
	tie = fix(BightTie.new(), streamer, START, self, Vector3.ZERO)
	tie.other_along = 3.5
	tie.other_cable = zip_line

	cord = hanging(Vector3(6, 4, 0), 0.15)
	cord.material = load("res://addons/bight/materials/coiled_cord.tres")
