#include "rules/classic/geometry.h"

#include <algorithm>
#include <cmath>

#include "rules/geometry/series.h"

namespace tangle::classic {
namespace {

int side(Point a, Point b, Point c) {
    const std::int64_t area = turn(a, b, c);
    return static_cast<int>(area > 0) - static_cast<int>(area < 0);
}

/// The dot product of the ways from `corner` to `a` and to `b`.
std::int64_t agreement(Point corner, Point a, Point b) {
    return std::int64_t{a.x - corner.x} * (b.x - corner.x) +
           std::int64_t{a.y - corner.y} * (b.y - corner.y);
}

bool lies_on(Point p, Point a, Point b) { return turn(a, b, p) == 0 && agreement(p, a, b) <= 0; }

bool ranges_meet(int a, int b, int c, int d) {
    return std::max(a, b) >= std::min(c, d) && std::max(c, d) >= std::min(a, b);
}

bool touch(Point a, Point b, Point c, Point d) {
    return ranges_meet(a.x, b.x, c.x, d.x) && ranges_meet(a.y, b.y, c.y, d.y) &&
           side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0;
}

int clamped_coordinate(double value) {
    if (std::isnan(value)) {
        return 0;
    }
    return static_cast<int>(std::round(std::clamp<double>(value, -table_reach, table_reach)));
}

} // namespace

bool cross(Line p, Line q, std::span<const Point> layout) {
    if (!share_an_end(p, q)) {
        return touch(layout[p.a], layout[p.b], layout[q.a], layout[q.b]);
    }

    const int shared = p.a == q.a || p.a == q.b ? p.a : p.b;
    const Point corner = layout[shared];
    const Point one = layout[p.a + p.b - shared];
    const Point other = layout[q.a + q.b - shared];
    return turn(corner, one, other) == 0 && agreement(corner, one, other) >= 0;
}

Point crossing_place(Line p, Line q, std::span<const Point> layout) {
    const Point a = layout[p.a];
    const Point b = layout[p.b];
    const Point c = layout[q.a];
    const Point d = layout[q.b];

    const auto from = static_cast<double>(turn(c, d, a));
    const auto to = static_cast<double>(turn(c, d, b));
    if (from != to) {
        const double share = from / (from - to);
        return on_table(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y));
    }

    // The lines run along each other, so an end of one lies on the other.
    for (const int end : {p.a, p.b}) {
        if (end != q.a && end != q.b && lies_on(layout[end], c, d)) {
            return layout[end];
        }
    }
    return q.a != p.a && q.a != p.b && lies_on(c, a, b) ? c : d;
}

int count_crossings(std::span<const Line> lines, std::span<const Point> layout) {
    int count = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            count += static_cast<int>(cross(lines[i], lines[j], layout));
        }
    }
    return count;
}

Point on_table(double x, double y) { return {clamped_coordinate(x), clamped_coordinate(y)}; }

Layout start_circle(int count) {
    Layout layout;
    for (int point = 0; point < count; ++point) {
        const tangle::Point way = direction(static_cast<double>(point) / count);
        layout.push_back(on_table(start_radius * way.y, -start_radius * way.x));
    }
    return layout;
}

} // namespace tangle::classic
