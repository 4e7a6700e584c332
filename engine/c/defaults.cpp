// Every default is read from the C++ definition, so that the two cannot drift apart.

#include "convert.h"

using bight::c::to_c;

bight_world_def bight_default_world_def() {
    const bight::WorldDef def;
    return {to_c(def.gravity), def.sleep, def.max_substep, def.work_budget};
}

bight_cable_def bight_default_cable_def() {
    const bight::CableDef def;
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
            .mask = def.mask};
}

bight_body_def bight_default_body_def() {
    const bight::BodyDef def;
    return {
        .state = {to_c(def.state.pose), to_c(def.state.velocity), to_c(def.state.angular_velocity)},
        .mass = def.mass,
        .inertia = to_c(def.inertia),
        .gravity_scale = def.gravity_scale};
}

bight_collider_def bight_default_collider_def() {
    const bight::ColliderDef def;
    return {.shape = BIGHT_PLANE,
            .normal = to_c(bight::Plane{}.normal),
            .radius = bight::Sphere{}.radius,
            .a = to_c(bight::Capsule{}.a),
            .b = to_c(bight::Capsule{}.b),
            .half_size = to_c(bight::Box{}.half_size),
            .half_height = bight::Cylinder{}.half_height,
            .pose = to_c(def.pose),
            .friction = def.friction,
            .layer = def.layer,
            .mask = def.mask};
}

bight_ray bight_default_ray() {
    const bight::Ray ray;
    return {to_c(ray.origin), to_c(ray.direction), ray.max_distance, ray.padding, ray.mask};
}
