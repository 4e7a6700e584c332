// Vectors and poses. Everything in Bight is in metres, kilograms, seconds and newtons.
#pragma once

#include <cmath>

namespace bight {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec3 operator-(Vec3 a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec3 operator*(double s, Vec3 a) { return {s * a.x, s * a.y, s * a.z}; }
constexpr Vec3 operator*(Vec3 a, double s) { return s * a; }
constexpr Vec3 operator/(Vec3 a, double s) { return {a.x / s, a.y / s, a.z / s}; }
constexpr Vec3& operator+=(Vec3& a, Vec3 b) { return a = a + b; }
constexpr Vec3& operator-=(Vec3& a, Vec3 b) { return a = a - b; }

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

constexpr Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }

/// The point a share `t` of the way from `a` to `b`.
constexpr Vec3 mix(Vec3 a, Vec3 b, double t) { return a + t * (b - a); }

/// A rotation, as a quaternion. The engine normalises the ones it is given.
struct Quat {
    double x = 0;
    double y = 0;
    double z = 0;
    double w = 1;

    friend constexpr bool operator==(const Quat&, const Quat&) = default;
};

constexpr Vec3 rotate(Quat q, Vec3 v) {
    const Vec3 axis{q.x, q.y, q.z};
    const Vec3 twice = 2 * cross(axis, v);
    return v + q.w * twice + cross(axis, twice);
}

struct Pose {
    Vec3 position{};
    Quat rotation{};

    friend constexpr bool operator==(const Pose&, const Pose&) = default;
};

/// Where a point given in the pose's own axes lies in the world.
constexpr Vec3 transform(const Pose& pose, Vec3 local) {
    return pose.position + rotate(pose.rotation, local);
}

} // namespace bight
