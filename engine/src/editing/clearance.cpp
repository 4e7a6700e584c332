#include "editing/clearance.h"

namespace bight {

namespace {

using Triangle = std::array<Vec3, 3>;

Segment side_of(const Triangle& corners, int side) {
    return {corners[side], corners[(side + 1) % 3]};
}

bool pierces(const Segment& segment, const Triangle& corners) {
    int left_of = 0;
    for (int side = 0; side < 3; ++side) {
        const Segment edge = side_of(corners, side);
        left_of += dot(segment.span(), cross(edge.from - segment.from, edge.span())) > 0 ? 1 : 0;
    }
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return left_of % 3 == 0 &&
           dot(segment.from - corners[0], normal) * dot(segment.to - corners[0], normal) < 0;
}

/// Whether a segment would be pressed by a triangle's last side, more than it is by the other two.
/// One that may be tied to the first corner is, only if it would be brought under the guard's
/// floor.
bool is_pressed(const Segment& segment, const Triangle& corners, double thickness, bool tied) {
    const auto distance_to = [&](int side) {
        return nearest(side_of(corners, side), segment).distance;
    };
    const double before = std::min({distance_to(0), distance_to(1), thickness});
    const double after = distance_to(2);
    const double floor = guard_floor * thickness;
    return tied ? after < floor && before > floor
                : std::min(before, after) < floor || after < before - harmless_overlap * thickness;
}

} // namespace

bool has_clearance(const State& state, Slot slot, const Segment& chord, Vec3 corner,
                   std::array<int, 2> skipped) {
    const double depth = nearest({corner, corner}, chord).distance;
    const Triangle triangle{chord.from, corner, chord.to};
    const Cable& own = state.cables[slot];
    const double radius = own.material.radius;
    const Bounds swept = bounds_of(chord.from, chord.to).widened(depth + radius);

    for (Slot index = 0; index < state.cables.size(); ++index) {
        const Cable& other = state.cables[index];
        if (!state.cables.used(index) ||
            !other.bounds.widened(other.material.radius).meets(swept) ||
            meeting_of(own, other) != Meeting::collide) {
            continue;
        }
        const double thickness = radius + other.material.radius;
        for (int at = 0; at < other.segment_count(); ++at) {
            const Segment segment = other.segment(at);
            const Nearest found = nearest(chord, segment);
            if (found.distance > depth + thickness ||
                (index == slot && at >= skipped[0] && at <= skipped[1])) {
                continue;
            }
            // What is nearest to the chord's start is tied there, or lies beyond it.
            const bool tied = found.share * length(chord.span()) < thickness;
            if (pierces(segment, triangle) || is_pressed(segment, triangle, thickness, tied)) {
                return false;
            }
        }
    }

    // A line between two points above a plane stays above it.
    for (Slot index = 0; index < state.colliders.size(); ++index) {
        const Collider& solid = state.colliders[index];
        if (!state.colliders.used(index) || !solid.filter.meets(own.material.filter())) {
            continue;
        }
        const Frame frame(state.world_pose(solid));
        if (!solid.geometry->endless() && bounds_in(frame, swept).meets(solid.geometry->bounds()) &&
            !solid.geometry->clears({frame.point_in(chord.from), frame.point_in(chord.to)},
                                    depth + guard_floor * radius)) {
            return false;
        }
    }
    return true;
}

} // namespace bight
