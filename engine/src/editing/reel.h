// Cable paid out and wound in. During a step only rest lengths change; points come and go after it.
#pragma once

#include "islands/state.h"

namespace bight {

/// Shares what a cable is to reel in the step among the segments at its ends.
void plan_feeds(State& state, Slot slot);

/// Takes the rest lengths from a step that got so far, and keeps what is fixed to the cable in its
/// place. Returns whether the cable needs `remesh`.
bool take_rest_lengths(State& state, Slot slot, double reached, double seconds);

} // namespace bight
