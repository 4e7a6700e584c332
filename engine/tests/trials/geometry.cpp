#include "trials/geometry.h"

#include <algorithm>
#include <cmath>

namespace bight::trials {
namespace {

double distance_to(const Plane& plane, Vec3 p) { return dot(p, unit(plane.normal)); }

double distance_to(const Sphere& sphere, Vec3 p) { return length(p) - sphere.radius; }

double distance_to(const Capsule& capsule, Vec3 p) {
    const Vec3 nearest = mix(capsule.a, capsule.b, nearest_share(p, capsule.a, capsule.b));
    return distance(p, nearest) - capsule.radius;
}

double distance_to(const Box& box, Vec3 p) {
    const Vec3 out = Vec3{std::abs(p.x), std::abs(p.y), std::abs(p.z)} - box.half_size;
    const Vec3 beyond{std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)};
    return length(beyond) + std::min(std::max({out.x, out.y, out.z}), 0.0);
}

double distance_to(const Cylinder& cylinder, Vec3 p) {
    const Box section{{cylinder.radius, cylinder.half_height, unlimited}};
    return distance_to(section, {length({p.x, 0, p.z}), p.y, 0});
}

double distance_to(const Hull& hull, Vec3 p) { return distance_to(Box{hull.points.back()}, p); }

double distance_to(const Mesh& mesh, Vec3 p) { return distance_to(Box{mesh.vertices.back()}, p); }

/// Above the plane of the triangle that is under the point. Off the field, or over a hole, no
/// distance is known.
double distance_to(const HeightField& field, Vec3 p) {
    const double x = p.x / field.spacing_x + 0.5 * (field.columns - 1);
    const double z = p.z / field.spacing_z + 0.5 * (field.rows - 1);
    if (x < 0 || z < 0 || x >= field.columns - 1 || z >= field.rows - 1) {
        return unlimited;
    }
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(z);
    const auto corner = [&](int right, int down) {
        return Vec3{(column + right - x) * field.spacing_x,
                    field.heights[(row + down) * field.columns + column + right] - p.y,
                    (row + down - z) * field.spacing_z};
    };
    const Vec3 apex = x - column + z - row < 1 ? corner(0, 0) : corner(1, 1);
    const Vec3 normal = unit(cross(corner(0, 1) - apex, corner(1, 0) - apex));
    if (std::isnan(normal.y)) {
        return unlimited;
    }
    return dot(normal, apex) * (normal.y > 0 ? -1 : 1);
}

} // namespace

double sine(double angle) {
    const double reduced = angle - 2 * pi * std::round(angle / (2 * pi));
    double term = reduced;
    double sum = reduced;
    for (int power = 3; power < 30; power += 2) {
        term *= -reduced * reduced / (power * (power - 1));
        sum += term;
    }
    return sum;
}

double cosine(double angle) { return sine(angle + pi / 2); }

Quat turn(Vec3 axis, double angle) {
    const Vec3 part = sine(angle / 2) * axis;
    return {part.x, part.y, part.z, cosine(angle / 2)};
}

Quat compose(Quat second, Quat first) {
    const Vec3 a{second.x, second.y, second.z};
    const Vec3 b{first.x, first.y, first.z};
    const Vec3 part = second.w * b + first.w * a + cross(a, b);
    return {part.x, part.y, part.z, second.w * first.w - dot(a, b)};
}

Curve straight(Vec3 from, Vec3 to, int count) {
    Curve points;
    for (int i = 0; i < count; ++i) {
        points.push_back(mix(from, to, i / (count - 1.0)));
    }
    return points;
}

Curve arc(Vec3 centre, Vec3 u, Vec3 v, double angle, Vec3 pitch) {
    const int pieces = 10 + static_cast<int>(30 * angle);
    Curve points;
    for (int i = 0; i <= pieces; ++i) {
        const double at = angle * i / pieces;
        points.push_back(centre + cosine(at) * u + sine(at) * v + at / (2 * pi) * pitch);
    }
    return points;
}

Curve with_ends(Vec3 first, const Curve& middle, Vec3 last) {
    Curve points{first};
    points.insert(points.end(), middle.begin(), middle.end());
    points.push_back(last);
    return points;
}

Curve transformed(const Pose& pose, Curve curve) {
    for (Vec3& point : curve) {
        point = transform(pose, point);
    }
    return curve;
}

double curve_length(std::span<const Vec3> points, bool closed) {
    double sum = closed ? distance(points.back(), points.front()) : 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        sum += distance(points[i - 1], points[i]);
    }
    return sum;
}

Vec3 centroid(std::span<const Vec3> points) {
    Vec3 sum;
    for (const Vec3 point : points) {
        sum += point;
    }
    return sum / static_cast<double>(points.size());
}

double nearest_share(Vec3 point, Vec3 a, Vec3 b) {
    return std::clamp(dot(point - a, b - a) / (dot(b - a, b - a) + 1e-30), 0.0, 1.0);
}

double segment_distance(Vec3 p0, Vec3 p1, Vec3 q0, Vec3 q1) {
    const Vec3 normal = cross(p1 - p0, q1 - q0);
    const double on_lines = dot(cross(q0 - p0, q1 - q0), normal) / (dot(normal, normal) + 1e-60);
    const Vec3 guess = mix(p0, p1, std::clamp(on_lines, 0.0, 1.0));
    const Vec3 on_q = mix(q0, q1, nearest_share(guess, q0, q1));
    return distance(on_q, mix(p0, p1, nearest_share(on_q, p0, p1)));
}

double curve_distance(std::span<const Vec3> first, std::span<const Vec3> second) {
    double least = unlimited;
    for (std::size_t i = 1; i < first.size(); ++i) {
        for (std::size_t j = 1; j < second.size(); ++j) {
            least =
                std::min(least, segment_distance(first[i - 1], first[i], second[j - 1], second[j]));
        }
    }
    return least;
}

double signed_distance(const Shape& shape, const Pose& pose, Vec3 point) {
    const Vec3 local = to_local(pose, point);
    return std::visit([local](const auto& solid) { return distance_to(solid, local); }, shape);
}

double clearance(const Shape& shape, const Pose& pose, std::span<const Vec3> points, bool closed) {
    double least = signed_distance(shape, pose, points.back());
    for (std::size_t i = closed ? 0 : 1; i < points.size(); ++i) {
        const Vec3 before = i == 0 ? points.back() : points[i - 1];
        for (const double share : {0.0, 0.25, 0.5, 0.75}) {
            least = std::min(least, signed_distance(shape, pose, mix(before, points[i], share)));
        }
    }
    return least;
}

/// The last corner is the half size, which is how `signed_distance` finds the box again.
Hull hull_of(const Box& box) {
    Hull hull;
    for (const double z : {-box.half_size.z, box.half_size.z}) {
        for (const double y : {-box.half_size.y, box.half_size.y}) {
            for (const double x : {-box.half_size.x, box.half_size.x}) {
                hull.points.push_back({x, y, z});
            }
        }
    }
    return hull;
}

Mesh mesh_of(const Box& box) {
    using Face = std::array<std::uint32_t, 4>;
    Mesh mesh{.vertices = hull_of(box).points};
    for (const Face& face : {Face{0, 2, 3, 1}, Face{4, 5, 7, 6}, Face{0, 1, 5, 4}, Face{2, 6, 7, 3},
                             Face{0, 4, 6, 2}, Face{1, 3, 7, 5}}) {
        mesh.triangles.push_back({face[0], face[1], face[2]});
        mesh.triangles.push_back({face[0], face[2], face[3]});
    }
    return mesh;
}

} // namespace bight::trials
