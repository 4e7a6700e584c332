class_name Catalogue
## The levels, in order. An id names a script in res://levels, and a result in the saved progress.

const IDS: Array[String] = [
	"first_light",
	"long_way",
	"staples",
	"clasps",
	"ledge",
	"plait",
	"pile",
	"maypole",
	"knot",
	"hawser",
	"counterweight",
	"loom",
	"long_haul",
	"last_light",
]


static func make(index: int) -> Level:
	return (load("res://levels/%s.gd" % IDS[index]) as GDScript).new()
