#pragma once

#include "islands/state.h"

namespace bight {

/// Whether a cable could be swept between a chord and a corner, and pass through nothing.
/// The chord starts on the cable, at a point that stays. Its own segments from the first of
/// `skipped` to the second are not looked at.
bool has_clearance(const State& state, Slot slot, const Segment& chord, Vec3 corner,
                   std::array<int, 2> skipped);

} // namespace bight
