#include "solids/feature.h"

#include "solids/cylinder.h"

namespace bight {

namespace {

/// From the nearest place on the outline of a triangle or parallelogram to a point.
Vec3 offset_from_outline(const Feature& face, Vec3 point) {
    Vec3 best{far_away, 0, 0};
    const auto try_side = [&](Vec3 from, Vec3 span) {
        const Vec3 offset = point - face.origin - from;
        const Vec3 apart = offset - clamp_unit(dot(offset, span) / dot(span, span)) * span;
        best = dot(apart, apart) < dot(best, best) ? apart : best;
    };
    try_side({}, face.u);
    try_side({}, face.v);
    if (face.kind == Feature::Kind::triangle) {
        try_side(face.u, face.v - face.u);
    } else {
        try_side(face.u, face.v);
        try_side(face.v, face.u);
    }
    return best;
}

} // namespace

bool Feature::covers(Vec3 point) const {
    if (kind == Kind::plane) {
        return true;
    }
    // Faces overlap by a hair, so that no point falls between two that lie flat side by side.
    constexpr double overlap = 1e-9;
    if (kind == Kind::disc) {
        return off_axis(point) <= radius + overlap;
    }
    const double a = dot(point - origin, dual_u);
    const double b = dot(point - origin, dual_v);
    return std::min(a, b) >= -overlap &&
           (kind == Kind::triangle ? a + b : std::max(a, b)) <= 1 + overlap;
}

[[gnu::flatten]] Nearest Feature::nearest_to(const Segment& segment) const {
    if (kind == Kind::rod) {
        return nearest(segment, {origin, origin + u});
    }
    if (is_rod()) {
        return is_rim() ? nearest_on_rim(*this, segment) : nearest_on_drum(*this, segment);
    }

    const Vec3 point = segment.from;
    if (covers(point)) {
        const double above = height(point);
        return above >= 0 || kind == Kind::plane ? Nearest{normal, above}
                                                 : Nearest{-normal, -above};
    }

    if (kind == Kind::disc) {
        return from_circle(*this, point);
    }
    const Vec3 apart = offset_from_outline(*this, point);
    const double distance = length(apart);
    return {distance > coincident ? (1 / distance) * apart : normal, distance};
}

Nearest Feature::no_nearer_than(const Segment& segment) const {
    return is_rim() ? bound_on_rim(*this, segment) : nearest_to(segment);
}

} // namespace bight
