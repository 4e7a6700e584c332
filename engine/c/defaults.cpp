// Every default is read from the C++ definition, so that the two cannot drift apart.

#include "convert.h"
#include "sized.h"

namespace bight::c {

template <> bight_world_def defaults() {
    const WorldDef def;
    return {to_c(def.gravity), def.sleep,       def.max_substep, def.work_budget,
            to_c(def.wind),    def.air_density, def.budget_ms};
}

template <> bight_cable_def defaults() { return material_to_c({}); }

template <> bight_body_def defaults() {
    const BodyDef def;
    return {
        .state = {to_c(def.state.pose), to_c(def.state.velocity), to_c(def.state.angular_velocity)},
        .mass = def.mass,
        .inertia = to_c(def.inertia),
        .gravity_scale = def.gravity_scale};
}

template <> bight_collider_def defaults() {
    const ColliderDef def;
    return {.shape = BIGHT_PLANE,
            .normal = to_c(Plane{}.normal),
            .radius = Sphere{}.radius,
            .a = to_c(Capsule{}.a),
            .b = to_c(Capsule{}.b),
            .half_size = to_c(Box{}.half_size),
            .half_height = Cylinder{}.half_height,
            .pose = to_c(def.pose),
            .friction = def.friction,
            .layer = def.layer,
            .mask = def.mask,
            .spacing_x = HeightField{}.spacing_x,
            .spacing_z = HeightField{}.spacing_z};
}

template <> bight_ray defaults() {
    const Ray ray;
    return {to_c(ray.origin), to_c(ray.direction), ray.max_distance, ray.padding, ray.mask};
}

template <> bight_region_def defaults() {
    const RegionDef def;
    return {.pose = to_c(def.pose), .wind = to_c(Wind{}), .mask = def.mask};
}

} // namespace bight::c

void bight_default_world_def_sized(bight_world_def* def, size_t def_size) {
    bight::c::put_defaults(def, def_size);
}

void bight_default_cable_def_sized(bight_cable_def* def, size_t def_size) {
    bight::c::put_defaults(def, def_size);
}

void bight_default_body_def_sized(bight_body_def* def, size_t def_size) {
    bight::c::put_defaults(def, def_size);
}

void bight_default_collider_def_sized(bight_collider_def* def, size_t def_size) {
    bight::c::put_defaults(def, def_size);
}

void bight_default_ray_sized(bight_ray* ray, size_t ray_size) {
    bight::c::put_defaults(ray, ray_size);
}

void bight_default_region_def_sized(bight_region_def* def, size_t def_size) {
    bight::c::put_defaults(def, def_size);
}
