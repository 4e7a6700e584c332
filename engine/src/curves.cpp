#include "bight/curves.h"

#include <array>
#include <numbers>

#include "base/checks.h"
#include "base/rotation.h"
#include "bight/generic_curves.h"

namespace bight {

namespace {

void check_points(std::span<const Vec3> points, bool closed) {
    check_count("points", points.size(), closed ? 3 : 2, most_cable_points);
    for (const Vec3 point : points) {
        check_place("points", point);
    }
}

} // namespace

std::vector<Vec3> line(Vec3 from, Vec3 to, double spacing) {
    return resample(std::array{from, to}, spacing);
}

std::vector<Vec3> circle(Vec3 centre, Vec3 u, Vec3 v, int count) {
    check_place("circle centre", centre);
    check_direction("circle u", u);
    check_direction("circle v", v);
    check_range("circle count", count, 3, most_cable_points);

    std::vector<Vec3> points(count);
    for (int point = 0; point < count; ++point) {
        const Vec3 direction = direction_at(2 * std::numbers::pi * point / count);
        points[point] = centre + direction.x * u + direction.y * v;
    }
    return points;
}

std::vector<Vec3> resample(std::span<const Vec3> points, double spacing, bool closed) {
    check_points(points, closed);
    check_size("spacing", spacing);

    std::vector<Vec3> path(points.begin(), points.end());
    if (closed) {
        path.push_back(points.front());
    }
    const double total = generic::arc_length<Vec3>(path);
    check_size("the curve's length", total);

    const double pieces = std::max(std::floor(total / spacing + 0.5), closed ? 3.0 : 1.0);
    if (pieces >= most_cable_points) {
        refuse("spacing", "would make more than " + std::to_string(most_cable_points) + " points");
    }

    std::vector<Vec3> even(static_cast<std::size_t>(pieces) + 1);
    generic::resample<Vec3>(path, even);
    if (closed) {
        even.pop_back();
    }
    return even;
}

void smooth(std::span<const Vec3> points, int pieces, bool closed, std::vector<Vec3>& curve) {
    check_points(points, closed);
    check_range("pieces", pieces, 1, 64);

    curve.resize((points.size() - (closed ? 0 : 1)) * pieces + 1);
    generic::smooth<generic::Knots::centripetal, Vec3>(points, pieces, closed, curve);
}

} // namespace bight
