// The geometry that scenes are built and measured with. It shares no code with the solver, and
// gives the same bits on every platform.
#pragma once

#include <numbers>
#include <span>
#include <vector>

#include "bight/definitions.h"

namespace bight::trials {

inline constexpr double pi = std::numbers::pi;
inline constexpr double standard_gravity = 9.81; ///< m/s².
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};

using Curve = std::vector<Vec3>;

double sine(double angle);
double cosine(double angle);

inline Vec3 unit(Vec3 v) { return v / length(v); }
inline double distance(Vec3 a, Vec3 b) { return length(a - b); }

/// A turn by `angle` about a unit `axis`.
Quat turn(Vec3 axis, double angle);

/// `second` after `first`.
Quat compose(Quat second, Quat first);

inline Quat inverse(Quat q) { return {-q.x, -q.y, -q.z, q.w}; }

/// Where a point of the world lies in the pose's own axes.
inline Vec3 to_local(const Pose& pose, Vec3 point) {
    return rotate(inverse(pose.rotation), point - pose.position);
}

/// `count` even points from `from` to `to`.
Curve straight(Vec3 from, Vec3 to, int count);

/// From `centre + u` towards `centre + v`, through `angle`, advancing by `pitch` in each full turn.
Curve arc(Vec3 centre, Vec3 u, Vec3 v, double angle, Vec3 pitch = {});

/// `middle` with one more point at either end.
Curve with_ends(Vec3 first, const Curve& middle, Vec3 last);

Curve transformed(const Pose& pose, Curve curve);
double curve_length(std::span<const Vec3> points, bool closed = false);
Vec3 centroid(std::span<const Vec3> points);

/// The share of the way from `a` to `b` that is nearest to `point`.
double nearest_share(Vec3 point, Vec3 a, Vec3 b);

double segment_distance(Vec3 p0, Vec3 p1, Vec3 q0, Vec3 q1);

/// The least distance between two open polylines.
double curve_distance(std::span<const Vec3> first, std::span<const Vec3> second);

/// Negative inside. Hulls and meshes are measured by the box that they were made from.
double signed_distance(const Shape& shape, const Pose& pose, Vec3 point);

/// The least signed distance from a polyline to a solid, at five places on each segment.
double clearance(const Shape& shape, const Pose& pose, std::span<const Vec3> points, bool closed);

Hull hull_of(const Box& box);
Mesh mesh_of(const Box& box);

} // namespace bight::trials
