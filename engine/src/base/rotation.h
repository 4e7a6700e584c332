// Rotations without libm, whose trigonometry gives different bits on different platforms.
#pragma once

#include "base/linear.h"

namespace bight {

constexpr Quat operator*(Quat a, Quat b) {
    const Vec3 u{a.x, a.y, a.z};
    const Vec3 v{b.x, b.y, b.z};
    const Vec3 axis = a.w * v + b.w * u + cross(u, v);
    return {axis.x, axis.y, axis.z, a.w * b.w - dot(u, v)};
}

constexpr Quat conjugate(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }
constexpr double norm_squared(Quat q) { return q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w; }

Quat normalised(Quat q);

/// The rotation about `turn` by its length in radians.
Quat rotation_by(Vec3 turn);

/// The shortest turn that takes `from` to `to`: the inverse of `rotation_by`.
Vec3 turn_between(Quat from, Quat to);

/// How `turn` must change for `rotation_by(turn)` to turn on by a little, about the world's axes.
/// Across a long turn it must change by far more, and across a whole one the matrix is capped.
Mat3 turn_rates(Vec3 turn);

/// The angular velocity of `rotation_by(turn)`, while `turn` changes at `rate`.
Vec3 spin_at(Vec3 turn, Vec3 rate);

/// rad between two unit vectors.
inline double angle_between(Vec3 a, Vec3 b) {
    return turn_between({}, {length(a - b), 0, 0, length(a + b) + 1e-30}).x;
}

/// (cos, sin, 0) of an angle in radians.
Vec3 direction_at(double angle);

inline Pose operator*(const Pose& outer, const Pose& inner) {
    return {transform(outer, inner.position), outer.rotation * inner.rotation};
}

/// A pose as a matrix, for transforming many points.
struct Frame {
    Vec3 origin{};
    Mat3 axes{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}; ///< The frame's own axes, in the world.
    bool turned = false;

    Frame() = default;
    explicit Frame(const Pose& pose);

    [[nodiscard]] Vec3 direction_in(Vec3 world) const { return turned ? axes * world : world; }
    [[nodiscard]] Vec3 direction_out(Vec3 own) const {
        return turned ? transposed_times(axes, own) : own;
    }
    [[nodiscard]] Vec3 point_in(Vec3 world) const { return direction_in(world - origin); }
    [[nodiscard]] Vec3 point_out(Vec3 own) const { return origin + direction_out(own); }
};

} // namespace bight
