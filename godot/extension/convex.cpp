#include "convex.h"

#include <algorithm>
#include <set>

namespace bight::addon {
namespace {

/// m: half the thickness that a shape has at least.
constexpr double skin = 0.0005;

/// The surface of a cube with this many points along an edge has 1,016, and a hull may have 1,024.
constexpr int lattice = 14;

/// The most points of a flat shape's rim, each of which is doubled to give it a thickness.
constexpr int rim_directions = 500;

/// The point that `measure` gives the most for.
template <class Measure>
std::size_t utmost(const std::vector<Vec3>& points, const Measure& measure) {
    const auto is_less = [&](Vec3 a, Vec3 b) { return measure(a) < measure(b); };
    return static_cast<std::size_t>(std::max_element(points.begin(), points.end(), is_less) -
                                    points.begin());
}

/// The outermost point in each direction, if there are more points than directions.
std::vector<Vec3> outermost(const std::vector<Vec3>& points, const std::vector<Vec3>& directions) {
    if (points.size() <= directions.size()) {
        return points;
    }
    std::set<std::size_t> chosen;
    for (const Vec3 direction : directions) {
        chosen.insert(utmost(points, [&](Vec3 point) { return dot(point, direction); }));
    }
    std::vector<Vec3> kept;
    kept.reserve(chosen.size());
    for (const std::size_t index : chosen) {
        kept.push_back(points[index]);
    }
    return kept;
}

/// Towards the lattice points on the surface of a box with these half edges.
std::vector<Vec3> all_round(Vec3 u, Vec3 v, Vec3 w) {
    constexpr int last = lattice - 1;
    const auto share = [](int step) { return 2.0 * step / last - 1; };
    std::vector<Vec3> directions;
    for (int i = 0; i <= last; ++i) {
        for (int j = 0; j <= last; ++j) {
            const bool is_side = i % last == 0 || j % last == 0;
            for (int k = 0; k <= last; k += is_side ? 1 : last) {
                directions.push_back(share(i) * u + share(j) * v + share(k) * w);
            }
        }
    }
    return directions;
}

/// Towards points round a rectangle with these half edges.
std::vector<Vec3> round_rim(Vec3 u, Vec3 v) {
    constexpr int steps = rim_directions / 4;
    std::vector<Vec3> directions;
    for (int step = 0; step < steps; ++step) {
        const double share = 2.0 * step / steps - 1;
        directions.insert(directions.end(),
                          {u + share * v, v - share * u, -u - share * v, share * u - v});
    }
    return directions;
}

} // namespace

Shape convex_shape(const std::vector<Vec3>& points) {
    if (points.empty()) {
        return Hull{};
    }

    // The shape's length, width and thickness, each at right angles to those before.
    const Vec3 a = points[utmost(points, [&](Vec3 p) { return length(p - points[0]); })];
    const Vec3 b = points[utmost(points, [&](Vec3 p) { return length(p - a); })];
    const Vec3 span = b - a;
    const Vec3 c = points[utmost(points, [&](Vec3 p) { return length(cross(span, p - a)); })];
    const Vec3 area = cross(span, c - a);
    if (length(area) <= skin * length(span)) {
        return Capsule{a, b, skin};
    }
    const Vec3 normal = area / length(area);
    const Vec3 across = cross(normal, span) / length(span);
    const auto height = [&](Vec3 p) { return std::abs(dot(p - a, normal)); };
    const double thickness = height(points[utmost(points, height)]);

    // Directions crowd where the shape is flat, so that a long one loses no more than a round one.
    const Vec3 u = span / dot(span, span);
    const Vec3 v = across * (length(span) / (2 * length(area)));
    if (thickness > skin) {
        return Hull{outermost(points, all_round(u, v, normal / (2 * thickness)))};
    }

    Hull slab;
    for (const Vec3 point : outermost(points, round_rim(u, v))) {
        slab.points.insert(slab.points.end(), {point + skin * normal, point - skin * normal});
    }
    return slab;
}

} // namespace bight::addon
