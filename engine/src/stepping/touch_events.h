#pragma once

#include "islands/state.h"

namespace bight {

/// Reports what an island's cables began to touch in the step. A contact that opens for a moment
/// and closes again is no new touch.
void report_touches(State& state, const Island& island, double seconds);

} // namespace bight
