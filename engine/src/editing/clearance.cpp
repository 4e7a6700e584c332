#include "editing/clearance.h"

namespace bight {

namespace {

/// In R: an overlap with next to no force.
constexpr double harmless_overlap = 0.05;

/// Whether a segment goes through a triangle, or would be pressed by its last side and is not by
/// the other two.
bool is_in_the_way(const Segment& segment, const std::array<Vec3, 3>& corners, double thickness) {
    std::array<double, 3> distances{};
    int left_of = 0;
    for (int side = 0; side < 3; ++side) {
        const Segment edge{corners[side], corners[(side + 1) % 3]};
        distances[side] = nearest(edge, segment).distance;
        left_of += dot(segment.span(), cross(edge.from - segment.from, edge.span())) > 0 ? 1 : 0;
    }
    const double before = std::min({distances[0], distances[1], thickness});
    if (std::min(before, distances[2]) < guard_floor * thickness ||
        distances[2] < before - harmless_overlap * thickness) {
        return true;
    }
    const Vec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return left_of % 3 == 0 &&
           dot(segment.from - corners[0], normal) * dot(segment.to - corners[0], normal) < 0;
}

} // namespace

bool has_clearance(const State& state, Slot slot, const Segment& chord, Vec3 corner,
                   std::array<int, 2> skipped) {
    const double depth = nearest({corner, corner}, chord).distance;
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
        // What is nearest to the chord's start is tied there, or lies beyond it.
        const double thickness = radius + other.material.radius;
        for (int segment = 0; segment < other.segment_count(); ++segment) {
            const Nearest found = nearest(chord, other.segment(segment));
            const bool ignored =
                (index == slot && segment >= skipped[0] && segment <= skipped[1]) ||
                found.share * length(chord.span()) < thickness;
            if (!ignored && found.distance < depth + thickness &&
                is_in_the_way(other.segment(segment), {chord.from, corner, chord.to}, thickness)) {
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
