// The parts of a solid that cables meet. Rods meet a cable's segments and faces meet its points;
// together they cover every way in which a segment can touch a surface.
#pragma once

#include <cstdint>

#include "base/bounds.h"
#include "base/segments.h"

namespace bight {

/// The sine of the least fold between two faces that makes an edge of them. A segment cannot reach
/// an edge between flat faces before one of its ends reaches a face, or it reaches another edge.
/// Leaving such edges out keeps a floor of many triangles smooth.
inline constexpr double least_fold = 1e-4;

/// How far a point is from the y axis, which is a cylinder's.
inline double off_axis(Vec3 point) { return std::sqrt(square(point.x) + square(point.z)); }

struct Feature {
    /// The rods, and then the faces. solids/cylinder.h has the drum, the rims and the disc.
    enum class Kind : std::uint8_t {
        rod,
        drum,
        first_rim,
        second_rim,
        triangle,
        parallelogram,
        disc,
        plane,
    };

    Kind kind = Kind::rod;
    Vec3 origin{};
    Vec3 u{}; ///< A rod's span, or a face's first side.
    Vec3 v{};
    Vec3 normal{}; ///< A rod of a one-sided mesh has the sum of its two faces'.
    Vec3 dual_u{}; ///< A point's share of `u` is its offset from the origin, dotted with this.
    Vec3 dual_v{};
    double radius = 0; ///< Of a part of a cylinder.

    [[nodiscard]] bool is_rod() const { return kind < Kind::triangle; }
    [[nodiscard]] bool is_rim() const {
        return kind == Kind::first_rim || kind == Kind::second_rim;
    }
    [[nodiscard]] double height(Vec3 point) const { return dot(point - origin, normal); }

    /// Whether a point is straight above or below this face.
    [[nodiscard]] bool covers(Vec3 point) const;

    /// A quick test that rules out most triangles that do not reach into a box.
    [[nodiscard]] bool may_meet(const Bounds& box) const {
        return kind != Kind::triangle || corner_bounds().meets(box);
    }

    /// The box round a triangle, or round a rod's axis.
    [[nodiscard]] Bounds corner_bounds() const {
        return {origin + lowest(lowest(u, v), {}), origin + highest(highest(u, v), {})};
    }

    /// The farthest that the feature reaches in a direction.
    [[nodiscard]] double support(Vec3 direction) const {
        const double a = std::max(dot(direction, u), 0.0);
        const double b = std::max(dot(direction, v), 0.0);
        return dot(direction, origin) + (kind == Kind::triangle ? std::max(a, b) : a + b) +
               (radius > 0 ? radius * off_axis(direction) : 0);
    }

    /// To a rod's axis from the segment, or to a face from the segment's first end.
    [[nodiscard]] Nearest nearest_to(const Segment& segment) const;

    /// The same for the broad phase: its distance may be less, and its normal rough.
    [[nodiscard]] Nearest no_nearer_than(const Segment& segment) const;
};

inline Feature rod_between(Vec3 from, Vec3 to) { return {.origin = from, .u = to - from}; }

inline Feature face_of(Feature::Kind kind, Vec3 origin, Vec3 u, Vec3 v) {
    const Vec3 area = cross(u, v);
    const double scale = 1 / dot(area, area);
    return {kind, origin, u, v, unit(area), scale * cross(v, area), scale * cross(area, u)};
}

/// Whether a triangle with these two sides is wide enough to have a normal.
inline bool has_area(Vec3 u, Vec3 v) {
    return length(cross(u, v)) > 1e-10 * (dot(u, u) + dot(v, v)) + square(coincident);
}

/// Whether two triangles that share an edge, and have these other corners, make no fold there.
inline bool lie_flat(const Segment& edge, Vec3 one, Vec3 other) {
    const Vec3 first = unit(cross(edge.span(), one - edge.from));
    const Vec3 second = unit(cross(edge.span(), other - edge.from));
    return length(first + second) < least_fold;
}

} // namespace bight
