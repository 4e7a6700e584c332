#pragma once

#include "islands/state.h"

namespace bight {

NearestPlace place_nearest(const State& state, Slot slot, Vec3 point);

} // namespace bight
