// Bodies in the linear system: their inertia, and their side of the contacts on their colliders.
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Where one of the island's bodies is at the start of the substep, or in the iterate.
Pose start_pose_of(Workspace& work, Slot body);
Pose pose_of(Workspace& work, Slot body);

void assemble_bodies(Workspace& work);

/// Adds to `response` what `direction` does across the contacts between cables and bodies.
void add_body_responses(Workspace& work);

/// Writes how the solution moves each solid contact's body to the contact's `moved` rows.
void measure_body_changes(Workspace& work);

} // namespace bight
