#include "base/rotation.h"

namespace bight {

Quat normalised(Quat q) {
    const double scale = 1 / std::sqrt(norm_squared(q));
    return {scale * q.x, scale * q.y, scale * q.z, scale * q.w};
}

// Taylor series, after halving the angle until they are exact to rounding.
Vec3 direction_at(double angle) {
    int halvings = 0;
    for (; std::abs(angle) > 0.25 && halvings < 64; ++halvings) {
        angle /= 2;
    }

    double cosine = 1;
    double sine = 1;
    for (int power = 12; power > 0; power -= 2) {
        cosine = 1 - cosine * angle * angle / (power * (power - 1));
        sine = 1 - sine * angle * angle / (power * (power + 1));
    }

    Vec3 direction{cosine, sine * angle, 0};
    for (; halvings > 0; --halvings) {
        direction = {square(direction.x) - square(direction.y), 2 * direction.x * direction.y, 0};
    }
    return unit(direction);
}

Quat rotation_by(Vec3 turn) {
    const double angle = length(turn);
    if (angle == 0) {
        return {};
    }
    const Vec3 half = direction_at(angle / 2);
    const Vec3 axis = (half.y / angle) * turn;
    return {axis.x, axis.y, axis.z, half.x};
}

// The arctangent's series, after three halvings of the angle by tan(a/2) = sin a / (1 + cos a).
Vec3 turn_between(Quat from, Quat to) {
    const Quat change = normalised(to * conjugate(from));
    Vec3 tangent =
        (change.w < 0 ? -1 : 1) / (1 + std::abs(change.w)) * Vec3{change.x, change.y, change.z};
    for (int halving = 0; halving < 2; ++halving) {
        tangent = tangent / (1 + std::sqrt(1 + dot(tangent, tangent)));
    }

    double series = 0;
    for (int power = 19; power > 0; power -= 2) {
        series = 1.0 / power - dot(tangent, tangent) * series;
    }
    return 16 * series * tangent;
}

// The inverse of the rotation group's left Jacobian.
Mat3 turn_rates(Vec3 turn) {
    const double half = length(turn) / 2;
    if (half == 0) {
        return full(isotropic(1));
    }
    const Vec3 direction = direction_at(half);
    const double sine = std::copysign(std::max(std::abs(direction.y), 1e-3 * half), direction.y);
    return full(axial(turn / (2 * half), 1, half * direction.x / sine)) + crossing(-0.5 * turn);
}

Vec3 spin_at(Vec3 turn, Vec3 rate) {
    const double half = length(turn) / 2;
    if (half == 0) {
        return rate;
    }
    const Vec3 axis = turn / (2 * half);
    const Vec3 direction = direction_at(half);
    const double shrink = direction.y / half;
    return axial(axis, 1, shrink * direction.x) * rate + shrink * direction.y * cross(axis, rate);
}

Frame::Frame(const Pose& pose)
    : origin(pose.position), axes{rotate(pose.rotation, {1, 0, 0}),
                                  rotate(pose.rotation, {0, 1, 0}),
                                  rotate(pose.rotation, {0, 0, 1})},
      turned(pose.rotation != Quat{}) {}

} // namespace bight
