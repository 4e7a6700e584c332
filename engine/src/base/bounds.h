#pragma once

#include "base/rotation.h"

namespace bight {

/// Farther than anything in a world, yet safe to square.
inline constexpr double far_away = 1e30;

/// An axis-aligned box, empty until it has grown.
struct Bounds {
    Vec3 low{far_away, far_away, far_away};
    Vec3 high{-far_away, -far_away, -far_away};

    void grow(Vec3 point) {
        low = lowest(low, point);
        high = highest(high, point);
    }

    void grow(const Bounds& other) {
        low = lowest(low, other.low);
        high = highest(high, other.high);
    }

    [[nodiscard]] Bounds widened(double margin) const {
        return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
    }

    [[nodiscard]] bool meets(const Bounds& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z &&
               other.low.z <= high.z && low.y <= other.high.y && other.low.y <= high.y;
    }

    [[nodiscard]] bool holds(const Bounds& other) const {
        return lowest(low, other.low) == low && highest(high, other.high) == high;
    }

    [[nodiscard]] Vec3 centre() const { return 0.5 * (low + high); }
    [[nodiscard]] Vec3 half_size() const { return 0.5 * (high - low); }
};

inline Bounds bounds_of(Vec3 a, Vec3 b) { return {lowest(a, b), highest(a, b)}; }

/// The box round `bounds` once it has been turned by `matrix` and centred on `centre`.
inline Bounds turned_bounds(const Bounds& bounds, const Mat3& matrix, Vec3 centre) {
    const Mat3 spread{magnitudes(matrix.x), magnitudes(matrix.y), magnitudes(matrix.z)};
    const Vec3 half = spread * bounds.half_size();
    return {centre - half, centre + half};
}

inline Bounds bounds_in(const Frame& frame, const Bounds& world) {
    return turned_bounds(world, frame.axes, frame.point_in(world.centre()));
}

inline Bounds bounds_out(const Frame& frame, const Bounds& own) {
    return turned_bounds(own, transposed(frame.axes), frame.point_out(own.centre()));
}

} // namespace bight
