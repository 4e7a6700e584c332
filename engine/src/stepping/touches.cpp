#include "stepping/touches.h"

#include "islands/layout.h"

namespace bight {

namespace {

/// s that two things must be apart before they can touch anew.
constexpr double time_to_forget = 0.25;

/// Lasting contacts are only looked through every so many steps.
constexpr std::uint64_t steps_between_reviews = 8;

void acquaint(State& state, const Touch& touch) {
    Cable& cable = state.cables[touch.cable];
    const bool solid = touch.kind == Touch::Kind::solid;
    for (Acquaintance& known : cable.acquaintances) {
        if (known.slot == touch.other && known.solid == solid) {
            known.absent = 0;
            return;
        }
    }
    cable.acquaintances.push_back({touch.other, solid});

    const double along = along_of(state, touch);
    state.events.push_back(
        {Event::Kind::touched, state.cables.handle<CableId>(touch.cable), along,
         cable.node_at(cable.spot(along)).position,
         solid ? CableId{} : state.cables.handle<CableId>(touch.other),
         solid ? state.colliders.handle<ColliderId>(touch.other) : ColliderId{}});
}

void meet(State& state, const Touch& touch) {
    if (touch.kind == Touch::Kind::solid) {
        acquaint(state, touch);
    } else if (touch.other != touch.cable) {
        acquaint(state, touch);
        acquaint(state, from_other_side(touch));
    }
}

} // namespace

double along_of(const State& state, const Touch& touch) {
    const Cable& cable = state.cables[touch.cable];
    if (touch.kind != Touch::Kind::solid) {
        const Segment other = state.cables[touch.other].segment(touch.other_index);
        return cable.along({touch.index, nearest(cable.segment(touch.index), other).share});
    }
    const Collider& collider = state.colliders[touch.other];
    const Feature& feature = collider.geometry->features()[touch.other_index];
    if (!feature.is_rod()) {
        return cable.arc[touch.index];
    }
    const Frame frame(state.world_pose(collider));
    const Segment own = cable.segment(touch.index);
    return cable.along(
        {touch.index,
         feature.nearest_to({frame.point_in(own.from), frame.point_in(own.to)}).share});
}

Touch from_other_side(Touch touch) {
    std::swap(touch.cable, touch.other);
    std::swap(touch.index, touch.other_index);
    return touch;
}

void report_touches(State& state, const Island& island, double seconds) {
    for (const Member& member : island.members) {
        for (Acquaintance& known : state.cables[member.cable].acquaintances) {
            known.absent += seconds;
        }
    }
    for (const Touch& touch : island.outcome.met) {
        meet(state, touch);
    }
    if (state.steps % steps_between_reviews != 0) {
        return;
    }

    for (const Touch::Kind kind : touch_kinds) {
        for (int index = 0; index < contacts_of(island, kind).size(); ++index) {
            meet(state, touch_of(island, kind, index));
        }
    }
    for (const Member& member : island.members) {
        std::erase_if(state.cables[member.cable].acquaintances,
                      [](const Acquaintance& known) { return known.absent > time_to_forget; });
    }
}

} // namespace bight
