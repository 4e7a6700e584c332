// Twist is kept by the clamp at the start of each span, or by the cable's `OwnTwist`. These hand it
// on when clamps come and go.
#pragma once

#include "islands/state.h"

namespace bight {

/// rad. A perfectly straight rod would have no side to buckle to, so a clamp is out by this much.
inline constexpr double clamp_flaw = 1e-4;

/// A clamp at a place, that holds the cable as it lies. `carrier` is the rotation of its body.
Clamp clamp_at(const State& state, const Place& place, Quat carrier);

/// Gives a new clamp its share of the twist that was there.
void split_twist(State& state, Slot fixture);

/// Gives the twist of a clamp that is about to go to the span before it.
void merge_twist(State& state, Slot fixture);

/// The twist that is kept by the last clamp at or before a place, or null.
Twist* twist_before(State& state, Slot slot, double along);

/// Starts faint waves in a twisted ring, which would have no side to buckle to either.
void ripple_ring(Cable& cable);

/// Gives a cable an `OwnTwist`, if it has none and needs one.
void provide_twist(State& state, Slot slot, double radians);

} // namespace bight
