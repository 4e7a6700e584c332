// Adding and removing a cable's points. Both end its island.
#pragma once

#include "islands/state.h"

namespace bight {

/// Puts a point at a spot that lies inside a segment, and returns its number.
int insert_point(State& state, Slot slot, Spot spot);

/// Removes the point after an open cable's end, if the segment between them is a sliver.
void drop_sliver(State& state, Slot slot, End end);

/// Keeps the segments at an open cable's ends and eyelets near its spacing, and long enough for the
/// cable that will run in a step of so many seconds.
void remesh(State& state, Slot slot, double seconds);

[[nodiscard]] bool is_eyelet(const State& state, const Cable& cable, int point);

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
