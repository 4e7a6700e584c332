// Which features of solids to watch; the same scheme as kernels/broad_phase.h, with balls that are
// fixed in the world. A solid that can move has a margin, and the list is made again when it has
// used that up.
#pragma once

#include "solver/workspace.h"

namespace bight {

/// Where a collider that can move is at the start of the substep, and in the iterate.
const Placement& placement_of(Workspace& work, Slot collider);

/// Before a step: forgets the list if a solid that it does not know may come near.
void review_solid_watch(Workspace& work);

/// Makes sure that the watched features cover the substep as far as the iterate, and measures
/// `segment_strays` and `solid_drifts`.
void watch_solids(Workspace& work);

} // namespace bight
