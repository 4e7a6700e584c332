// Turns each kind of shape into features.
#include <numbers>
#include <numeric>
#include <tuple>

#include "base/checks.h"
#include "solids/geometry.h"

namespace bight {

namespace {

constexpr int cylinder_sides = 24;
constexpr std::size_t most_hull_points = 1024;
constexpr std::size_t most_triangles = 2'000'000;

/// The sine of the least fold between two faces that makes an edge of them.
constexpr double least_fold = 1e-4;

/// For each vertex, the first of those that lie in the same place.
std::vector<std::uint32_t> weld(const std::vector<Vec3>& vertices) {
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) {
        return std::tie(vertices[a].x, vertices[a].y, vertices[a].z, a) <
               std::tie(vertices[b].x, vertices[b].y, vertices[b].z, b);
    });

    std::vector<std::uint32_t> welded(vertices.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        const bool repeats = at > 0 && vertices[order[at]] == vertices[order[at - 1]];
        welded[order[at]] = repeats ? welded[order[at - 1]] : order[at];
    }
    return welded;
}

/// One side of one triangle.
struct Side {
    std::uint32_t low;
    std::uint32_t high;
    std::uint32_t opposite;
    std::uint32_t face;
};

bool lie_flat(const std::vector<Vec3>& vertices, const Side& one, const Side& other) {
    const Vec3 origin = vertices[one.low];
    const Vec3 edge = vertices[one.high] - origin;
    const Vec3 first = unit(cross(edge, vertices[one.opposite] - origin));
    const Vec3 second = unit(cross(edge, vertices[other.opposite] - origin));
    return length(first + second) < least_fold;
}

} // namespace

Geometry::Geometry(Shape shape) : shape_(std::move(shape)) {
    std::visit([this](const auto& kind) { this->build(kind); }, shape_);
    index_features();
}

void Geometry::build(const Plane& plane) {
    check_direction("plane normal", plane.normal);
    features_.push_back({.kind = Feature::Kind::plane, .normal = unit(plane.normal)});
}

void Geometry::build(const Sphere& sphere) {
    check_size("sphere radius", sphere.radius);
    radius_ = sphere.radius;
    add_rod({}, {});
}

void Geometry::build(const Capsule& capsule) {
    check_place("capsule a", capsule.a);
    check_place("capsule b", capsule.b);
    check_size("capsule radius", capsule.radius);
    radius_ = capsule.radius;
    add_rod(capsule.a, capsule.b);
}

void Geometry::build(const Box& box) {
    const Vec3 half = box.half_size;
    for (const double size : {half.x, half.y, half.z}) {
        check_size("box half_size", size);
    }

    const std::array<Vec3, 3> axes{{{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}}};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Vec3 out = axes[axis];
        const Vec3 u = axes[(axis + 1) % 3];
        const Vec3 v = axes[(axis + 2) % 3];
        add_face(Feature::Kind::parallelogram, out - u - v, 2 * u, 2 * v);
        add_face(Feature::Kind::parallelogram, -out - u - v, 2 * v, 2 * u);
        for (const Vec3 corner : {u + v, u - v, v - u, -u - v}) {
            add_rod(corner - out, corner + out);
        }
    }
}

void Geometry::build(const Cylinder& cylinder) {
    check_size("cylinder radius", cylinder.radius);
    check_size("cylinder half_height", cylinder.half_height);

    const auto corner = [&](int side) {
        const Vec3 direction =
            direction_at(2 * std::numbers::pi * (side % cylinder_sides) / cylinder_sides);
        return cylinder.radius * Vec3{direction.x, 0, direction.y};
    };
    const Vec3 up{0, cylinder.half_height, 0};
    for (int side = 0; side < cylinder_sides; ++side) {
        const Vec3 here = corner(side);
        const Vec3 next = corner(side + 1);
        add_face(Feature::Kind::parallelogram, here - up, 2 * up, next - here);
        add_face(Feature::Kind::triangle, up, next, here);
        add_face(Feature::Kind::triangle, -up, here, next);
        add_rod(here - up, here + up);
        add_rod(here + up, next + up);
        add_rod(here - up, next - up);
    }
}

void Geometry::build(const Hull& hull) {
    check_count("hull points", hull.points.size(), 4, most_hull_points);
    for (const Vec3 point : hull.points) {
        check_place("hull points", point);
    }
    add_surface(convex_hull(hull.points));
}

void Geometry::build(const Mesh& mesh) {
    check_count("mesh triangles", mesh.triangles.size(), 1, most_triangles);
    check_count("mesh vertices", mesh.vertices.size(), 3, 3 * most_triangles);
    for (const Vec3 vertex : mesh.vertices) {
        check_place("mesh vertices", vertex);
    }
    for (const auto& triangle : mesh.triangles) {
        if (*std::max_element(triangle.begin(), triangle.end()) >= mesh.vertices.size()) {
            refuse("mesh triangles", "name a vertex that the mesh does not have");
        }
    }

    convex_ = false;
    one_sided_ = mesh.one_sided;
    add_surface(mesh);
    if (features_.empty()) {
        refuse("mesh triangles", "all have no area");
    }
}

void Geometry::add_rod(Vec3 from, Vec3 to) {
    features_.push_back({.origin = from, .u = to - from});
}

void Geometry::add_face(Feature::Kind kind, Vec3 origin, Vec3 u, Vec3 v) {
    const Vec3 area = cross(u, v);
    const double scale = 1 / dot(area, area);
    features_.push_back(
        {kind, origin, u, v, unit(area), scale * cross(v, area), scale * cross(area, u)});
}

// A segment cannot reach an edge between two flat faces before one of its ends reaches a face, or
// it reaches another edge. Leaving such edges out keeps a floor of many triangles smooth.
void Geometry::add_surface(const Mesh& mesh) {
    const std::vector<Vec3>& vertices = mesh.vertices;
    const std::vector<std::uint32_t> welded = weld(vertices);

    std::vector<Side> sides;
    for (const auto& triangle : mesh.triangles) {
        const Vec3 origin = vertices[triangle[0]];
        const Vec3 u = vertices[triangle[1]] - origin;
        const Vec3 v = vertices[triangle[2]] - origin;
        if (length(cross(u, v)) <= 1e-10 * (dot(u, u) + dot(v, v)) + square(coincident)) {
            continue;
        }
        const auto face = static_cast<std::uint32_t>(features_.size());
        add_face(Feature::Kind::triangle, origin, u, v);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t a = welded[triangle[corner]];
            const std::uint32_t b = welded[triangle[(corner + 1) % 3]];
            sides.push_back(
                {std::min(a, b), std::max(a, b), welded[triangle[(corner + 2) % 3]], face});
        }
    }

    std::sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) {
        return std::tie(a.low, a.high, a.opposite, a.face) <
               std::tie(b.low, b.high, b.opposite, b.face);
    });
    for (std::size_t at = 0; at < sides.size();) {
        const Side& side = sides[at];
        std::size_t end = at + 1;
        while (end < sides.size() && sides[end].low == side.low && sides[end].high == side.high) {
            ++end;
        }
        if (end - at != 2 || !lie_flat(vertices, side, sides[at + 1])) {
            add_rod(vertices[side.low], vertices[side.high]);
            for (std::size_t shared = at; shared < end; ++shared) {
                features_.back().normal += features_[sides[shared].face].normal;
            }
        }
        at = end;
    }
}

void Geometry::index_features() {
    if (features_[0].kind == Feature::Kind::plane) {
        bounds_ = bounds_of({}, {}).widened(far_away);
        extent_ = far_away;
        return;
    }

    for (std::uint32_t index = 0; index < features_.size(); ++index) {
        const Feature& feature = features_[index];
        const Bounds core{
            {-feature.support({-1, 0, 0}), -feature.support({0, -1, 0}),
             -feature.support({0, 0, -1})},
            {feature.support({1, 0, 0}), feature.support({0, 1, 0}), feature.support({0, 0, 1})}};
        tree_.add(index, core.widened(radius_));
        bounds_.grow(core.widened(radius_));
    }
    tree_.build();
    extent_ = length(highest(-bounds_.low, bounds_.high));
}

} // namespace bight
