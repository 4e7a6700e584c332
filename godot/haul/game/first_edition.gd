class_name FirstEdition
## The levels that version 1 of the progress file was kept for, from which its stars and its open
## levels follow.

## Their pars, in their order.
const PARS: Dictionary[String, int] = {
	"first_light": 1,
	"long_way": 2,
	"staples": 4,
	"clasps": 7,
	"ledge": 1,
	"plait": 6,
	"pile": 4,
	"maypole": 4,
	"knot": 3,
	"hawser": 3,
	"counterweight": 3,
	"loom": 6,
	"long_haul": 3,
	"last_light": 9,
}
const OPEN_LEVELS := 3


static func is_star(id: String, grabs: int) -> bool:
	return grabs <= PARS.get(id, 0)


## The unsolved levels that were open to a player who had solved these.
static func open_levels(solved: Array) -> Array:
	var unsolved := PARS.keys().filter(func(id: String) -> bool: return id not in solved)
	return unsolved.slice(0, OPEN_LEVELS)
