#pragma once

#include <algorithm>
#include <span>

#include "rules/point.h"

namespace tangle {

inline Point clamp(Point point, Point low, Point high) {
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

/// `from`, moved towards `to` by at most `reach`.
inline Point towards(Point from, Point to, double reach) {
    const double gap = distance(from, to);
    return gap <= reach ? to : mix(from, to, reach / gap);
}

/// `point`, moved straight away from `centre` if it is nearer than `radius`.
inline Point outside(Point point, Point centre, double radius) {
    const double gap = distance(point, centre);
    if (gap >= radius) {
        return point;
    }
    return gap > 0 ? mix(centre, point, radius / gap) : centre - Point{0, radius};
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
inline Point nearest_on_segment(Point point, Point a, Point b) {
    const double squared = squared_distance(a, b);
    return squared > 0 ? mix(a, b, std::clamp(dot(point - a, b - a) / squared, 0.0, 1.0)) : a;
}

/// `point`, rounded to the nearest multiple of 1 / `parts` on each axis.
inline Point rounded(Point point, double parts) {
    return {std::round(point.x * parts) / parts + 0.0, std::round(point.y * parts) / parts + 0.0};
}

/// The point at `t` of the cubic Bézier curve from `a` to `b` with the handles `p` and `q`.
inline Point on_cubic(Point a, Point p, Point q, Point b, double t) {
    const Point middle = mix(p, q, t);
    return mix(mix(mix(a, p, t), middle, t), mix(middle, mix(q, b, t), t), t);
}

double arc_length(std::span<const Point> line);

/// The point a share of the way along a line, by length.
Point point_along(std::span<const Point> line, double share);

struct Nearest {
    Point at{};
    double share = 0; ///< Of the line's length.
    double distance = 0;
};

Nearest nearest_on(std::span<const Point> line, Point point);

/// Fills `even` with points evenly spaced along `line`, from end to end.
void resample(std::span<const Point> line, std::span<Point> even);
Polyline resampled(std::span<const Point> line, int segments);

/// As `resample`, but the point nearest to each sharp corner of `line` is moved on to it.
void resample_with_corners(std::span<const Point> line, std::span<Point> even);

/// Replaces `curve` with a Catmull-Rom spline through points that are about evenly spaced.
void smooth(std::span<const Point> points, int pieces, Polyline& curve);

} // namespace tangle
