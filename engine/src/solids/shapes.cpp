// Turns each kind of shape into features.
#include <numeric>
#include <tuple>

#include "base/checks.h"
#include "solids/cylinder.h"
#include "solids/geometry.h"

namespace bight {

namespace {

constexpr std::size_t most_hull_points = 1024;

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
};

} // namespace

Geometry::Geometry(Shape shape) : shape_(std::move(shape)) {
    std::visit([this](auto& kind) { this->build(kind); }, shape_);
    measure();
}

Geometry::Geometry(HeightSurface heights) : shape_(HeightField{}), heights_(std::move(heights)) {
    measure();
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
    features_ = features_of(cylinder);
}

void Geometry::build(const Hull& hull) {
    check_count("hull points", hull.points.size(), 4, most_hull_points);
    for (const Vec3 point : hull.points) {
        check_place("hull points", point);
    }
    add_surface(convex_hull(hull.points));
}

void Geometry::build(const Mesh& mesh) {
    mesh_.emplace(mesh);
    one_sided_ = mesh.one_sided;
}

void Geometry::build(HeightField& field) {
    heights_.emplace(field);
    field = HeightField{};
}

void Geometry::add_rod(Vec3 from, Vec3 to) { features_.push_back(rod_between(from, to)); }

void Geometry::add_face(Feature::Kind kind, Vec3 origin, Vec3 u, Vec3 v) {
    features_.push_back(face_of(kind, origin, u, v));
}

void Geometry::add_surface(const Mesh& mesh) {
    const std::vector<Vec3>& vertices = mesh.vertices;
    const std::vector<std::uint32_t> welded = weld(vertices);

    std::vector<Side> sides;
    for (const auto& triangle : mesh.triangles) {
        const Vec3 origin = vertices[triangle[0]];
        const Vec3 u = vertices[triangle[1]] - origin;
        const Vec3 v = vertices[triangle[2]] - origin;
        if (!has_area(u, v)) {
            continue;
        }
        add_face(Feature::Kind::triangle, origin, u, v);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t a = welded[triangle[corner]];
            const std::uint32_t b = welded[triangle[(corner + 1) % 3]];
            sides.push_back({std::min(a, b), std::max(a, b), welded[triangle[(corner + 2) % 3]]});
        }
    }

    std::sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) {
        return std::tie(a.low, a.high, a.opposite) < std::tie(b.low, b.high, b.opposite);
    });
    for (std::size_t at = 0; at < sides.size();) {
        const Side& side = sides[at];
        std::size_t end = at + 1;
        while (end < sides.size() && sides[end].low == side.low && sides[end].high == side.high) {
            ++end;
        }
        const Segment edge{vertices[side.low], vertices[side.high]};
        if (end - at != 2 ||
            !lie_flat(edge, vertices[side.opposite], vertices[sides[at + 1].opposite])) {
            add_rod(edge.from, edge.to);
        }
        at = end;
    }
}

void Geometry::index_features() {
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
}

void Geometry::measure() {
    if (mesh_ || heights_) {
        convex_ = false;
        bounds_ = mesh_ ? mesh_->bounds() : heights_->bounds();
    } else if (features_[0].kind == Feature::Kind::plane) {
        bounds_ = bounds_of({}, {}).widened(far_away);
    } else {
        index_features();
    }
    extent_ = std::min(length(highest(-bounds_.low, bounds_.high)), far_away);
}

} // namespace bight
