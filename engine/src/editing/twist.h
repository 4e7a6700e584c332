// Twist is kept by the clamp at the start of each span, or by the cable's `OwnTwist`. These hand it
// on when clamps come and go.
#pragma once

#include "islands/state.h"

namespace bight {

/// A clamp at a place, that holds the cable as it lies. `carrier` is the rotation of its body.
Clamp clamp_at(const State& state, const Place& place, Quat carrier);

/// Gives a new clamp its share of the twist that was there.
void split_twist(State& state, Slot fixture);

/// Gives the twist of a clamp that is about to go to the span before it.
void merge_twist(State& state, Slot fixture);

/// Gives a cable an `OwnTwist`, if it has none and needs one.
void provide_twist(State& state, Slot slot, double radians);

} // namespace bight
