// What wind, regions and pushes need before and after a step.
#pragma once

#include "islands/state.h"

namespace bight {

/// Wakes the cables that feel the air, and keeps them awake for a while.
void stir_in_air(State& state);

/// The same for those that a region may act on.
void stir_in_region(State& state, const Region& region);

/// No cable sleeps in gusts, since the next one might move it.
void stir_in_gusts(State& state);

void drift_gusts(State& state, double seconds);

/// Removes the pushes on a cable that the host has not renewed.
void drop_spent_pushes(State& state, Slot slot);

} // namespace bight
