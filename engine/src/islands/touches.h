// Where in the world a touch is.
#pragma once

#include "islands/state.h"

namespace bight {

/// Whether a touch is of a point, against a solid's face, and not of a segment.
bool is_on_point(const State& state, const Touch& touch);

/// Where its two sides are nearest. Against a solid, the distance is to the surface, and the normal
/// is in the solid's own axes.
Nearest nearest_of(const State& state, const Touch& touch);

/// Where on its own cable it is.
double along_of(const State& state, const Touch& touch);

/// Calls `visit` with each side of a touch that is on a cable as its own.
template <class Visit> void for_sides_on(Slot slot, Touch touch, const Visit& visit) {
    if (touch.cable == slot) {
        visit(touch);
    }
    if (touch.kind != Touch::Kind::solid && touch.other == slot) {
        visit(from_other_side(touch));
    }
}

/// The same for all the touches that there are, in no particular order. If the cable is loose, none
/// of its own may lie before `first_loose`.
template <class Visit>
void for_each_touch_on(const State& state, Slot slot, const Visit& visit, int first_loose = 0) {
    const Slot home = state.cables[slot].island;
    if (home == no_slot) {
        for (const Touch& touch : std::span(state.loose_touches).subspan(first_loose)) {
            for_sides_on(slot, touch, visit);
        }
        return;
    }
    const Island& island = state.islands[home];
    for (const Touch& touch : island.contacts.dormant) {
        for_sides_on(slot, touch, visit);
    }
    const Member& member = island.layout.member_for(slot);
    const auto is_on = [&](int point) { return point >= member.first && point < member.end; };
    for (const Touch::Kind kind : touch_kinds) {
        const Contacts& contacts = island.contacts.of(kind);
        for (int index = 0; index < contacts.size(); ++index) {
            if (is_on(contacts.own[index]) ||
                (kind != Touch::Kind::solid && is_on(contacts.other[index]))) {
                for_sides_on(slot, island.contacts.touch(island.layout, kind, index), visit);
            }
        }
    }
}

} // namespace bight
