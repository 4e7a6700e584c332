// Chooses how the speed of a cable's pins and winches changes within a step; see model/trend.h.
#pragma once

#include "islands/state.h"

namespace bight {

/// Call it once the solids have been prepared, and the cable's feeds planned.
void plan_ramps(State& state, Slot slot, double seconds);

} // namespace bight
