// Small matrices, written once for plain doubles and for SIMD lanes.
#pragma once

#include <algorithm>
#include <cmath>

#include "bight/math.h"

namespace bight {

constexpr double square(double value) { return value * value; }
constexpr double clamp_unit(double value) { return value < 0 ? 0 : (value > 1 ? 1 : value); }

constexpr Vec3 lowest(Vec3 a, Vec3 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
}

constexpr Vec3 highest(Vec3 a, Vec3 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
}

inline Vec3 magnitudes(Vec3 a) { return {std::abs(a.x), std::abs(a.y), std::abs(a.z)}; }
inline Vec3 unit(Vec3 a) { return (1 / length(a)) * a; }

/// Some unit vector at right angles to `a`, as near to "up" as is safe.
inline Vec3 perpendicular(Vec3 a) {
    const Vec3 hint = square(a.y) < 0.5 * dot(a, a) ? Vec3{0, 1, 0} : Vec3{1, 0, 0};
    return unit(hint - (dot(hint, a) / (dot(a, a) + 1e-300)) * a);
}

struct Sym3 {
    double xx = 0;
    double yy = 0;
    double zz = 0;
    double xy = 0;
    double xz = 0;
    double yz = 0;
};

/// By rows.
struct Mat3 {
    Vec3 x{};
    Vec3 y{};
    Vec3 z{};
};

#define BIGHT_ALGEBRA inline
#define BIGHT_SCALAR_TYPE double
#include "base/blocks.inc"
#undef BIGHT_SCALAR_TYPE
#undef BIGHT_ALGEBRA

constexpr Sym3 isotropic(double value) { return {value, value, value, 0, 0, 0}; }

inline Mat3 transposed(const Mat3& m) {
    return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

inline Mat3 outer(Vec3 a, Vec3 b) { return {a.x * b, a.y * b, a.z * b}; }

/// The matrix that takes v to cross(a, v).
inline Mat3 crossing(Vec3 a) { return {{0, -a.z, a.y}, {a.z, 0, -a.x}, {-a.y, a.x, 0}}; }

inline Mat3 operator*(double s, const Mat3& m) { return {s * m.x, s * m.y, s * m.z}; }

/// m + mᵀ.
inline Sym3 symmetrised(const Mat3& m) {
    return {2 * m.x.x, 2 * m.y.y, 2 * m.z.z, m.x.y + m.y.x, m.x.z + m.z.x, m.y.z + m.z.y};
}

} // namespace bight
