// The narrow phase against solids. It works in each solid's own frame, so that the guard sees only
// relative motion.
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Finds new contacts at the iterate, and guards and linearises them all. Returns the worst error
/// of the contact law.
double detect_solids(Workspace& work);

/// Hands the contacts that ended a substep open back to the watch.
void drop_open_solids(Workspace& work);

/// Lets a contact's part of its cable pass through the solid.
void let_go(Workspace& work, int contact);

/// Lets go of the moving solids that press too hard. Returns whether there were any.
bool let_go_of_crushers(Workspace& work);

} // namespace bight
