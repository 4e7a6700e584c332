#pragma once

#include "model/state.h"

namespace bight {

/// Where on its own cable a touch is.
double along_of(const State& state, const Touch& touch);

/// A touch between two cables, with the other as its own.
Touch from_other_side(Touch touch);

/// Reports what an island's cables began to touch in the step. A contact that opens for a moment
/// and closes again is no new touch.
void report_touches(State& state, const Island& island, double seconds);

} // namespace bight
