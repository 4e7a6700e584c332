// The part that colliders and bodies take in a step, outside any island.
#pragma once

#include "islands/state.h"

namespace bight {

/// Works out where they will go, and wakes the cables that are in their way.
void prepare_solids(State& state, double seconds);

/// Brings them to the end of the step, but for the bodies of awake islands.
void finish_solids(State& state, double seconds);

/// Has a collider that is on no body stand still in a pose.
void place(Collider& collider, const Pose& pose);

/// Before a collider that is on no body first moves.
void make_mobile(State& state, Slot slot);

} // namespace bight
