// Bad values and stale handles are refused by name, and leave the world as it was.
#include <string>

#include "rigging.h"
#include "trials/busy_world.h"

namespace bight::trials {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr Vec3 nowhere{0, not_a_number, 0};
constexpr Pose unturnable{{}, {0, 0, 0, 0}};

class Refusal : public ::testing::Test, protected BusyWorld {
protected:
    Refusal() : BusyWorld(make_busy_world()) { drive(*this, 3); }

    template <class Call>::testing::AssertionResult refuses(const std::string& field, Call call) {
        const std::vector<std::byte> before = world.snapshot();
        try {
            call();
        } catch (const Error& error) {
            return verdict(field, error.what(), before);
        }
        return ::testing::AssertionFailure() << "a bad " << field << " was accepted";
    }

    template <class Change>
    ::testing::AssertionResult refuses_cable(const std::string& field, Change change) {
        CableDef def{.points = {{20, 1, 0}, {21, 1, 0}, {21, 2, 0}}};
        change(def);
        return refuses(field, [&] { world.add_cable(def); });
    }

    ::testing::AssertionResult refuses_shape(const std::string& field, const Shape& shape) {
        return refuses(field, [&] { world.add_collider({.shape = shape}); });
    }

    /// Removes a thing, makes another in its slot, and expects the old handle to stay dead.
    template <class Id, class Add> void expect_stale_after_reuse(Id id, Add add) {
        EXPECT_TRUE(world.contains(id));
        world.remove(id);
        const Id successor = add();
        EXPECT_NE(successor, id);
        for (const Id dead : {id, Id{}, Id{1U << 30U, 1}}) {
            EXPECT_FALSE(world.contains(dead));
            EXPECT_TRUE(refuses("", [&] { world.remove(dead); }));
        }
        EXPECT_TRUE(world.contains(successor));
    }

private:
    [[nodiscard]] ::testing::AssertionResult verdict(const std::string& field,
                                                     const std::string& message,
                                                     const std::vector<std::byte>& before) const {
        if (message.find(field) == std::string::npos) {
            return ::testing::AssertionFailure() << '"' << message << "\" does not name " << field;
        }
        if (world.snapshot() != before) {
            return ::testing::AssertionFailure() << "refusing changed the world: " << message;
        }
        return ::testing::AssertionSuccess();
    }
};

TEST_F(Refusal, OfABadWorld) {
    EXPECT_TRUE(refuses("gravity", [] { World({.gravity = nowhere}); }));
    EXPECT_TRUE(refuses("max_substep", [] { World({.max_substep = 0}); }));
    EXPECT_TRUE(refuses("max_substep", [] { World({.max_substep = not_a_number}); }));
    EXPECT_TRUE(refuses("work_budget", [] { World({.work_budget = 0}); }));
    EXPECT_TRUE(refuses("budget_ms", [] { World({.budget_ms = -1}); }));
    EXPECT_TRUE(refuses("budget_ms", [] { World().set_budget(not_a_number); }));
    EXPECT_TRUE(refuses("gravity", [&] { world.set_gravity(nowhere); }));
    for (const double seconds : {0.0, -0.1, 1.001, not_a_number, unlimited}) {
        EXPECT_TRUE(refuses("seconds", [&] { world.step(seconds); })) << seconds;
    }
}

TEST_F(Refusal, OfBadFieldsAndMaterials) {
    EXPECT_TRUE(refuses("wind velocity", [&] { world.set_wind({nowhere}); }));
    EXPECT_TRUE(refuses("gustiness", [&] { world.set_wind({x_axis, -1}); }));
    EXPECT_TRUE(refuses("gust_size", [] { World({.wind = {x_axis, 1, 0}}); }));
    EXPECT_TRUE(refuses("air_density", [&] { world.set_air_density(-1); }));
    EXPECT_TRUE(refuses("force", [&] { world.apply_force(ring, 0, nowhere); }));
    EXPECT_TRUE(refuses("impulse", [&] { world.apply_impulse(ring, 0, nowhere); }));
    EXPECT_TRUE(refuses("along", [&] { world.apply_impulse(ring, -1, x_axis); }));
    EXPECT_TRUE(refuses("radius", [&] { world.blast({.radius = 0}); }));
    EXPECT_TRUE(refuses("impulse", [&] { world.blast({.impulse = not_a_number}); }));
    EXPECT_TRUE(refuses("planar", [&] { world.set_material(ring, {.planar = true}); }));
    EXPECT_TRUE(refuses("drag_along", [&] { world.set_material(ring, {.drag_along = -1}); }));
    EXPECT_TRUE(refuses("point", [&] { static_cast<void>(world.nearest(nowhere)); }));

    const RegionId region = world.add_region({.volumes = {{Sphere{}}}});
    const std::vector<Volume> ball{{Sphere{}}};
    for (const auto& bad : std::vector<std::pair<std::string, RegionDef>>{
             {"volumes", {}},
             {"mesh", {{{mesh_of(Box{})}}}},
             {"sphere radius", {{{Sphere{-1}}}}},
             {"pose", {ball, unturnable}},
             {"gravity", {.volumes = ball, .gravity = RegionGravity{nowhere}}},
             {"wind", {.volumes = ball, .wind = Wind{nowhere}}},
             {"density", {.volumes = ball, .density = -1}},
             {"damping", {.volumes = ball, .damping = not_a_number}}}) {
        EXPECT_TRUE(refuses(bad.first, [&] { world.add_region(bad.second); }));
        EXPECT_TRUE(refuses(bad.first, [&] { world.update(region, bad.second); }));
    }
    expect_stale_after_reuse(region, [&] { return world.add_region({ball}); });
}

TEST_F(Refusal, OfABadSlider) {
    EXPECT_TRUE(refuses("along", [&] { world.add_slider({planar, world.along(eyelet)}); }));
    EXPECT_TRUE(refuses("radius", [&] { world.add_slider({winched, 1, 0.001}); }));
    EXPECT_TRUE(refuses("side", [&] { world.add_slider({.cable = winched, .side = nowhere}); }));
    EXPECT_TRUE(refuses("friction", [&] { world.add_slider({winched, 1, 0, {-1}}); }));
    EXPECT_TRUE(refuses("brake", [&] { world.set_drive(pulley, {.brake = unlimited}); }));
    EXPECT_TRUE(refuses("motor_speed", [&] { world.set_drive(pulley, {.motor_speed = 1e9}); }));
    EXPECT_TRUE(refuses("motor_force", [&] { world.set_drive(pulley, {.motor_force = -1}); }));
    expect_stale_after_reuse(pulley, [&] { return world.add_slider({winched, 1}); });
    EXPECT_TRUE(refuses("slider", [&] { world.add_pin({.slider = pulley}); }));
}

TEST_F(Refusal, OfABadRestShape) {
    EXPECT_TRUE(refuses_cable("keeps_shape", [](CableDef& def) { def.keeps_shape = true; }));
    for (const double radius : {1.0, -1.0, not_a_number, unlimited}) {
        EXPECT_TRUE(
            refuses_cable("yield_radius", [&](CableDef& def) { def.yield_radius = radius; }));
    }
    EXPECT_TRUE(refuses_cable("twist", [](CableDef& def) {
        def.bend_stiffness = 1;
        def.keeps_shape = true;
        def.twist = 7;
    }));
    EXPECT_TRUE(refuses("keeps_shape", [&] { world.set_material(ring, {.keeps_shape = true}); }));
    EXPECT_TRUE(refuses("along", [&] { (void)world.frame(ring, -1); }));
    EXPECT_TRUE(refuses("cable", [&] { (void)world.frames({}); }));
}

TEST_F(Refusal, OfABadTwistOrClamp) {
    EXPECT_TRUE(refuses_cable("bend_stiffness", [](CableDef& def) { def.twist_stiffness = 1; }));
    EXPECT_TRUE(refuses_cable("twist_stiffness", [](CableDef& def) { def.twist = 1; }));
    EXPECT_TRUE(refuses_cable("twist", [](CableDef& def) { def.twist = not_a_number; }));
    EXPECT_TRUE(refuses("clamped", [&] { world.turn(pin, x_axis); }));
    EXPECT_TRUE(refuses("slider", [&] { world.add_pin({.slider = pulley, .clamped = true}); }));

    const PinId clamp = world.add_pin({.cable = ring, .clamped = true});
    EXPECT_TRUE(refuses("clamp", [&] { world.add_pin({.cable = ring, .clamped = true}); }));
    EXPECT_TRUE(refuses("rotation", [&] { world.turn(clamp, 4 * x_axis); }));
    EXPECT_TRUE(refuses("rotation", [&] { world.turn(clamp, nowhere); }));
}

TEST_F(Refusal, OfABadCable) {
    for (const double bad : {-1.0, not_a_number, unlimited}) {
        SCOPED_TRACE(bad);
        EXPECT_TRUE(refuses_cable("radius", [&](CableDef& def) { def.radius = bad; }));
        EXPECT_TRUE(
            refuses_cable("mass_per_metre", [&](CableDef& def) { def.mass_per_metre = bad; }));
        EXPECT_TRUE(refuses_cable("friction", [&](CableDef& def) { def.friction = bad; }));
        EXPECT_TRUE(refuses_cable("damping", [&](CableDef& def) { def.damping = bad; }));
        EXPECT_TRUE(
            refuses_cable("bend_stiffness", [&](CableDef& def) { def.bend_stiffness = bad; }));
        EXPECT_TRUE(refuses_cable("give", [&](CableDef& def) { def.give = bad; }));
        EXPECT_TRUE(refuses_cable("stick", [&](CableDef& def) { def.crossing_drag.stick = bad; }));
        EXPECT_TRUE(refuses_cable("slip", [&](CableDef& def) { def.crossing_drag.slip = bad; }));
        EXPECT_TRUE(refuses_cable("slip_speed",
                                  [&](CableDef& def) { def.crossing_drag.slip_speed = bad; }));
        EXPECT_TRUE(refuses_cable("rest_lengths", [&](CableDef& def) {
            def.rest_lengths = {1, bad};
        }));
    }
    EXPECT_TRUE(refuses_cable("radius", [](CableDef& def) { def.radius = 0; }));
    EXPECT_TRUE(refuses_cable("mass_per_metre", [](CableDef& def) { def.mass_per_metre = 0; }));
    EXPECT_TRUE(refuses_cable("break_tension", [](CableDef& def) { def.break_tension = 0; }));
    EXPECT_TRUE(
        refuses_cable("break_tension", [](CableDef& def) { def.break_tension = not_a_number; }));
    EXPECT_TRUE(refuses_cable("velocity", [](CableDef& def) { def.velocity = nowhere; }));
    EXPECT_TRUE(refuses_cable("rest_lengths", [](CableDef& def) { def.rest_lengths = {1}; }));
    EXPECT_TRUE(refuses_cable("points", [](CableDef& def) { def.points.resize(1); }));
    EXPECT_TRUE(refuses_cable("points", [](CableDef& def) { def.points[2] = nowhere; }));
    EXPECT_TRUE(refuses_cable("points", [](CableDef& def) { def.points[2].x = 1e300; }));
    EXPECT_TRUE(refuses_cable("points", [](CableDef& def) { def.points[2] = def.points[1]; }));
    EXPECT_TRUE(refuses("points", [&] {
        world.add_cable({.points = {{}, x_axis}, .closed = true});
    }));
}

TEST_F(Refusal, OfAPlaceThatIsNotOnTheCable) {
    for (const double along : {-0.1, world.length(knotted) + 0.1, not_a_number}) {
        SCOPED_TRACE(along);
        EXPECT_TRUE(refuses("along", [&] { world.add_pin({knotted, along}); }));
        EXPECT_TRUE(refuses("along", [&] { world.add_grip({knotted, along}); }));
        EXPECT_TRUE(refuses("along", [&] { world.add_weight({knotted, along}); }));
        EXPECT_TRUE(refuses("along", [&] { world.add_eyelet({knotted, along}); }));
        EXPECT_TRUE(refuses("along", [&] { world.add_tether({knotted, along, body}); }));
        EXPECT_TRUE(refuses("other_along", [&] { world.add_joint({ring, 0, knotted, along}); }));
        EXPECT_TRUE(refuses("along", [&] { world.cut(knotted, along); }));
        EXPECT_TRUE(refuses("along", [&] { return world.position(knotted, along); }));
        EXPECT_TRUE(refuses("along", [&] { return world.velocity(knotted, along); }));
        EXPECT_TRUE(refuses("along", [&] { return world.tension(knotted, along); }));
    }
    EXPECT_TRUE(refuses("along", [&] { world.cut(knotted, 0); }));
}

TEST_F(Refusal, OfABadAttachment) {
    for (const double bad : {-1.0, not_a_number}) {
        EXPECT_TRUE(refuses("max_force", [&] { world.add_pin({knotted, 1, bad}); }));
        EXPECT_TRUE(refuses("max_force", [&] { world.add_grip({knotted, 1, bad}); }));
        EXPECT_TRUE(refuses("max_force", [&] { world.set_max_force(pin, bad); }));
        EXPECT_TRUE(refuses("max_force", [&] { world.set_max_force(grip, bad); }));
        EXPECT_TRUE(refuses("mass", [&] { world.add_weight({knotted, 1, bad}); }));
        EXPECT_TRUE(refuses("friction", [&] { world.add_eyelet({knotted, 1, bad}); }));
    }
    EXPECT_TRUE(refuses("max_force", [&] { world.add_grip({knotted, 1, unlimited}); }));
    EXPECT_TRUE(refuses("max_force", [&] { world.set_max_force(grip, unlimited); }));
    EXPECT_TRUE(
        refuses("position", [&] { world.add_pin({.cable = knotted, .position = nowhere}); }));
    EXPECT_TRUE(refuses("offset", [&] { world.add_tether({knotted, 1, body, nowhere}); }));
}

TEST_F(Refusal, OfBadHeights) {
    const float endless = std::numeric_limits<float>::infinity();
    EXPECT_TRUE(refuses_shape("columns", HeightField{1, 2, 1, 1, {0, 0}}));
    EXPECT_TRUE(refuses_shape("spacing_z", HeightField{2, 2, 1, 0, {0, 0, 0, 0}}));
    EXPECT_TRUE(refuses_shape("heights", HeightField{2, 2, 1, 1, {0, 0, 0}}));
    EXPECT_TRUE(refuses_shape("heights", HeightField{2, 2, 1, 1, {0, 0, 0, endless}}));
    EXPECT_TRUE(refuses_shape("heights", HeightField{60000, 60000}));

    const ColliderId ground = world.add_collider({.shape = HeightField{2, 2, 1, 1, {0, 0, 0, 0}}});
    const ColliderId ball = world.add_collider({.shape = Sphere{}});
    EXPECT_TRUE(refuses("collider", [&] { world.set_heights(ball, {0, 0, 1, 1, {0}}); }));
    EXPECT_TRUE(refuses("row", [&] { world.set_heights(ground, {0, -1, 1, 1, {0}}); }));
    EXPECT_TRUE(refuses("columns", [&] { world.set_heights(ground, {1, 0, 2, 1, {0, 0}}); }));
    EXPECT_TRUE(refuses("heights", [&] { world.set_heights(ground, {0, 0, 2, 1, {0}}); }));
}

TEST_F(Refusal, OfABadSolidOrBody) {
    const Curve triangle{{}, x_axis, y_axis};
    EXPECT_TRUE(refuses_shape("normal", Plane{{}}));
    EXPECT_TRUE(refuses_shape("radius", Sphere{-1}));
    EXPECT_TRUE(refuses_shape("radius", Capsule{.radius = not_a_number}));
    EXPECT_TRUE(refuses_shape("half_size", Box{{1, -1, 1}}));
    EXPECT_TRUE(refuses_shape("half_height", Cylinder{.half_height = -1}));
    EXPECT_TRUE(refuses_shape("points", Hull{triangle}));
    EXPECT_TRUE(refuses_shape("points", Hull{straight({}, x_axis, 5)}));
    EXPECT_TRUE(refuses_shape("points", Hull{arc({}, x_axis, z_axis, 40, y_axis)}));
    EXPECT_TRUE(refuses_shape("triangles", Mesh{triangle, {{0, 1, 3}}}));
    EXPECT_TRUE(refuses_shape("vertices", Mesh{{{}, x_axis, nowhere}, {{0, 1, 2}}}));
    EXPECT_TRUE(refuses("pose", [&] { world.add_collider({.pose = {nowhere}}); }));
    EXPECT_TRUE(refuses("rotation", [&] { world.add_collider({.pose = unturnable}); }));
    EXPECT_TRUE(refuses("friction", [&] { world.add_collider({.friction = -1}); }));
    EXPECT_TRUE(refuses("mass", [&] { world.add_body({.mass = 0}); }));
    EXPECT_TRUE(refuses("inertia", [&] { world.add_body({.inertia = {1, 0, 1}}); }));
    EXPECT_TRUE(refuses("gravity_scale", [&] { world.add_body({.gravity_scale = not_a_number}); }));
    EXPECT_TRUE(refuses("velocity", [&] { world.add_body({.state = {.velocity = nowhere}}); }));
}

TEST_F(Refusal, OfABadMoveOrQuery) {
    EXPECT_TRUE(refuses("target", [&] { world.move(grip, nowhere); }));
    EXPECT_TRUE(refuses("position", [&] { world.move(pin, nowhere); }));
    EXPECT_TRUE(refuses("pose", [&] { world.move(paddle, {nowhere}); }));
    EXPECT_TRUE(refuses("rotation", [&] { world.teleport(paddle, unturnable); }));
    EXPECT_TRUE(refuses("motion", [&] { world.teleport(knotted, {nowhere}); }));
    EXPECT_TRUE(refuses("pose", [&] { world.teleport(body, {{nowhere}}); }));
    EXPECT_TRUE(
        refuses("angular_velocity", [&] { world.update(body, {.angular_velocity = nowhere}); }));
    EXPECT_TRUE(refuses("metres", [&] { world.reel(winched, End::first, not_a_number); }));
    EXPECT_TRUE(refuses("metres", [&] { world.reel(winched, End::first, 1e12); }));
    EXPECT_TRUE(refuses("cable", [&] { world.reel(ring, End::first, 0.1); }));
    EXPECT_TRUE(refuses("direction", [&] { return world.pick({.direction = {}}); }));
    EXPECT_TRUE(refuses("origin", [&] { return world.pick({.origin = nowhere}); }));
    EXPECT_TRUE(refuses("padding", [&] { return world.pick({.padding = -1}); }));
}

TEST_F(Refusal, OfAHandleWhoseSlotWasReused) {
    expect_stale_after_reuse(pin, [&] { return world.add_pin({knotted}); });
    expect_stale_after_reuse(grip, [&] { return world.add_grip({knotted}); });
    expect_stale_after_reuse(weight, [&] { return world.add_weight({knotted}); });
    expect_stale_after_reuse(joint, [&] { return world.add_joint({knotted, 0, ring}); });
    expect_stale_after_reuse(eyelet, [&] { return world.add_eyelet({knotted, 1}); });
    expect_stale_after_reuse(tether, [&] { return world.add_tether({knotted, 0, body}); });
    expect_stale_after_reuse(paddle, [&] { return world.add_collider({}); });
    expect_stale_after_reuse(body, [&] { return world.add_body({}); });
    expect_stale_after_reuse(ring, [&] { return world.add_cable(cord({}, x_axis)); });
}

TEST_F(Refusal, OfAStaleHandleInEveryCall) {
    world.remove(knotted);
    world.remove(body);
    world.remove(paddle);
    EXPECT_TRUE(refuses("cable", [&] { world.add_pin({knotted}); }));
    EXPECT_TRUE(refuses("other", [&] { world.add_joint({ring, 0, knotted}); }));
    EXPECT_TRUE(refuses("body", [&] { world.add_tether({ring, 0, body}); }));
    EXPECT_TRUE(refuses("body", [&] { world.add_collider({.body = body}); }));
    EXPECT_TRUE(refuses("body", [&] { world.update(body, {}); }));
    EXPECT_TRUE(refuses("body", [&] { return world.impulse(body); }));
    EXPECT_TRUE(refuses("collider", [&] { world.move(paddle, {}); }));
    EXPECT_TRUE(refuses("grip", [&] { world.move(grip, {}); }));
    EXPECT_TRUE(refuses("pin", [&] { return world.force(pin); }));
    EXPECT_TRUE(refuses("tether", [&] { return world.along(tether); }));
    EXPECT_TRUE(refuses("cable", [&] { world.reel(knotted, End::last, 1); }));
    EXPECT_TRUE(refuses("cable", [&] { world.cut(knotted, 1); }));
    EXPECT_TRUE(refuses("cable", [&] { world.teleport(knotted, {}); }));
    EXPECT_TRUE(refuses("cable", [&] { return world.points(knotted); }));
    EXPECT_TRUE(refuses("cable", [&] { return world.asleep(knotted); }));
    EXPECT_TRUE(refuses("cable", [&] { return world.snags(knotted); }));
}

} // namespace
} // namespace bight::trials
