#include "editing/pinches.h"

#include <tuple>

#include "model/tuning.h"
#include "stepping/touches.h"

namespace bight {

namespace {

const Feature& feature_of(const State& state, const Touch& touch) {
    return state.colliders[touch.other].geometry->features()[touch.other_index];
}

bool is_on_point(const State& state, const Touch& touch) {
    return touch.kind == Touch::Kind::solid && !feature_of(state, touch).is_rod();
}

double distance_of(const State& state, const Touch& touch) {
    const Cable& cable = state.cables[touch.cable];
    if (touch.kind != Touch::Kind::solid) {
        const Segment other = state.cables[touch.other].segment(touch.other_index);
        return nearest(cable.segment(touch.index), other).distance;
    }
    const Collider& collider = state.colliders[touch.other];
    const Frame frame(state.world_pose(collider));
    const int next = is_on_point(state, touch) ? touch.index : cable.after(touch.index);
    const Segment own{frame.point_in(cable.nodes[touch.index].position),
                      frame.point_in(cable.nodes[next].position)};
    return feature_of(state, touch).nearest_to(own).distance - collider.geometry->radius();
}

bool is_pinched(const State& state, const Touch& touch) {
    const double thickness =
        state.cables[touch.cable].material.radius +
        (touch.kind == Touch::Kind::pair ? state.cables[touch.other].material.radius : 0);
    return touch.kind != Touch::Kind::crossing &&
           distance_of(state, touch) < placed_overlapping * thickness;
}

bool same_place(const Touch& a, const Touch& b) {
    return std::tie(a.kind, a.cable, a.index, a.other, a.other_index) ==
           std::tie(b.kind, b.cable, b.index, b.other, b.other_index);
}

/// Calls `visit` with each side of a touch that is on a cable as its own.
template <class Visit> void for_sides_on(Slot slot, Touch touch, const Visit& visit) {
    if (touch.cable == slot) {
        visit(touch);
    }
    if (touch.kind != Touch::Kind::solid && touch.other == slot) {
        visit(from_other_side(touch));
    }
}

} // namespace

void spread_pinches(State& state, Slot slot, int point) {
    std::vector<Touch>& touches = state.loose_touches;
    const int old_count = count_of(touches);
    const int next = state.cables[slot].after(point);
    for (int at = 0; at < old_count; ++at) {
        for_sides_on(slot, touches[at], [&](Touch side) {
            if (side.index == point - 1 || (side.index == next && is_on_point(state, side))) {
                side.index = point;
                touches.push_back(side);
            }
        });
    }
    keep_only_pinches(state, old_count);
}

void keep_only_pinches(State& state, int first) {
    std::vector<Touch>& touches = state.loose_touches;
    auto end = touches.begin() + first;
    for (auto at = end; at != touches.end(); ++at) {
        Touch touch = *at;
        touch.force = 0;
        touch.slip = {};
        const auto same = [&](const Touch& kept) {
            return same_place(kept, touch) ||
                   (touch.kind == Touch::Kind::pair && same_place(kept, from_other_side(touch)));
        };
        if (is_pinched(state, touch) && std::none_of(touches.begin(), end, same)) {
            *end++ = touch;
        }
    }
    touches.erase(end, touches.end());
}

double room_at(const State& state, Slot slot, int point) {
    double room = far_away;
    for (const Touch& touch : state.loose_touches) {
        for_sides_on(slot, touch, [&](const Touch& side) {
            if ((side.index == point - 1 || side.index == point) && !is_on_point(state, side) &&
                is_pinched(state, side)) {
                room = std::min(room, distance_of(state, side) - guard_bedrock / 2 * side.reach);
            }
        });
    }
    return room;
}

} // namespace bight
