// Cables that have been put inside solids. A shallow overlap is eased apart by its contacts. Points
// that are deep inside, or that something rigid holds against the solid, are freed: they pass
// through it until they are clear.
#pragma once

#include "islands/state.h"

namespace bight {

/// Looks at the cables and solids that have been added or teleported since the last step. Also
/// wakes the cables that such a solid touches.
void free_overlaps(State& state);

/// Has the freed points that are clear of their solids collide with them again.
void release_freed(State& state, Slot slot);

} // namespace bight
