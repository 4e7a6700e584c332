// Which cables are near a point, or in a volume.
#include "world/nearby.h"

#include "model/soundness.h"
#include "world/impl.h"
#include "world/lookup.h"

namespace bight {

namespace {

bool is_in_layers(const State& state, Slot slot, std::uint32_t mask) {
    return state.cables.used(slot) && (state.cables[slot].material.layer & mask) != 0;
}

bool reaches_into(const Cable& cable, const Geometry& geometry, const Frame& frame) {
    for (int index = 0; index < cable.segment_count(); ++index) {
        const Segment segment = cable.segment(index);
        if (!geometry.clears({frame.point_in(segment.from), frame.point_in(segment.to)},
                             cable.material.radius)) {
            return true;
        }
    }
    return false;
}

} // namespace

NearestPlace place_nearest(const State& state, Slot slot, Vec3 point) {
    const Cable& cable = state.cables[slot];
    Spot best;
    double least = far_away;
    for (int index = 0; index < cable.segment_count(); ++index) {
        const Nearest found = nearest({point, point}, cable.segment(index));
        if (found.distance < least) {
            least = found.distance;
            best = {index, found.other_share};
        }
    }
    return {state.cables.handle<CableId>(slot),
            cable.users_along(std::min(cable.along(best), cable.length())),
            least - cable.material.radius, cable.segment(best.point).at(best.share)};
}

NearestPlace World::nearest(CableId cable, Vec3 point) const {
    check_place("point", point);
    return place_nearest(impl_->state, slot_of(impl_->state, cable), point);
}

std::optional<NearestPlace> World::nearest(Vec3 point, std::uint32_t mask) const {
    check_place("point", point);
    const State& state = impl_->state;
    std::optional<NearestPlace> best;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Cable& cable = state.cables[slot];
        const Vec3 outside = point - lowest(highest(point, cable.bounds.low), cable.bounds.high);
        if (!is_in_layers(state, slot, mask) ||
            (best && bight::length(outside) - cable.material.radius >= best->distance)) {
            continue;
        }
        const NearestPlace found = place_nearest(state, slot, point);
        if (!best || found.distance < best->distance) {
            best = found;
        }
    }
    return best;
}

std::vector<CableId> World::cables_in(const Volume& volume, std::uint32_t mask) const {
    const Geometry geometry = geometry_inside("volume", volume.shape);
    const Frame frame(checked_pose("volume pose", volume.pose));
    const State& state = impl_->state;
    std::vector<CableId> found;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Cable& cable = state.cables[slot];
        if (is_in_layers(state, slot, mask) &&
            bounds_in(frame, cable.bounds.widened(cable.material.radius))
                .meets(geometry.bounds()) &&
            reaches_into(cable, geometry, frame)) {
            found.push_back(state.cables.handle<CableId>(slot));
        }
    }
    return found;
}

} // namespace bight
