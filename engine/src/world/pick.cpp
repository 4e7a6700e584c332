// Which cable a ray hits.
#include "model/soundness.h"
#include "world/impl.h"
#include "world/nearby.h"

namespace bight {

namespace {

/// Where a ray from the origin first comes within `radius` of it, given the parts of its direction
/// and of the offset to it that count.
double entry(Vec3 direction, Vec3 offset, double radius) {
    const double speed = dot(direction, direction);
    if (dot(offset, offset) <= square(radius)) {
        return 0;
    }
    const double nearest_at = dot(offset, direction) / (speed + 1e-300);
    const Vec3 miss = offset - nearest_at * direction;
    const double depth = square(radius) - dot(miss, miss);
    return nearest_at > 0 && depth >= 0 ? nearest_at - std::sqrt(depth / speed) : far_away;
}

double distance_to_capsule(Vec3 origin, Vec3 direction, const Segment& axis, double radius) {
    const Vec3 offset = axis.from - origin;
    const Vec3 span = axis.span();
    const double per_span = 1 / (dot(span, span) + 1e-30);
    const auto across = [&](Vec3 v) { return v - (dot(v, span) * per_span) * span; };

    const double side = entry(across(direction), across(offset), radius);
    if (side == far_away) {
        return far_away;
    }
    const double share = dot(side * direction - offset, span) * per_span;
    return share >= 0 && share <= 1 ? side
                                    : std::min(entry(direction, offset, radius),
                                               entry(direction, offset + span, radius));
}

} // namespace

std::optional<RayHit> World::pick(const Ray& ray) const {
    check_place("origin", ray.origin);
    check_direction("direction", ray.direction);
    check_range("max_distance", ray.max_distance, 0, unlimited);
    check_amount("padding", ray.padding);
    const State& state = impl_->state;
    const Vec3 direction = unit(ray.direction);

    Slot hit = no_slot;
    double least = far_away;
    for (Slot slot = 0; slot < state.cables.size(); ++slot) {
        const Cable& cable = state.cables[slot];
        const double radius = cable.material.radius + ray.padding;
        if (!state.cables.used(slot) || (cable.material.layer & ray.mask) == 0 ||
            entry(direction, cable.bounds.centre() - ray.origin,
                  bight::length(cable.bounds.half_size()) + radius) >= least) {
            continue;
        }
        for (int index = 0; index < cable.segment_count(); ++index) {
            const double distance =
                distance_to_capsule(ray.origin, direction, cable.segment(index), radius);
            if (distance < least) {
                least = distance;
                hit = slot;
            }
        }
    }

    if (hit == no_slot || least > ray.max_distance) {
        return std::nullopt;
    }
    const Vec3 position = ray.origin + least * direction;
    const auto id = state.cables.handle<CableId>(hit);
    return RayHit{id, place_nearest(state, hit, position).along, least, position};
}

} // namespace bight
