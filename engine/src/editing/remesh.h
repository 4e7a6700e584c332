// Adding and removing a cable's points. Both end its island.
#pragma once

#include "islands/state.h"

namespace bight {

/// Puts a point at a spot that lies inside a segment, and returns its number.
int insert_point(State& state, Slot slot, Spot spot);

/// Removes the point after an open cable's end, if the segment between them is a sliver.
void drop_sliver(State& state, Slot slot, End end);

/// Keeps the segments at a cable's ends and eyelets near its spacing, and long enough for the
/// cable that will run in a step of so many seconds.
void remesh(State& state, Slot slot, double seconds);

/// Merges segments into a leg of an eyelet or a slider, and returns whether it could. `way` is -1
/// for the leg towards the cable's first end, and 1 for the other.
bool lengthen_leg(State& state, Slot fixture, int way);

/// Whether an eyelet or a slider has the point to itself.
[[nodiscard]] bool is_eyelet(const State& state, const Cable& cable, int point);

/// Brings `along` up to date for a cable's eyelets and sliders, and for all that rides on those.
void follow_sliding_points(State& state, Slot slot);

/// In radii: a stop this near to a point counts as on it.
inline constexpr double stop_tolerance = 0.1;

/// Calls `visit(along)` for each place on a cable that a slider cannot pass, since something is
/// fixed to the cable's material there.
template <class Visit> void for_each_stop(const State& state, Slot slot, const Visit& visit) {
    for (const Slot index : state.cables[slot].fixtures) {
        const Fixture& fixture = state.fixtures[index];
        if (std::holds_alternative<Push>(fixture) || is_cables_own(fixture) ||
            find_anchor<SlidingPlace>(fixture) != nullptr) {
            continue;
        }
        for_each_anchor<Place>(fixture, [&](const Place& place) {
            if (place.cable == slot && place.slider == no_slot) {
                visit(place.along);
            }
        });
    }
}

/// Calls `move(cable, index)` on each side of each loose touch that is on a cable.
template <class Move> void move_touches(State& state, Slot slot, const Move& move) {
    for (Touch& touch : state.loose_touches) {
        if (touch.cable == slot) {
            move(touch.cable, touch.index);
        }
        if (touch.kind != Touch::Kind::solid && touch.other == slot) {
            move(touch.other, touch.other_index);
        }
    }
}

} // namespace bight
