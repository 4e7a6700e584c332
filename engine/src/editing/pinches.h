// A contact that is first found deep inside its thickness is taken for one placed so, and the guard
// lowers its floor. Remeshing must not do that to one that a great force has pressed so deep, or a
// few rounds of it would leave no floor at all. These work on the loose touches of a dissolved
// island.
#pragma once

#include "islands/state.h"

namespace bight {

/// Whether a touch is so deep that, were it new, it would be taken for one placed so.
bool is_pinched(const State& state, const Touch& touch);

/// Gives a new point, and the segment after it, the pinched contacts of their neighbours.
void spread_pinches(State& state, Slot slot, int point);

/// In R: the most that the segments on either side of a point are pressed into anything.
double deepest_beside(const State& state, Slot slot, int point);

/// Shortens the reach of what a segment overlaps by more than that. A corner that is cut round a
/// strand would otherwise be fired off it.
void ease_touches_of(State& state, Slot slot, int segment, double deepest);

/// Of the loose touches from `first` on, keeps only those that are pinched or being eased apart,
/// once each.
void keep_only_pinches(State& state, int first);

/// m that the segments on either side of a point can safely be moved.
double room_at(const State& state, Slot slot, int point);

} // namespace bight
