#include "editing/material_frames.h"

#include <numbers>

#include "editing/shapes.h"

namespace bight {

MaterialFrames::MaterialFrames(const State& state, Slot slot) : cable_(state.cables[slot]) {
    const RestShape* shape = shape_of(state, cable_);
    const Vec3 first = cable_.direction(0);
    const bool has_side = length(cross(first, cable_.side)) > 1e-9;
    Quat frame = frame_of(first, cable_.material.keeps_to_plane() ? cross({0, 0, 1}, first)
                                 : has_side                       ? cable_.side
                                                                  : perpendicular(first));
    std::size_t hint = 0;
    for (int segment = 0; segment < cable_.segment_count(); ++segment) {
        if (shape != nullptr) {
            frame = shape->grain_near(cable_.along({segment, 0.5}), hint).frame;
        }
        frame = aimed(frame, cable_.direction(segment));
        segments_.push_back(frame);
    }
    if (shape == nullptr) {
        find_twist(state);
        turn_to_clamp(state);
    }
}

void MaterialFrames::find_twist(const State& state) {
    const double whole = cable_.length();
    std::vector<Wound> clamps;
    for (const Slot slot : cable_.fixtures) {
        const Fixture& fixture = state.fixtures[slot];
        if (const Clamp* clamp = clamp_of(fixture)) {
            clamps.push_back({place_of(fixture).along, clamp->twist.radians});
        } else if (const Twist* own = twist_of(fixture); own != nullptr && own->radians != 0) {
            wound_ = {{0, 0}, {whole, own->radians}};
            return;
        }
    }
    if (clamps.empty()) {
        return;
    }

    std::stable_sort(clamps.begin(), clamps.end(),
                     [](const Wound& a, const Wound& b) { return a.along < b.along; });
    if (cable_.closed) {
        wound_.push_back({clamps.back().along - whole, -clamps.back().radians});
        clamps.push_back({clamps.front().along + whole});
    }
    double radians = 0;
    for (const Wound& clamp : clamps) {
        wound_.push_back({clamp.along, radians});
        radians += clamp.radians;
    }
}

void MaterialFrames::turn_to_clamp(const State& state) {
    for (const Slot slot : cable_.fixtures) {
        const Fixture& fixture = state.fixtures[slot];
        if (const Clamp* clamp = clamp_of(fixture)) {
            const Quat held = carrier_of(state, fixture) * clamp->frame * clamp->grain;
            const Quat roll = roll_by(roll_of(relative(at(place_of(fixture).along), held)));
            for (Quat& frame : segments_) {
                frame = frame * roll;
            }
            return;
        }
    }
}

double MaterialFrames::twist_to(double along) const {
    const auto after = std::partition_point(wound_.begin(), wound_.end(),
                                            [&](const Wound& mark) { return mark.along <= along; });
    if (after == wound_.begin() || after == wound_.end()) {
        return wound_.empty() ? 0 : (after == wound_.end() ? wound_.back() : *after).radians;
    }
    const Wound& before = *(after - 1);
    return before.radians + (after->radians - before.radians) * (along - before.along) /
                                (after->along - before.along);
}

Quat MaterialFrames::at(double along) const {
    const int count = cable_.segment_count();
    const auto beyond = std::upper_bound(cable_.arc.begin() + 1, cable_.arc.end() - 1, along);
    const int own = static_cast<int>(beyond - cable_.arc.begin()) - 1;
    const double from_middle = along - cable_.along({own, 0.5});
    const int next = own + (from_middle < 0 ? -1 : 1);
    const Quat twist = roll_by(twist_to(along));
    if (next >= 0 && next < count) {
        const double share = 2 * std::abs(from_middle) / (cable_.rest[own] + cable_.rest[next]);
        return blend(segments_[own], segments_[next], share) * twist;
    }
    if (!cable_.closed) {
        return segments_[own] * twist;
    }

    const int across = (next + count) % count;
    const Quat other = cable_.material.has_shape()
                           ? segments_[across]
                           : aimed(segments_[own], cable_.direction(across));
    const double share = 2 * std::abs(from_middle) / (cable_.rest[own] + cable_.rest[across]);
    return blend(segments_[own], other, share) * twist;
}

Quat MaterialFrames::of_segment(int segment) const {
    return segments_[segment] * roll_by(twist_to(cable_.along({segment, 0.5})));
}

double MaterialFrames::roll_before(int segment) const {
    if (segment == 0) {
        return roll_of(relative(of_segment(cable_.segment_count() - 1), of_segment(0)));
    }

    // Elsewhere the quaternions' signs tell more than half a turn from less the other way.
    const Quat turn = conjugate(of_segment(segment - 1)) * of_segment(segment);
    const double beyond = turn.w < 0 ? std::copysign(2 * std::numbers::pi, turn.x) : 0;
    return roll_of(turn) + beyond;
}

Quat carrier_of(const State& state, const Fixture& fixture) {
    const auto* point = find_anchor<BodyPoint>(fixture);
    return point != nullptr ? state.bodies[point->body].pose.rotation : Quat{};
}

void note_frames(State& state, Slot slot) {
    Cable& cable = state.cables[slot];
    if (cable.material.has_shape()) {
        return;
    }
    const MaterialFrames frames(state, slot);
    cable.side = side_of(frames.at(0));
    for (const Slot index : cable.fixtures) {
        Fixture& fixture = state.fixtures[index];
        if (Clamp* clamp = clamp_of(fixture)) {
            clamp->grain = relative(carrier_of(state, fixture) * clamp->frame,
                                    frames.at(place_of(fixture).along));
        }
    }
}

} // namespace bight
