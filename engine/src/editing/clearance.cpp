#include "editing/clearance.h"

namespace bight {

bool has_clearance(const State& state, Slot slot, const Segment& chord, double depth,
                   std::array<int, 2> skipped) {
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
            if (!ignored && found.distance < depth + guard_floor * thickness) {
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
