// Keeping an island's contacts between cables up to date.
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Makes sure that the watched pairs cover the substep as far as the iterate.
void watch_pairs(Workspace& work);

/// Finds new contacts at the iterate, and guards and linearises them all. Returns the worst error
/// of the contact law.
double detect_pairs(Workspace& work);

/// Hands the contacts that ended a substep open back to the watch.
void drop_open_pairs(Workspace& work);

/// Replaces the crossings of planar cables with those at the start of the substep.
void renew_crossings(Workspace& work);

} // namespace bight
