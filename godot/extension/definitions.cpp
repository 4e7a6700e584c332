#include "definitions.h"

#include <string>

#include "convert.h"
#include "convex.h"

namespace bight::addon {
namespace {

std::vector<Vec3> read_points(const godot::Dictionary& from, const char* key = "points") {
    std::vector<Vec3> points = to_vecs(from.get<godot::PackedVectors>(key));
    if (!std::all_of(points.begin(), points.end(), is_finite)) {
        throw Error("a point is not finite");
    }
    return points;
}

} // namespace

CableDef read_material(const godot::Dictionary& from) {
    return {.radius = from.get<double>("radius"),
            .mass_per_metre = from.get<double>("mass_per_metre"),
            .friction = from.get<double>("friction"),
            .damping = from.get<double>("damping"),
            .bend_stiffness = from.get<double>("bend_stiffness"),
            .give = from.get<double>("give"),
            .break_tension = from.get<double>("break_tension"),
            .planar = from.get("planar", false),
            .layer = static_cast<std::uint32_t>(from.get<Int>("layer")),
            .mask = static_cast<std::uint32_t>(from.get<Int>("mask")),
            .drag_coefficient = from.get("drag_coefficient", 0.0),
            .gravity_scale = from.get("gravity_scale", 1.0),
            .twist_stiffness = from.get("twist_stiffness", 0.0),
            .keeps_shape = from.get("keeps_shape", false),
            .yield_radius = from.get("yield_radius", 0.0),
            .priority = from.get("priority", 0.0)};
}

CableDef read_cable(const godot::Dictionary& from) {
    CableDef def = read_material(from);
    def.points = read_points(from);
    def.twist = from.get("twist", 0.0);
    def.closed = from.get<bool>("closed");
    def.velocity = to_vec(from.get("velocity", godot::Vector3{}));

    // A length of 0 is that of the points. Any other is shared out in proportion to their spacing.
    const double wanted = from.get<double>("length");
    if (def.points.size() >= 2) {
        const std::size_t count = def.points.size();
        double total = 0;
        for (std::size_t i = 0; i < (def.closed ? count : count - 1); ++i) {
            def.rest_lengths.push_back(length(def.points[(i + 1) % count] - def.points[i]));
            total += def.rest_lengths.back();
        }
        for (double& rest : def.rest_lengths) {
            rest *= wanted > 0 ? wanted / total : 1;
        }
    }
    if (from.has<godot::PackedVectors>("settled")) {
        def.points = read_points(from, "settled");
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
        return convex_shape(read_points(from));
    }
    if (const auto surface = read_surface(from)) {
        return surface->whole();
    }
    throw Error("no shape is called " + kind);
}

std::unique_ptr<Surface> read_surface(const godot::Dictionary& from) {
    const std::string kind = from.get<godot::String>("kind").utf8();
    if (kind == "mesh") {
        return Surface::of_faces(from.get<godot::PackedVectors>("points"),
                                 from.get<godot::Transform3D>("placing"),
                                 from.get("one_sided", false));
    }
    if (kind == "height_map") {
        return Surface::of_heights(from.get<godot::PackedFloats>("heights"), from.get<Int>("width"),
                                   to_vec(from.get<godot::Vector3>("scale")));
    }
    return nullptr;
}

ColliderDef read_collider(const godot::Dictionary& from) {
    // A turntable turns about its body's origin, the hub, and not about each of its shapes.
    const Pose pose = to_pose(from.get<godot::Transform3D>("pose"));
    const Vec3 spin = to_vec(from.get("spin", godot::Vector3{}));
    const Vec3 arm = pose.position - to_vec(from.get("hub", godot::Vector3{}));
    return {.pose = pose,
            .friction = from.get<double>("friction"),
            .layer = static_cast<std::uint32_t>(from.get<Int>("layer")),
            .mask = static_cast<std::uint32_t>(from.get<Int>("mask")),
            .rough = from.get("rough", false),
            .surface_velocity = to_vec(from.get("belt", godot::Vector3{})) + cross(spin, arm),
            .surface_spin = spin};
}

SliderDrive read_drive(const godot::Dictionary& from) {
    return {from.get<double>("friction"), from.get<double>("brake"),
            from.get<double>("motor_speed"), from.get<double>("motor_force")};
}

Wind read_wind(const godot::Dictionary& from) {
    return {to_vec(from.get("wind", godot::Vector3{})), from.get("gustiness", 0.0),
            from.get("gust_size", Wind{}.gust_size)};
}

RegionDef read_region(const godot::Dictionary& from) {
    RegionDef def{.pose = to_pose(from.get<godot::Transform3D>("pose")),
                  .density = from.get("density", 0.0),
                  .damping = from.get("damping", 0.0),
                  .priority = static_cast<int>(from.get<Int>("priority")),
                  .mask = static_cast<std::uint32_t>(from.get<Int>("mask"))};
    for (Int index = 0; index < from.get<Int>("volumes"); ++index) {
        const auto part = from.get<godot::Dictionary>(std::to_string(index).c_str());
        def.volumes.push_back({read_shape(part), to_pose(part.get<godot::Transform3D>("local"))});
    }
    if (from.has<bool>("adds_gravity")) {
        def.gravity = {to_vec(from.get("gravity", godot::Vector3{})), from.get("pull", 0.0),
                       to_vec(from.get("centre", godot::Vector3{})), from.get("unit_distance", 0.0),
                       from.get<bool>("adds_gravity")};
    }
    if (from.has<godot::Vector3>("wind")) {
        def.wind = read_wind(from);
    }
    return def;
}

} // namespace bight::addon
