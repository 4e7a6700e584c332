#pragma once

#include "base/linear.h"

namespace bight {

struct Segment {
    Vec3 from{};
    Vec3 to{};

    [[nodiscard]] Vec3 at(double share) const { return mix(from, to, share); }
    [[nodiscard]] Vec3 span() const { return to - from; }
};

/// Where two things are nearest.
struct Nearest {
    Vec3 normal{};       ///< From the second to the first.
    double distance = 0; ///< m.
    double share = 0;    ///< Of the way along the first.
    double other_share = 0;
};

/// Nearer than this, in metres, the direction between two places is rounding noise.
inline constexpr double coincident = 1e-9;

// The line solution, clamped to each segment in turn (Ericson, Real-Time Collision Detection,
// 5.1.9). Parallel segments meet in the middle of the first. kernels/pairs.h has it for lanes.
inline Nearest nearest(const Segment& first, const Segment& second) {
    const Vec3 u = first.span();
    const Vec3 v = second.span();
    const Vec3 w = first.from - second.from;
    const double uu = dot(u, u) + 1e-30;
    const double vv = dot(v, v) + 1e-30;
    const double uv = dot(u, v);
    const double uw = dot(u, w);
    const double vw = dot(v, w);
    const double skew = uu * vv - uv * uv;
    const bool parallel = skew <= 1e-12 * uu * vv;

    const double guess = parallel ? 0.5 : clamp_unit((uv * vw - vv * uw) / skew);
    const double t = clamp_unit((uv * guess + vw) / vv);
    const double s = clamp_unit((uv * t - uw) / uu);

    const Vec3 apart = w + s * u - t * v;
    const double distance = length(apart);
    if (distance > coincident) {
        return {(1 / distance) * apart, distance, s, t};
    }
    const Vec3 across = cross(u, v);
    return {dot(across, across) > 1e-12 * uu * vv ? unit(across) : perpendicular(u), distance, s,
            t};
}

} // namespace bight
