#include "editing/twist.h"

#include <numbers>

#include "editing/material_frames.h"
#include "editing/shapes.h"

namespace bight {

namespace {

/// In radii a second: the waves that a twisted ring starts with.
constexpr double ring_flaw = 0.05;

/// The nearest other clamp in a direction, and the metres to it.
struct Neighbour {
    Twist* twist = nullptr;
    double metres = far_away;
};

Neighbour neighbour_of(State& state, const Place& place, int way, Slot fixture) {
    const Cable& cable = state.cables[place.cable];
    Neighbour nearest;
    for (const Slot slot : cable.fixtures) {
        Clamp* clamp = clamp_of(state.fixtures[slot]);
        double metres = way * (place_of(state.fixtures[slot]).along - place.along);
        metres += cable.closed && metres < 0 ? cable.length() : 0;
        if (clamp != nullptr && slot != fixture && metres >= 0 && metres < nearest.metres) {
            nearest = {&clamp->twist, metres};
        }
    }
    return nearest;
}

Neighbour neighbour_of(State& state, Slot fixture, int way) {
    return neighbour_of(state, place_of(state.fixtures[fixture]), way, fixture);
}

Twist* own_twist(State& state, const Cable& cable) {
    for (const Slot slot : cable.fixtures) {
        if (auto* own = std::get_if<OwnTwist>(&state.fixtures[slot])) {
            return &own->twist;
        }
    }
    return nullptr;
}

} // namespace

Clamp clamp_at(const State& state, const Place& place, Quat carrier) {
    const Cable& cable = state.cables[place.cable];
    const Spot spot = cable.spot(place.along);
    const int count = cable.segment_count();
    const int after = std::min(spot.point, count - 1);
    const int before = spot.share > 0   ? after
                       : spot.point > 0 ? spot.point - 1
                       : cable.closed   ? count - 1
                                        : 0;
    const auto direction_of = [&](int segment) {
        return cable.segment(segment).span() / (length(cable.segment(segment).span()) + 1e-30);
    };
    const Vec3 sum = direction_of(before) + direction_of(after);
    const Vec3 direction = length(sum) > coincident ? unit(sum) : Vec3{1, 0, 0};

    // The shortest turn from x to the direction, or any half turn if they are opposite.
    const Vec3 half = direction + Vec3{1, 0, 0};
    const Quat frame =
        length(half) > 1e-6 ? normalised({0, -half.z, half.y, half.x}) : Quat{0, 0, 1, 0};
    const Quat flaw = rotation_by({0, 0, cable.material.twist_stiffness > 0 ? clamp_flaw : 0});
    Clamp clamp{normalised(conjugate(carrier) * frame * flaw)};
    if (cable.material.has_shape()) {
        fit_clamp_to_shape(state, place, carrier, clamp);
    } else {
        clamp.grain = relative(frame * flaw, MaterialFrames(state, place.cable).at(place.along));
    }
    return clamp;
}

void split_twist(State& state, Slot fixture) {
    Twist& twist = clamp_of(state.fixtures[fixture])->twist;
    const Cable& cable = state.cables[place_of(state.fixtures[fixture]).cable];
    const Neighbour before = neighbour_of(state, fixture, -1);
    const Neighbour after = neighbour_of(state, fixture, 1);
    Twist* own = own_twist(state, cable);

    if (before.twist != nullptr && after.twist != nullptr) {
        twist.radians = before.twist->radians * after.metres / (before.metres + after.metres);
        before.twist->radians -= twist.radians;
    } else if (own != nullptr && cable.closed) {
        twist.radians = std::exchange(own->radians, 0);
    } else if (own != nullptr) {
        // An open cable keeps the twist that it was made with until its first step.
        const double metres = std::min(before.metres, after.metres);
        if (metres != far_away) {
            (before.twist != nullptr ? *before.twist : twist).radians =
                own->radians * metres / cable.length();
        }
    }
}

void merge_twist(State& state, Slot fixture) {
    note_frames(state, place_of(state.fixtures[fixture]).cable);
    const double radians = clamp_of(state.fixtures[fixture])->twist.radians;
    const Cable& cable = state.cables[place_of(state.fixtures[fixture]).cable];
    Twist* before = neighbour_of(state, fixture, -1).twist;
    if (before == nullptr && cable.closed) {
        before = own_twist(state, cable);
    }
    if (before != nullptr) {
        const bool held = cable.closed || neighbour_of(state, fixture, 1).twist != nullptr;
        before->radians = held ? before->radians + radians : 0;
    }
}

Twist* twist_before(State& state, Slot slot, double along) {
    return neighbour_of(state, {slot, along}, -1, no_slot).twist;
}

void provide_twist(State& state, Slot slot, double radians) {
    Cable& cable = state.cables[slot];
    const bool needed = cable.material.twist_stiffness > 0 && !cable.material.has_shape() &&
                        (cable.closed || radians != 0);
    if (!needed || own_twist(state, cable) != nullptr) {
        return;
    }
    cable.attach(state.fixtures.add(OwnTwist{{slot}, {}, {radians}}));
    if (cable.closed && radians != 0) {
        ripple_ring(cable);
    }
}

void ripple_ring(Cable& cable) {
    for (int point = 0; point < cable.segment_count(); ++point) {
        const Vec3 wave = direction_at(4 * std::numbers::pi * cable.arc[point] / cable.length());
        const double out_of_plane = cable.material.keeps_to_plane() ? 0 : wave.x;
        cable.nodes[point].velocity +=
            (ring_flaw * cable.material.radius) * Vec3{wave.x, wave.y, out_of_plane};
    }
    cable.publish();
}

} // namespace bight
