#include "stepping/ramps.h"

namespace bight {

namespace {

/// In radii: a ramp that takes a pin less far from its steady course does no harm to anything.
constexpr double harmless_lead = 1e-3;

/// A moving solid keeps one speed through the step, so pins that may be carried with it do too.
bool touches_mover(const State& state, const Cable& cable) {
    return std::any_of(cable.recent_touches.begin(), cable.recent_touches.end(),
                       [&](const RecentTouch& touch) {
                           return touch.solid && state.colliders.used(touch.slot) &&
                                  state.colliders[touch.slot].moving;
                       });
}

/// Whether a ramp could press a pin's place on the cable into a solid that it is beside.
bool may_press(const State& state, const Cable& cable, const WorldPoint& point, Vec3 ramp) {
    const double radius = cable.material.radius;
    const double reach = radius + length(ramp) / 4;
    const Vec3 move = point.target - point.position;
    const bool swerves = length(cross(ramp, move)) / 4 > harmless_lead * radius * length(move);

    bool presses = false;
    const auto look_at = [&](Slot slot) {
        const Collider& solid = state.colliders[slot];
        if (presses || !(solid.moving || swerves) || !solid.filter.meets(cable.material.filter())) {
            return;
        }
        const Segment path{solid.frame.point_in(point.position),
                           Frame(solid.target).point_in(point.target)};
        presses = !solid.geometry->clears(path, reach) && !solid.geometry->buries(path, radius);
    };
    const Bounds box = bounds_of(point.position, point.target).widened(reach);
    state.still_solids.search(box, look_at);
    state.mobile_index.search(box, look_at);
    return presses;
}

/// Calls `visit(point, move, pull)` for each of a cable's pins and grips that moves in the step.
/// A planar cable's grip is a finger, whose speed has no trend.
template <class Visit> void for_each_mover(State& state, const Cable& cable, const Visit& visit) {
    const auto offer = [&](auto* held) {
        if (held != nullptr && held->anchor.target != held->anchor.position) {
            visit(held->anchor, held->anchor.target - held->anchor.position, held->spring.force);
        }
    };
    for (const Slot slot : cable.fixtures) {
        offer(std::get_if<Pin>(&state.fixtures[slot]));
        offer(cable.material.planar ? nullptr : std::get_if<Grip>(&state.fixtures[slot]));
    }
}

/// All take the same share of their ramps, or a cable that is carried by two would be stretched.
void ramp_pins(State& state, const Cable& cable, double seconds) {
    double share = 1;
    for_each_mover(state, cable, [&](const WorldPoint& point, Vec3 move, Vec3 pull) {
        const Vec3 ramp = point.trend.ramp(move, seconds);
        if (length(ramp) / 4 > harmless_lead * cable.material.radius) {
            share = std::min(share, point.trend.trust(move, seconds, pull));
            if (share > 0 &&
                (touches_mover(state, cable) || may_press(state, cable, point, share * ramp))) {
                share = 0;
            }
        }
    });
    for_each_mover(state, cable, [&](WorldPoint& point, Vec3 move, Vec3 pull) {
        point.ramp = std::min(share, point.trend.trust(move, seconds, pull)) *
                     point.trend.ramp(move, seconds);
    });
}

void ramp_winches(Cable& cable, double seconds) {
    for (int end = 0; end < 2; ++end) {
        if (cable.feeds[end].empty()) {
            continue;
        }
        const Trend& trend = cable.winches[end];
        const Vec3 move{cable.to_reel[end], 0, 0};
        const double ramp =
            trend.trust(move, seconds, {1, 0, 0}) * trend.ramp(move, seconds).x / move.x;
        for (Feed& feed : cable.feeds[end]) {
            feed.ramp = ramp;
        }
    }
}

} // namespace

void plan_ramps(State& state, Slot slot, double seconds) {
    Cable& cable = state.cables[slot];
    ramp_pins(state, cable, seconds);
    ramp_winches(cable, seconds);
}

} // namespace bight
