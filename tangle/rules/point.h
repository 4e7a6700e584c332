// Places on the board, which is 100 units wide and 160 high, with y down.
#pragma once

#include <cmath>
#include <vector>

namespace tangle {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

using Polyline = std::vector<Point>;

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(double s, Point a) { return {s * a.x, s * a.y}; }
constexpr Point operator/(Point a, double s) { return {a.x / s, a.y / s}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr double square(double value) { return value * value; }
constexpr double squared_distance(Point a, Point b) { return dot(a - b, a - b); }

/// The point a share `t` of the way from `a` to `b`.
constexpr Point mix(Point a, Point b, double t) { return a + t * (b - a); }

inline double length(Point a) { return std::sqrt(dot(a, a)); }
inline double distance(Point a, Point b) { return length(a - b); }

} // namespace tangle
