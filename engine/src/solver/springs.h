// Pins, grips, joints and tethers. Each is a spring of no length, whose stiffness is its greatest
// force over how far it has been pulled open.
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Reads their state at the start of a step. Returns whether any is to move.
bool load_springs(Workspace& work);

/// Goes back to the state at the start of the substep.
void restart_springs(Workspace& work);

/// `first` says that the iterate is the first guess.
void assemble_springs(Workspace& work, bool first);

/// Takes their forces from the solution. Returns the worst error, as a share of what is tolerated.
double update_springs(Workspace& work);

void accept_springs(Workspace& work);

/// What is left of a joint's or tether's gap after so long.
Vec3 gap_after(Vec3 gap, double seconds);

} // namespace bight
