#pragma once

#include "snapshot/warm_start.h"

namespace bight {

/// Checks a state that has just been read, and works out all that a snapshot leaves out. Throws
/// `Error` if its parts do not fit together.
void revive(State& state, const std::vector<StoredIsland>& islands);

/// For a state that was revived without a warm start: has the solver start from the physical state
/// alone, with everything awake.
void start_cold(State& state);

} // namespace bight
