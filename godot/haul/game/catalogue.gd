class_name Catalogue
## The chapters and their levels, in order. An id names a script in res://levels, and a result in
## the saved progress. Each chapter is set in the place of the same number.

const CHAPTERS: Array[String] = [
	"The quay", "The ropewalk", "The dry dock", "The power house", "The fairway", "The lighthouse"
]
const QUAY: Array[String] = [
	"first_light", "long_way", "staples", "underpass", "clasps", "plait", "loom", "pile"
]
const ROPEWALK: Array[String] = [
	"saddle", "tar", "cold_store", "needle", "maypole", "lockstitch", "hawser", "knot"
]
const DRY_DOCK: Array[String] = ["ledge", "gangway", "roller", "counterweight", "tackle"]
const POWER_HOUSE: Array[String] = [
	"shutter", "kink", "trip_line", "dead_man", "lift", "last_light"
]
const FAIRWAY: Array[String] = ["downstream", "crane", "gale", "zip_line", "bridge"]
const LIGHTHOUSE: Array[String] = ["hatches", "peg", "horn", "long_haul"]

const BY_CHAPTER: Array[Array] = [QUAY, ROPEWALK, DRY_DOCK, POWER_HOUSE, FAIRWAY, LIGHTHOUSE]
const AFTER_THE_QUAY := ROPEWALK + DRY_DOCK + POWER_HOUSE + FAIRWAY + LIGHTHOUSE
const IDS: Array[String] = QUAY + AFTER_THE_QUAY


static func make(index: int) -> Level:
	var level: Level = (load("res://levels/%s.gd" % IDS[index]) as GDScript).new()
	level.place = chapter_of(index) as Places.Place
	return level


static func chapter_of(index: int) -> int:
	return BY_CHAPTER.find_custom(func(ids: Array) -> bool: return IDS[index] in ids)
