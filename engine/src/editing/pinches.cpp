#include "editing/pinches.h"

#include <tuple>

#include "islands/touches.h"
#include "model/tuning.h"

namespace bight {

namespace {

bool same_place(const Touch& a, const Touch& b) {
    return std::tie(a.kind, a.cable, a.index, a.other, a.other_index) ==
           std::tie(b.kind, b.cable, b.index, b.other, b.other_index);
}

double thickness_of(const State& state, const Touch& touch) {
    return state.cables[touch.cable].material.radius +
           (touch.kind == Touch::Kind::pair ? state.cables[touch.other].material.radius : 0);
}

bool is_being_eased(const State& state, const Touch& touch) {
    return touch.kind != Touch::Kind::crossing && touch.reach < thickness_of(state, touch) &&
           nearest_of(state, touch).distance < touch.reach;
}

/// Whether a segment, and not just its first point, presses on something in a touch.
bool is_against(const State& state, const Touch& touch, Slot slot, int segment) {
    bool found = false;
    for_sides_on(slot, touch, [&](const Touch& side) { found |= side.index == segment; });
    return found && touch.kind != Touch::Kind::crossing && !is_on_point(state, touch);
}

} // namespace

bool is_pinched(const State& state, const Touch& touch) {
    return touch.kind != Touch::Kind::crossing &&
           nearest_of(state, touch).distance < placed_overlapping * thickness_of(state, touch);
}

double deepest_beside(const State& state, Slot slot, int point) {
    double deepest = harmless_overlap;
    for (const Touch& touch : state.loose_touches) {
        if (is_against(state, touch, slot, point - 1) || is_against(state, touch, slot, point)) {
            deepest = std::max(deepest, (touch.reach - nearest_of(state, touch).distance) /
                                            thickness_of(state, touch));
        }
    }
    return deepest;
}

void ease_touches_of(State& state, Slot slot, int segment, double deepest) {
    for (Touch& touch : state.loose_touches) {
        if (is_against(state, touch, slot, segment)) {
            const double thickness = thickness_of(state, touch);
            const double distance = nearest_of(state, touch).distance;
            touch.reach = std::min(touch.reach, std::max(distance + deepest * thickness,
                                                         placed_overlapping * thickness));
        }
    }
}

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
        if ((is_pinched(state, touch) || is_being_eased(state, touch)) &&
            std::none_of(touches.begin(), end, same)) {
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
                room = std::min(room,
                                nearest_of(state, side).distance - guard_bedrock / 2 * side.reach);
            }
        });
    }
    return room;
}

} // namespace bight
