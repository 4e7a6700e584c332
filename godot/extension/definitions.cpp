#include "definitions.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <string>
#include <tuple>

#include "convert.h"

namespace bight::addon {
namespace {

std::vector<Vec3> read_points(const godot::Dictionary& from) {
    const auto packed = from.get<godot::PackedVectors>("points");
    std::vector<Vec3> points;
    for (const godot::Vector3 point : packed.items()) {
        if (!is_finite(to_vec(point))) {
            throw Error("a point is not finite");
        }
        points.push_back(to_vec(point));
    }
    return points;
}

/// Godot gives each triangle its own three corners, and allows triangles with no area.
Mesh weld(const std::vector<Vec3>& corners) {
    Mesh mesh;
    std::map<std::tuple<double, double, double>, std::uint32_t> known;
    const auto vertex = [&](Vec3 corner) {
        const auto [entry, is_new] =
            known.try_emplace({corner.x, corner.y, corner.z}, known.size());
        if (is_new) {
            mesh.vertices.push_back(corner);
        }
        return entry->second;
    };

    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        const Vec3 a = corners[i];
        const Vec3 b = corners[i + 1];
        const Vec3 c = corners[i + 2];
        if (cross(b - a, c - a) != Vec3{}) {
            mesh.triangles.push_back({vertex(a), vertex(b), vertex(c)});
        }
    }
    return mesh;
}

/// A grid of unit squares about the origin. A height that is not a number is a hole.
Mesh read_height_map(const godot::Dictionary& from) {
    const auto packed = from.get<godot::PackedBytes>("heights");
    const auto bytes = packed.items();
    const auto width = static_cast<std::uint32_t>(std::max<Int>(from.get<Int>("width"), 1));
    const auto depth = static_cast<std::uint32_t>(bytes.size() / sizeof(float) / width);
    const auto placing = from.get<godot::Transform3D>("placing");
    const auto [right, up, back] = axes_of(placing);
    const Vec3 corner = to_vec(placing.origin) - ((width - 1) * right + (depth - 1) * back) / 2;

    Mesh mesh;
    std::vector<bool> solid;
    for (std::uint32_t z = 0; z < depth; ++z) {
        for (std::uint32_t x = 0; x < width; ++x) {
            float height = 0;
            std::memcpy(&height, &bytes[solid.size() * sizeof height], sizeof height);
            solid.push_back(std::isfinite(height));
            mesh.vertices.push_back(corner + x * right + (solid.back() ? height : 0) * up +
                                    z * back);

            const std::uint32_t here = z * width + x;
            const std::uint32_t behind = here - width;
            if (x > 0 && z > 0 && solid[behind] && solid[here - 1]) {
                if (solid[behind - 1]) {
                    mesh.triangles.push_back({behind - 1, behind, here - 1});
                }
                if (solid[here]) {
                    mesh.triangles.push_back({behind, here, here - 1});
                }
            }
        }
    }
    return mesh;
}

} // namespace

CableDef read_cable(const godot::Dictionary& from) {
    CableDef def{.points = read_points(from),
                 .radius = from.get<double>("radius"),
                 .mass_per_metre = from.get<double>("mass_per_metre"),
                 .friction = from.get<double>("friction"),
                 .damping = from.get<double>("damping"),
                 .bend_stiffness = from.get<double>("bend_stiffness"),
                 .give = from.get<double>("give"),
                 .break_tension = from.get<double>("break_tension"),
                 .closed = from.get<bool>("closed"),
                 .velocity = to_vec(from.get<godot::Vector3>("velocity")),
                 .layer = static_cast<std::uint32_t>(from.get<Int>("layer")),
                 .mask = static_cast<std::uint32_t>(from.get<Int>("mask"))};

    // A length of 0 is that of the points. Any other is shared out in proportion to their spacing.
    const double wanted = from.get<double>("length");
    if (wanted > 0 && def.points.size() >= 2) {
        const std::size_t count = def.points.size();
        double total = 0;
        for (std::size_t i = 0; i < (def.closed ? count : count - 1); ++i) {
            def.rest_lengths.push_back(length(def.points[(i + 1) % count] - def.points[i]));
            total += def.rest_lengths.back();
        }
        for (double& rest : def.rest_lengths) {
            rest *= wanted / total;
        }
    }
    return def;
}

Shape read_shape(const godot::Dictionary& from) {
    const std::string kind = from.get<godot::String>("kind").utf8();
    if (kind == "plane") {
        return Plane{to_vec(from.get<godot::Vector3>("normal"))};
    }
    if (kind == "sphere") {
        return Sphere{from.get<double>("radius")};
    }
    if (kind == "capsule") {
        const Vec3 top{0, from.get<double>("half_height"), 0};
        return Capsule{-top, top, from.get<double>("radius")};
    }
    if (kind == "box") {
        return Box{to_vec(from.get<godot::Vector3>("half_size"))};
    }
    if (kind == "cylinder") {
        return Cylinder{from.get<double>("radius"), from.get<double>("half_height")};
    }
    if (kind == "hull") {
        return Hull{read_points(from)};
    }
    if (kind == "mesh") {
        return weld(read_points(from));
    }
    if (kind == "height_map") {
        return read_height_map(from);
    }
    throw Error("no shape is called " + kind);
}

} // namespace bight::addon
