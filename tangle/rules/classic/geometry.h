// Exact predicates for Classic. Points lie on a fine grid of integers, so no answer is rounded.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tangle::classic {

/// The radius of the circle on which a game starts, in grid steps.
constexpr int start_radius = 100'000;

/// No coordinate is further from zero. Products of differences then fit 64 bits with room to spare.
constexpr int table_reach = 10 * start_radius;

/// y runs down the screen.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(const Point&, const Point&) = default;
};

/// Joins two different points, given by their numbers.
struct Line {
    int a = 0;
    int b = 0;

    friend constexpr bool operator==(const Line&, const Line&) = default;
};

using Layout = std::vector<Point>;

/// Twice the signed area of the triangle: positive when it runs clockwise on the screen.
constexpr std::int64_t turn(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

constexpr bool share_an_end(Line p, Line q) {
    return p.a == q.a || p.a == q.b || p.b == q.a || p.b == q.b;
}

/// Lines with no end in common cross if they touch at all. Lines from one point cross only if one
/// lies along the other.
bool cross(Line p, Line q, std::span<const Point> layout);

/// Where to mark two lines that cross: a place on both, to the nearest grid step.
Point crossing_place(Line p, Line q, std::span<const Point> layout);

/// The number of pairs of lines that cross.
int count_crossings(std::span<const Line> lines, std::span<const Point> layout);

/// The grid point on the table that is nearest to any pair of numbers.
Point on_table(double x, double y);

/// `count` points round the starting circle, clockwise from the top.
Layout start_circle(int count);

} // namespace tangle::classic
