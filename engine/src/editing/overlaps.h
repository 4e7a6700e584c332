// Cables that have been put inside solids. A shallow overlap is eased apart by its contacts. Points
// that are deep inside, or that something rigid holds against the solid, are freed: they pass
// through it until they are clear.
//
// Cable runs along itself when it is reeled, or pulled through an eyelet. The freed stretch then
// stays with the solid, like a hole, and points are freed as they come to it.
#pragma once

#include "islands/state.h"

namespace bight {

/// Looks at the cables and solids that have been added or teleported since the last step. Also
/// wakes the cables that such a solid touches.
void free_overlaps(State& state);

/// Frees an island's cables from the meshes that they go through. A mesh pushes each point away
/// to its own side, so a segment that has an end on either cannot be solved.
void free_from_pierced_meshes(State& state, const Island& island);

/// Has the freed points that are clear of their solids collide with them again, and frees those
/// that the coming step may draw in after the others.
void review_freed(State& state, Slot slot, double seconds);

} // namespace bight
