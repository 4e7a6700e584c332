#pragma once

#include "solver/workspace.h"

namespace bight {

/// Takes an island through one step. It changes only the island, and what its cables and bodies set
/// aside for the step in hand, so islands can be advanced side by side.
void advance(Workspace& work, Island& island);

} // namespace bight
