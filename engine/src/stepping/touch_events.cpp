#include "stepping/touch_events.h"

#include "islands/touches.h"

namespace bight {

namespace {

/// s that two things must be apart before they can touch anew.
constexpr double time_to_forget = 0.25;

/// Lasting contacts are only looked through every so many steps.
constexpr std::uint64_t steps_between_reviews = 8;

void report_if_new(State& state, const Touch& touch) {
    Cable& cable = state.cables[touch.cable];
    const bool solid = touch.kind == Touch::Kind::solid;
    for (RecentTouch& known : cable.recent_touches) {
        if (known.slot == touch.other && known.solid == solid) {
            known.absent = 0;
            return;
        }
    }
    cable.recent_touches.push_back({touch.other, solid});

    const double along = along_of(state, touch);
    state.events.push_back(
        {Event::Kind::touched, state.cables.handle<CableId>(touch.cable), cable.users_along(along),
         cable.node_at(cable.spot(along)).position,
         solid ? CableId{} : state.cables.handle<CableId>(touch.other),
         solid ? state.colliders.handle<ColliderId>(touch.other) : ColliderId{}});
}

void meet(State& state, const Touch& touch) {
    if (touch.kind == Touch::Kind::solid) {
        report_if_new(state, touch);
    } else if (touch.other != touch.cable) {
        report_if_new(state, touch);
        report_if_new(state, from_other_side(touch));
    }
}

} // namespace

void report_touches(State& state, const Island& island, double seconds) {
    for (const Member& member : island.layout.members) {
        for (RecentTouch& known : state.cables[member.cable].recent_touches) {
            known.absent += member.asleep ? 0 : seconds;
        }
    }
    for (const Touch& touch : island.contacts.closed) {
        meet(state, touch);
    }
    if (state.steps % steps_between_reviews != 0) {
        return;
    }

    for (const Touch::Kind kind : touch_kinds) {
        for (int index = 0; index < island.contacts.of(kind).size(); ++index) {
            meet(state, island.contacts.touch(island.layout, kind, index));
        }
    }
    for (const Member& member : island.layout.members) {
        std::erase_if(state.cables[member.cable].recent_touches,
                      [](const RecentTouch& known) { return known.absent > time_to_forget; });
    }
}

} // namespace bight
