// The convex hull, grown from a tetrahedron by adding the point that lies farthest outside it.
// Taking the farthest first keeps nearly coplanar points from making slivers.
#include "base/checks.h"
#include "solids/geometry.h"

namespace bight {

namespace {

using Triangle = std::array<std::uint32_t, 3>;

/// A share of the hull's size. Points that were stored as floats are this far from coplanar.
constexpr double flatness = 1e-6;

struct Farthest {
    std::uint32_t point = 0;
    double distance = -far_away;
};

template <class Distance> Farthest farthest(const std::vector<Vec3>& points, Distance distance) {
    Farthest best;
    for (std::uint32_t point = 0; point < points.size(); ++point) {
        const double here = distance(points[point]);
        if (here > best.distance) {
            best = {point, here};
        }
    }
    return best;
}

struct Facet {
    Triangle corners;
    Vec3 normal;
    Farthest outside;
};

Facet facet_of(const std::vector<Vec3>& points, const Triangle& corners) {
    const Vec3 origin = points[corners[0]];
    const Vec3 area = cross(points[corners[1]] - origin, points[corners[2]] - origin);
    const Vec3 normal = area / (length(area) + 1e-300);
    return {corners, normal, farthest(points, [&](Vec3 p) { return dot(p - origin, normal); })};
}

std::vector<Facet> tetrahedron(const std::vector<Vec3>& points, double tolerance) {
    const std::uint32_t a = farthest(points, [](Vec3 p) { return p.x; }).point;
    const Vec3 origin = points[a];
    std::uint32_t b = farthest(points, [&](Vec3 p) { return length(p - origin); }).point;
    const Vec3 edge = points[b] - origin;
    std::uint32_t c =
        farthest(points, [&](Vec3 p) { return length(cross(edge, p - origin)); }).point;

    if (facet_of(points, {a, b, c}).outside.distance <
        facet_of(points, {a, c, b}).outside.distance) {
        std::swap(b, c);
    }
    const Farthest apex = facet_of(points, {a, b, c}).outside;
    if (!(apex.distance > tolerance)) {
        refuse("hull points", "lie in one plane, and so enclose nothing");
    }

    const std::uint32_t d = apex.point;
    return {facet_of(points, {a, c, b}), facet_of(points, {a, b, d}), facet_of(points, {b, c, d}),
            facet_of(points, {c, a, d})};
}

/// Replaces the facets that `apex` can see with a cone from their rim.
void add_point(const std::vector<Vec3>& points, std::uint32_t apex, double tolerance,
               std::vector<Facet>& facets) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    std::erase_if(facets, [&](const Facet& facet) {
        const Triangle& corners = facet.corners;
        if (dot(points[apex] - points[corners[0]], facet.normal) <= tolerance / 1000) {
            return false;
        }
        for (std::size_t corner = 0; corner < 3; ++corner) {
            edges.emplace_back(corners[corner], corners[(corner + 1) % 3]);
        }
        return true;
    });

    for (const auto& edge : edges) {
        if (std::find(edges.begin(), edges.end(), std::pair(edge.second, edge.first)) ==
            edges.end()) {
            facets.push_back(facet_of(points, {edge.first, edge.second, apex}));
        }
    }
}

} // namespace

Mesh convex_hull(const std::vector<Vec3>& points) {
    Bounds bounds;
    for (const Vec3 point : points) {
        bounds.grow(point);
    }
    const double tolerance = flatness * length(bounds.half_size()) + coincident;

    std::vector<Facet> facets = tetrahedron(points, tolerance);
    for (std::size_t added = 0; added < points.size() && facets.size() < 4 * points.size();
         ++added) {
        Farthest next;
        for (const Facet& facet : facets) {
            next = facet.outside.distance > next.distance ? facet.outside : next;
        }
        if (next.distance <= tolerance) {
            break;
        }
        add_point(points, next.point, tolerance, facets);
    }

    Mesh mesh{.vertices = points};
    for (const Facet& facet : facets) {
        mesh.triangles.push_back(facet.corners);
    }
    return mesh;
}

} // namespace bight
