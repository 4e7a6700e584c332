#pragma once

#include "snapshot/fields.h"

namespace bight {

/// Checks a state that has just been read, and works out all that a snapshot leaves out. Throws
/// `Error` if its parts do not fit together.
void revive(State& state, const std::vector<StoredIsland>& islands);

} // namespace bight
