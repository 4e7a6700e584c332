#pragma once

#include "islands/state.h"

namespace bight {

/// Cuts a cable at a place that is not one of its ends. Returns the part beyond, or a ring itself.
Slot cut(State& state, Slot slot, double along);

} // namespace bight
