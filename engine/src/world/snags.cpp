// Where a cable is caught: stretches of contact whose force comes from its own tension.
#include <tuple>

#include "islands/touches.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

/// rad: the least that a cable turns at a snag.
constexpr double least_turn = 0.15;

/// A snag presses so many times harder than the cable there weighs.
constexpr double least_weights = 3;

/// The share of the force on it that its tension must account for.
constexpr double least_share = 0.4;

/// rad: a cable that turns by more is caught however hard it is also squeezed, as in a tight eye.
constexpr double sure_turn = 0.5;

/// The contacts on a cable that carry force, each with that cable as its own side.
std::vector<Touch> touches_on(const State& state, Slot slot) {
    std::vector<Touch> touches;
    for_each_touch_on(state, slot, [&](const Touch& touch) {
        if (touch.kind != Touch::Kind::crossing && touch.force > 0) {
            touches.push_back(touch);
        }
    });
    std::sort(touches.begin(), touches.end(), [](const Touch& a, const Touch& b) {
        return std::tie(a.kind, a.other, a.index, a.other_index) <
               std::tie(b.kind, b.other, b.index, b.other_index);
    });
    return touches;
}

/// Whether tension, turning at these points, presses them against what they touch.
bool is_caught(const State& state, const Cable& cable, int first, int last, double force) {
    const int segments = cable.segment_count();
    const auto tangent = [&](int index) {
        const Vec3 span = cable.segment(index).span();
        return span / (length(span) + coincident);
    };
    double turned = 0;
    double pressed = 0;
    double metres = 0;
    for (int point = first; point <= last; ++point) {
        if (cable.closed || (point > 0 && point < segments)) {
            const int before = (point + segments - 1) % segments;
            const int after = point % segments;
            const double turn = length(tangent(after) - tangent(before));
            turned += turn;
            pressed += turn * (cable.nodes[before].tension + cable.nodes[after].tension) / 2;
            metres += cable.rest[after];
        }
    }
    const double weight = metres * cable.material.mass_per_metre * length(state.settings.gravity);
    const bool by_tension = turned > sure_turn || pressed > least_share * force;
    return turned > least_turn && by_tension && std::min(pressed, force) > least_weights * weight;
}

} // namespace

std::vector<Snag> World::snags(CableId cable) const {
    const State& state = impl_->state;
    const Cable& caught = state.cables[slot_of(state, cable)];
    const std::vector<Touch> touches = touches_on(state, cable.index);

    std::vector<Snag> found;
    for (auto at = touches.begin(); at != touches.end();) {
        const Touch& first = *at;
        int last = first.index;
        Snag snag;
        for (; at != touches.end() && at->kind == first.kind && at->other == first.other &&
               at->index <= last + 2;
             ++at) {
            last = at->index;
            snag.force += at->force;
            snag.along += at->force * along_of(state, *at);
        }
        if (!is_caught(state, caught, first.index, last + 1, snag.force)) {
            continue;
        }

        snag.along = std::min(snag.along / snag.force, caught.length());
        snag.position = caught.node_at(caught.spot(snag.along)).position;
        snag.along = caught.users_along(snag.along);
        if (first.kind == Touch::Kind::solid) {
            snag.collider = state.colliders.handle<ColliderId>(first.other);
        } else {
            snag.other = state.cables.handle<CableId>(first.other);
        }
        found.push_back(snag);
    }
    std::stable_sort(found.begin(), found.end(),
                     [](const Snag& a, const Snag& b) { return a.force > b.force; });
    return found;
}

} // namespace bight
