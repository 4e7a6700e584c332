// The last resort, for motion that the solver could not make safe. The points of an unsafe contact
// become a zone, which moves as one by their mean move, or with the solid that it is against. Zones
// grow until all is safe (Provot, Collision and self-collision handling in cloth, 1997).
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Changes the iterate to one whose path is proved clear. A moving solid that no zone can get out
/// of the way of is let go. Returns whether the iterate had to change.
bool make_safe(Workspace& work);

/// Gives all of each cable's points its mean velocity, so that coasting cannot tear it apart.
void calm_cables(Workspace& work);

} // namespace bight
