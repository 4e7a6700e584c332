// A ring's seam is where its points begin and end. Cable cannot run through a slider there, so the
// seam makes way; `Cable::seam` keeps the user's `along` where it was on the material.
#pragma once

#include "islands/state.h"

namespace bight {

/// Makes one of a ring's points its first. It ends the ring's island.
void move_seam(State& state, Slot slot, int point);

/// Moves a ring's seam well away from a place that is to be given a slider, and returns that
/// place's new distance from it.
double clear_seam_of(State& state, Slot slot, double along);

/// Puts the seam as near to the user's zero as it can be, if no slider or eyelet is to reach it in
/// a step of so many seconds.
void tend_seam(State& state, Slot slot, double seconds);

} // namespace bight
