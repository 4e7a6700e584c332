#include "convert.h"

#include <algorithm>

namespace bight::c {
namespace {

static_assert(BIGHT_TOUCHED == static_cast<int>(Event::Kind::touched) &&
              BIGHT_BROKE == static_cast<int>(Event::Kind::broke) &&
              BIGHT_SLEPT == static_cast<int>(Event::Kind::slept) &&
              BIGHT_WOKE == static_cast<int>(Event::Kind::woke) &&
              BIGHT_LET_GO == static_cast<int>(Event::Kind::let_go) &&
              BIGHT_RAN_OUT == static_cast<int>(Event::Kind::ran_out));

Mesh mesh_of(const bight_collider_def& def) {
    Mesh mesh{.vertices = from_c(def.points, def.point_count), .one_sided = def.one_sided != 0};
    for (std::size_t at = 0; at < def.triangle_count; ++at) {
        const std::uint32_t* corners = &required(def.triangles, "triangles") + 3 * at;
        mesh.triangles.push_back({corners[0], corners[1], corners[2]});
    }
    return mesh;
}

Shape shape_of(const bight_collider_def& def) {
    switch (def.shape) {
    case BIGHT_PLANE:
        return Plane{from_c(def.normal)};
    case BIGHT_SPHERE:
        return Sphere{def.radius};
    case BIGHT_CAPSULE:
        return Capsule{from_c(def.a), from_c(def.b), def.radius};
    case BIGHT_BOX:
        return Box{from_c(def.half_size)};
    case BIGHT_CYLINDER:
        return Cylinder{def.radius, def.half_height};
    case BIGHT_HULL:
        return Hull{from_c(def.points, def.point_count)};
    case BIGHT_MESH:
        return mesh_of(def);
    case BIGHT_HEIGHT_FIELD:
        return HeightField{def.columns, def.rows, def.spacing_x, def.spacing_z,
                           from_c(def.heights, def.columns, def.rows)};
    default:
        throw Error("shape: " + std::to_string(def.shape) + " is no bight_shape");
    }
}

} // namespace

std::string kind_name(std::uint32_t kind) {
    constexpr std::array names{"nothing",  "a cable",    "a pin",     "a grip",
                               "a weight", "a joint",    "an eyelet", "a tether",
                               "a body",   "a collider", "a region",  "a slider"};
    static_assert(names.size() == std::tuple_size_v<Kinds> + 1);
    return names[kind < names.size() ? kind : 0];
}

bight_pose to_c(const Pose& pose) {
    const Quat q = pose.rotation;
    return {to_c(pose.position), {q.x, q.y, q.z, q.w}};
}

bight_step_report to_c(const StepReport& report) {
    return {report.lagged,   report.awake_points, report.contacts,
            report.substeps, report.iterations,   report.work_ms};
}

bight_event to_c(const Event& event) {
    return {static_cast<std::int32_t>(event.kind),
            to_c(event.cable),
            event.along,
            to_c(event.position),
            event.slider ? to_c(event.slider) : to_c(event.other),
            to_c(event.collider)};
}

bight_ray_hit to_c(const RayHit& hit) {
    return {to_c(hit.cable), hit.along, hit.distance, to_c(hit.position)};
}

bight_snag to_c(const Snag& snag) {
    return {snag.along, to_c(snag.position), snag.force, to_c(snag.other), to_c(snag.collider)};
}

bight_cable_def material_to_c(const CableDef& def) {
    return {.radius = def.radius,
            .mass_per_metre = def.mass_per_metre,
            .friction = def.friction,
            .damping = def.damping,
            .bend_stiffness = def.bend_stiffness,
            .give = def.give,
            .break_tension = def.break_tension,
            .closed = def.closed,
            .planar = def.planar,
            .crossing_stick = def.crossing_drag.stick,
            .crossing_slip = def.crossing_drag.slip,
            .crossing_slip_speed = def.crossing_drag.slip_speed,
            .velocity = to_c(def.velocity),
            .layer = def.layer,
            .mask = def.mask,
            .drag_coefficient = def.drag_coefficient,
            .drag_along = def.drag_along,
            .gravity_scale = def.gravity_scale,
            .internal_damping = def.internal_damping,
            .twist_stiffness = def.twist_stiffness,
            .twist = def.twist,
            .keeps_shape = def.keeps_shape ? 1 : 0,
            .yield_radius = def.yield_radius,
            .priority = def.priority};
}

bight_wind to_c(const Wind& wind) { return {to_c(wind.velocity), wind.gustiness, wind.gust_size}; }

Wind from_c(const bight_wind& wind) {
    return {from_c(wind.velocity), wind.gustiness, wind.gust_size};
}

Pose from_c(const bight_pose& pose) {
    const bight_quat q = pose.rotation;
    return {from_c(pose.position), {q.x, q.y, q.z, q.w}};
}

BodyState from_c(const bight_body_state& state) {
    return {from_c(state.pose), from_c(state.velocity), from_c(state.angular_velocity)};
}

Ray from_c(const bight_ray& ray) {
    return {from_c(ray.origin), from_c(ray.direction), ray.max_distance, ray.padding, ray.mask};
}

WorldDef from_c(const bight_world_def& def) {
    return {.gravity = from_c(def.gravity),
            .sleep = def.sleep,
            .max_substep = def.max_substep,
            .work_budget = def.work_budget,
            .wind = from_c(def.wind),
            .air_density = def.air_density,
            .budget_ms = def.budget_ms};
}

CableDef from_c(const bight_cable_def& def) {
    CableDef cable{
        .points = from_c(def.points, def.point_count),
        .radius = def.radius,
        .mass_per_metre = def.mass_per_metre,
        .friction = def.friction,
        .damping = def.damping,
        .bend_stiffness = def.bend_stiffness,
        .give = def.give,
        .break_tension = def.break_tension,
        .closed = def.closed,
        .planar = def.planar,
        .crossing_drag = {def.crossing_stick, def.crossing_slip, def.crossing_slip_speed},
        .velocity = from_c(def.velocity),
        .layer = def.layer,
        .mask = def.mask,
        .drag_coefficient = def.drag_coefficient,
        .drag_along = def.drag_along,
        .gravity_scale = def.gravity_scale,
        .internal_damping = def.internal_damping,
        .twist_stiffness = def.twist_stiffness,
        .twist = def.twist,
        .keeps_shape = def.keeps_shape != 0,
        .yield_radius = def.yield_radius,
        .priority = def.priority};
    if (def.rest_lengths != nullptr && def.point_count > 0) {
        const std::size_t segments = def.point_count - (def.closed ? 0 : 1);
        cable.rest_lengths.assign(def.rest_lengths, def.rest_lengths + segments);
    }
    return cable;
}

BodyDef from_c(const bight_body_def& def) {
    return {.state = from_c(def.state),
            .mass = def.mass,
            .inertia = from_c(def.inertia),
            .gravity_scale = def.gravity_scale};
}

std::vector<float> from_c(const float* heights, int columns, int rows) {
    const float* first = &required(heights, "heights");
    return {first, first + std::int64_t{std::max(columns, 0)} * std::max(rows, 0)};
}

ColliderDef from_c(const bight_collider_def& def) {
    return {.shape = shape_of(def),
            .pose = from_c(def.pose),
            .friction = def.friction,
            .layer = def.layer,
            .mask = def.mask,
            .body = def.body.kind == 0 ? BodyId{} : handle<BodyId>(def.body),
            .rough = def.rough != 0,
            .surface_velocity = from_c(def.surface_velocity),
            .surface_spin = from_c(def.surface_spin)};
}

std::vector<Vec3> from_c(const bight_vec3* points, std::size_t count) {
    std::vector<Vec3> converted(count);
    for (std::size_t at = 0; at < count; ++at) {
        converted[at] = from_c((&required(points, "points"))[at]);
    }
    return converted;
}

} // namespace bight::c
