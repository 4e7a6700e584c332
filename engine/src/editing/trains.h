// Sliders that could use up the cable between them in a step make a train: each two share one point
// between them, which goes along with them; see terms/slider_train.h. Both calls take all the
// sliders of some cables, and sort them.
#pragma once

#include "islands/state.h"

namespace bight {

/// Finds the trains for a step of so many seconds, and sets the headroom of every slider's legs.
void plan_trains(State& state, double seconds, std::span<Slot> sliders);

/// Follows the remeshing of the legs. Two sliders that it has not brought to one point between
/// them are parted again.
void couple_trains(State& state, std::span<Slot> sliders);

} // namespace bight
