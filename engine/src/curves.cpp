#include "bight/curves.h"

#include <array>
#include <numbers>

#include "base/checks.h"
#include "base/rotation.h"

namespace bight {

namespace {

void check_points(std::span<const Vec3> points, bool closed) {
    check_count("points", points.size(), closed ? 3 : 2, most_cable_points);
    for (const Vec3 point : points) {
        check_place("points", point);
    }
}

/// The direction in which the curve leaves `here`, per unit of its parameter. The parameter grows
/// by the square root of each distance, which keeps the curve from looping at sharp turns.
Vec3 tangent_at(Vec3 before, Vec3 here, Vec3 after) {
    const double in = std::sqrt(length(here - before)) + 1e-12;
    const double out = std::sqrt(length(after - here)) + 1e-12;
    return (here - before) / in - (after - before) / (in + out) + (after - here) / out;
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

    const std::size_t segments = points.size() - (closed ? 0 : 1);
    const auto end_of = [&](std::size_t segment) { return points[(segment + 1) % points.size()]; };
    std::vector<double> arc(segments + 1);
    for (std::size_t segment = 0; segment < segments; ++segment) {
        arc[segment + 1] = arc[segment] + length(end_of(segment) - points[segment]);
    }
    check_size("the curve's length", arc.back());

    const double pieces = std::max(std::floor(arc.back() / spacing + 0.5), closed ? 3.0 : 1.0);
    if (pieces >= most_cable_points) {
        refuse("spacing", "would make more than " + std::to_string(most_cable_points) + " points");
    }

    std::vector<Vec3> even;
    std::size_t segment = 0;
    for (int piece = 0; piece < pieces; ++piece) {
        const double along = arc.back() * piece / pieces;
        while (arc[segment + 1] <= along) {
            ++segment;
        }
        const double share = (along - arc[segment]) / (arc[segment + 1] - arc[segment]);
        even.push_back(mix(points[segment], end_of(segment), share));
    }
    if (!closed) {
        even.push_back(points.back());
    }
    return even;
}

void smooth(std::span<const Vec3> points, int pieces, bool closed, std::vector<Vec3>& curve) {
    check_points(points, closed);
    check_range("pieces", pieces, 1, 64);

    // An open curve goes on straight past its ends.
    const int count = static_cast<int>(points.size());
    const auto point = [&](int index) {
        if (closed || (index >= 0 && index < count)) {
            return points[(index + count) % count];
        }
        return index < 0 ? mix(points[0], points[1], -1)
                         : mix(points[count - 1], points[count - 2], -1);
    };

    const int segments = closed ? count : count - 1;
    curve.clear();
    Vec3 leaving = tangent_at(point(-1), point(0), point(1));
    for (int segment = 0; segment < segments; ++segment) {
        const Vec3 from = point(segment);
        const Vec3 chord = point(segment + 1) - from;
        const Vec3 arriving = tangent_at(from, point(segment + 1), point(segment + 2));
        const double interval = std::sqrt(length(chord));

        const Vec3 linear = interval * leaving;
        const Vec3 cubic = linear + interval * arriving - 2 * chord;
        const Vec3 quadratic = chord - linear - cubic;
        for (int piece = 0; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            curve.push_back(from + t * (linear + t * (quadratic + t * cubic)));
        }
        leaving = arriving;
    }
    curve.push_back(point(segments));
}

} // namespace bight
