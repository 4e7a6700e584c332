#include "trials/busy_world.h"

#include "bight/curves.h"
#include "trials/scene.h"
#include "trials/topology.h"

namespace bight::trials {
namespace {

constexpr double crate_mass = 5; ///< kg.

void add_solids(BusyWorld& busy) {
    World& world = busy.world;
    const Box block{{0.2, 0.1, 0.2}};
    world.add_collider({.shape = Plane{}});
    world.add_collider({.shape = Sphere{0.15}, .pose = {{0.5, 0.1, 0}}});
    world.add_collider({.shape = Cylinder{0.1, 0.2}, .pose = {{-0.3, 0.2, 1}}});
    world.add_collider({.shape = hull_of(block), .pose = {{0.3, 0.1, -1}, turn(y_axis, 0.5)}});
    world.add_collider({.shape = mesh_of(block), .pose = {{-0.5, 0.1, 0}, turn(x_axis, 0.2)}});
    world.add_collider({.shape = Capsule{{6, 0.7, -1}, {6, 0.7, 1}, 0.1}});
    busy.paddle = world.add_collider({.shape = Box{{0.4, 0.3, 0.02}}, .pose = {{3.2, 1.6, 0}}});
}

void add_knot(BusyWorld& busy) {
    World& world = busy.world;
    const Curve knot = transformed({0.8 * y_axis}, resample(overhand_knot(), 0.05));
    busy.knotted = world.add_cable({.points = knot, .radius = 0.02, .friction = 0.2});
    busy.pin = world.add_pin({.cable = busy.knotted, .max_force = 400});
    busy.grip = world.add_grip(
        {.cable = busy.knotted, .along = world.length(busy.knotted), .max_force = 100});
    busy.ring = world.add_cable({.points = circle(1.5 * y_axis, 0.5 * x_axis, 0.5 * z_axis, 48),
                                 .bend_stiffness = 0.01,
                                 .closed = true});
}

void add_crane(BusyWorld& busy) {
    World& world = busy.world;
    busy.winched = world.add_cable(
        {.points = line({3, 3, 0.1}, {3, 1, 0.1}, 0.05), .give = 1e-4, .break_tension = 5000});
    world.add_pin({.cable = busy.winched});
    busy.crate = {{{3, 0.8, 0.1}}};
    busy.body = world.add_body(
        {.state = busy.crate, .mass = crate_mass, .inertia = {unlimited, unlimited, unlimited}});
    world.add_collider({.shape = Sphere{0.15}, .body = busy.body});
    busy.tether = world.add_tether({.cable = busy.winched,
                                    .along = world.length(busy.winched),
                                    .body = busy.body,
                                    .offset = 0.2 * y_axis});
}

void add_drawing(BusyWorld& busy) {
    World& world = busy.world;
    const auto add_stroke = [&](Vec3 from, Vec3 to) {
        return world.add_cable(
            {.points = line(from, to, 0.05), .planar = true, .crossing_drag = {0.3, 0.1, 0.5}});
    };
    busy.planar = add_stroke({5, 2, 0}, {7, 2, 0});
    busy.eyelet = world.add_eyelet({.cable = busy.planar, .along = 0.7, .friction = 0.2});
    busy.weight = world.add_weight({.cable = busy.planar, .along = 1.93, .mass = 0.2});
    const CableId tail = add_stroke({5, 2, 0}, {5, 1, 0});
    busy.joint = world.add_joint({.cable = busy.planar, .other = tail});
    world.add_pin({.cable = add_stroke({6.2, 2.5, 0}, {5.2, 1, 0})});
}

/// A pulley rides a line in gusts, and dips its strap in a river.
void add_ferry(BusyWorld& busy) {
    World& world = busy.world;
    world.set_wind({3 * z_axis, 0.3, 2});
    world.add_region({.volumes = {{Box{{2, 0.5, 1}}}},
                      .pose = {{-5, 0.5, 0}},
                      .gravity = RegionGravity{.pull = 1, .adds = true},
                      .wind = Wind{0.3 * x_axis},
                      .density = 1000});
    const CableId wire = world.add_cable(
        {.points = line({-6, 1.6, 0}, {-4, 1.3, 0}, 0.2), .give = 1e-4, .drag_coefficient = 1});
    world.add_pin({.cable = wire});
    world.add_pin({.cable = wire, .along = world.length(wire)});
    busy.pulley = world.add_slider({wire, 0.5, 0.04, {0.1, 0, 0.3, 2}});

    const Vec3 axle = world.wheel(busy.pulley).centre;
    const CableId strap = world.add_cable(
        {.points = line(axle, axle - y_axis, 0.2), .mass_per_metre = 0.5, .drag_coefficient = 1});
    world.add_joint({.other = strap, .slider = busy.pulley});
    world.apply_impulse(strap, 0.5, 0.1 * z_axis);
}

void add_twisted_rod(World& world) {
    const CableId rod = world.add_cable({.points = line({0, 1, 4}, {1, 1, 4}, 0.05),
                                         .bend_stiffness = 0.01,
                                         .twist_stiffness = 0.008,
                                         .twist = 20});
    world.add_pin({.cable = rod, .clamped = true});
    const PinId end = world.add_pin({.cable = rod, .along = 1, .max_force = 0.5, .clamped = true});
    world.turn(end, x_axis);
}

/// A coil that is turned, paid out, and stretched past its yield limit by a weight.
void add_spring(World& world) {
    const Curve coil = arc({2, 1.5, 4}, 0.1 * x_axis, 0.1 * z_axis, 6 * pi, -0.1 * y_axis);
    const CableId spring = world.add_cable({.points = resample(coil, 0.05),
                                            .bend_stiffness = 0.2,
                                            .keeps_shape = true,
                                            .yield_radius = 0.5});
    world.turn(world.add_pin({.cable = spring, .clamped = true}), 0.3 * y_axis);
    world.add_weight({.cable = spring, .along = world.length(spring), .mass = 0.3});
    world.reel(spring, End::first, 0.02);
}

} // namespace

BusyWorld make_busy_world() {
    BusyWorld busy;
    add_solids(busy);
    add_knot(busy);
    add_crane(busy);
    add_drawing(busy);
    add_ferry(busy);
    add_twisted_rod(busy.world);
    add_spring(busy.world);
    return busy;
}

void drive(BusyWorld& busy, int frames) {
    World& world = busy.world;
    for (int step = 0; step < frames; ++step) {
        const double time = ++busy.frame * frame_seconds;
        world.move(busy.grip, {sine(2 * time), 1 + 0.5 * sine(3 * time), -2.6 + cosine(time)});
        world.move(busy.paddle, {{3.2, 1.6, 0}, turn(y_axis, 0.8 * sine(2 * time))});
        world.reel(busy.winched, End::first, -0.004 * sine(2 * time));
        world.update(busy.body, busy.crate);
        world.step(frame_seconds);

        busy.crate.velocity += world.impulse(busy.body).linear / crate_mass -
                               standard_gravity * frame_seconds * y_axis;
        busy.crate.pose.position += frame_seconds * busy.crate.velocity;
    }
}

} // namespace bight::trials
