#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "bight/bight.h"
#include "bight/c.h"

namespace {

constexpr double tick = 1.0 / 60;
constexpr bight_quat unturned{0, 0, 0, 1};

class CInterface : public testing::Test {
protected:
    ~CInterface() override { bight_destroy_world(world); }

    bight_id add_line(bight_vec3 from, bight_vec3 to,
                      bight_cable_def def = bight_default_cable_def()) const {
        const std::array ends{from, to};
        std::array<bight_vec3, 100> points{};
        EXPECT_TRUE(bight_resample(ends.data(), 2, 0.1, false, points.data(), points.size(),
                                   &def.point_count));
        def.points = points.data();
        bight_id cable{};
        EXPECT_TRUE(bight_add_cable(world, &def, &cable)) << bight_last_error();
        return cable;
    }

    void play(int steps) const {
        for (int step = 0; step < steps; ++step) {
            ASSERT_TRUE(bight_step(world, tick, nullptr)) << bight_last_error();
        }
    }

    [[nodiscard]] bight_sample sample(bight_id cable, double along) const {
        bight_sample found{};
        EXPECT_TRUE(bight_sample_at(world, cable, along, &found)) << bight_last_error();
        return found;
    }

    static std::uint64_t hash_of(const bight_world* any) {
        std::uint64_t hash = 0;
        EXPECT_TRUE(bight_hash(any, &hash));
        return hash;
    }

    bight_world* world = bight_create_world(nullptr);
};

TEST_F(CInterface, FieldsBeyondAShorterStructHaveTheirDefaults) {
    const std::array<bight_vec3, 2> ends{{{0, 0, 0}, {1, 0, 0}}};
    const bight_cable_def def{.points = ends.data(), .point_count = 2, .radius = -1};
    bight_id cable{};
    ASSERT_TRUE(bight_add_cable_sized(world, &def, offsetof(bight_cable_def, radius), &cable));

    bight::World twin;
    twin.add_cable({.points = {{0, 0, 0}, {1, 0, 0}}});
    EXPECT_EQ(hash_of(world), twin.hash());

    bight_sample sample{.tension = -1};
    ASSERT_TRUE(bight_sample_at_sized(world, cable, 1, &sample, offsetof(bight_sample, tension)));
    EXPECT_EQ(sample.position.x, 1);
    EXPECT_EQ(sample.tension, -1);
}

TEST_F(CInterface, AStructOfALaterReleaseIsRefusedAndChangesNothing) {
    add_line({0, 1, 0}, {1, 1, 0});
    const std::uint64_t before = hash_of(world);
    std::array<bight_step_report, 2> report{};
    EXPECT_FALSE(bight_step_sized(world, tick, report.data(), sizeof report));
    EXPECT_STREQ(bight_last_error(), "report is of a later release of Bight than this library");

    const std::array bodies{bight_default_body_def(), bight_default_body_def()};
    EXPECT_FALSE(bight_add_body_sized(world, bodies.data(), sizeof bodies, nullptr));
    EXPECT_FALSE(bight_add_body_sized(world, bodies.data(), 0, nullptr));
    EXPECT_EQ(hash_of(world), before);
}

TEST_F(CInterface, FieldsGiveTheSameBitsAsCpp) {
    const bight_id cable = add_line({0, 0.5, 0}, {1, -0.5, 0});
    bight_cable_def material{};
    ASSERT_TRUE(bight_material(world, cable, &material));
    material.drag_coefficient = 1.1;
    material.drag_along = 0.1;
    material.gravity_scale = 0.7;
    material.internal_damping = 2;
    material.priority = 3;
    ASSERT_TRUE(bight_set_budget(world, 7));
    bight_region_def region = bight_default_region_def();
    const std::array volumes{bight_default_collider_def(), bight_default_collider_def()};
    bight_id lake{};
    ASSERT_TRUE(bight_add_region(world, &region, volumes.data(), 2, &lake));
    region = {region.pose,         true, true, {0, 0, 1}, 2, {3, 0, 0}, 4, true,
              {{1, 0, 0}, 0.1, 2}, 900,  0.5,  1,         1};
    ASSERT_TRUE(bight_set_material(world, cable, &material) &&
                bight_update_region(world, lake, &region, volumes.data(), 2) &&
                bight_move_region(world, lake, {{0, 0.1, 0}, unturned}) &&
                bight_set_wind(world, {{0, 0, 5}, 0.3, 4}) && bight_set_air_density(world, 2) &&
                bight_apply_force(world, cable, 0.2, {1, 0, 0}) &&
                bight_apply_impulse(world, cable, 0.4, {0, 0.01, 0}) &&
                bight_blast(world, {0, 0, 1}, 3, 4, 1))
        << bight_last_error();
    play(10);

    bight::World twin({.wind = {{0, 0, 5}, 0.3, 4}, .air_density = 2, .budget_ms = 7});
    const bight::CableId same = twin.add_cable(
        {.points = bight::resample(std::vector<bight::Vec3>{{0, 0.5, 0}, {1, -0.5, 0}}, 0.1),
         .drag_coefficient = 1.1,
         .drag_along = 0.1,
         .gravity_scale = 0.7,
         .internal_damping = 2,
         .priority = 3});
    twin.add_region({{{bight::Plane{}}},
                     {{0, 0.1, 0}},
                     {{{0, 0, 1}, 2, {3, 0, 0}, 4, true}},
                     {{{1, 0, 0}, 0.1, 2}},
                     900,
                     0.5});
    twin.apply_force(same, 0.2, {1, 0, 0});
    twin.apply_impulse(same, 0.4, {0, 0.01, 0});
    twin.blast({{0, 0, 1}, 3, 4});
    for (int step = 0; step < 10; ++step) {
        twin.step(tick);
    }
    EXPECT_EQ(hash_of(world), twin.hash());

    bight_nearest_place place{};
    ASSERT_TRUE(bight_nearest(world, {}, {0.5, 0, 1}, 1, &place));
    EXPECT_EQ(place.along, twin.nearest(same, {0.5, 0, 1}).along);
    bight_id found{};
    ASSERT_TRUE(bight_cables_in(world, volumes.data(), 1, &found, 1, nullptr));
    EXPECT_EQ(found.generation, cable.generation);
    EXPECT_TRUE(bight_remove(world, lake));
}

TEST_F(CInterface, DrivesAPulleyUntilItsRopeRunsOut) {
    const bight_id rope = add_line({0, 0, 0}, {1, 0, 0});
    const bight_vec3 below{0, -1, 0};
    bight_id pulley{};
    bight_id pin{};
    bight_wheel wheel{};
    ASSERT_TRUE(bight_set_gravity(world, {}) &&
                bight_add_slider(world, rope, 0.5, 0.05, nullptr, true, &below, &pulley) &&
                bight_add_pin(world, pulley, 0, INFINITY, nullptr, &pin) &&
                bight_set_drive(world, pulley, {0, 0, 0.5, 100}))
        << bight_last_error();
    play(30);
    double along = 0;
    ASSERT_TRUE(bight_place(world, pin, nullptr, &along) && bight_wheel_of(world, pulley, &wheel));
    EXPECT_NEAR(along, 0.75, 0.005);
    EXPECT_NEAR(wheel.centre.y, -0.05, 1e-4);

    bight_event event{};
    for (int step = 0; step < 40 && event.kind != BIGHT_RAN_OUT; ++step) {
        play(1);
        ASSERT_TRUE(bight_events(world, &event, 1, nullptr));
    }
    EXPECT_EQ(event.kind, BIGHT_RAN_OUT);
    EXPECT_EQ(event.other.kind, pulley.kind);
}

TEST_F(CInterface, TwistsARodBetweenClamps) {
    bight_cable_def def = bight_default_cable_def();
    def.bend_stiffness = 10;
    def.twist_stiffness = 2;
    def.twist = 0.5;
    const bight_id rod = add_line({0, 0, 0}, {1, 0, 0}, def);
    bight_id clamp{};
    ASSERT_TRUE(bight_add_clamp(world, rod, 0, {}, {}, nullptr) &&
                bight_add_clamp(world, rod, 1, {}, {}, &clamp) &&
                bight_turn(world, clamp, {1, 0, 0}));
    play(2);
    double twist = 0;
    bight_vec3 torque{};
    ASSERT_TRUE(bight_twist(world, rod, &twist) && bight_torque(world, clamp, &torque));
    EXPECT_NEAR(twist, 1.5, 1e-3);
    EXPECT_NEAR(torque.x, -3, 0.01);
}

TEST_F(CInterface, ReadsTheFramesOfAWireThatStaysTwisted) {
    bight_cable_def def = bight_default_cable_def();
    def.bend_stiffness = 10;
    def.twist_stiffness = 10;
    def.keeps_shape = 1;
    def.yield_radius = 2;
    const bight_id wire = add_line({0, 0, 0}, {1, 0, 0}, def);
    bight_id clamp{};
    ASSERT_TRUE(bight_add_clamp(world, wire, 0, {}, {}, nullptr) &&
                bight_add_clamp(world, wire, 1, {}, {}, &clamp) &&
                bight_turn(world, clamp, {1.5, 0, 0}));
    play(1);
    ASSERT_TRUE(bight_remove(world, clamp));
    play(1);

    // It springs back by half a radian, and keeps one.
    bight_quat end{};
    std::array<bight_quat, 1> first{};
    std::size_t frames = 0;
    std::size_t points = 0;
    ASSERT_TRUE(bight_frame(world, wire, 1, &end) &&
                bight_frames(world, wire, first.data(), first.size(), &frames) &&
                bight_centre_line(world, wire, nullptr, 0, &points));
    EXPECT_NEAR(2 * std::atan(end.x / end.w), 1, 0.06);
    EXPECT_NEAR(first[0].x, 0, 0.03);
    EXPECT_EQ(frames, points);
}

TEST_F(CInterface, GivesTheSameBitsAsCpp) {
    bight_cable_def def = bight_default_cable_def();
    def.radius = 0.02;
    def.mass_per_metre = 0.3;
    def.friction = 0.7;
    def.damping = 0.4;
    def.bend_stiffness = 0.002;
    def.give = 1e-4;
    def.velocity = {0, 1, 0.5};
    const bight_id cable = add_line({0, 1, 0}, {2, 1, 0}, def);
    bight_collider_def ball = bight_default_collider_def();
    ball.shape = BIGHT_SPHERE;
    ball.pose.position = {1, 0.3, 0.1};
    bight_id grip{};
    ASSERT_TRUE(bight_add_collider(world, &ball, nullptr));
    ASSERT_TRUE(bight_add_pin(world, cable, 0, INFINITY, nullptr, nullptr));
    ASSERT_TRUE(bight_add_weight(world, cable, 1, 0.5, nullptr));
    ASSERT_TRUE(bight_add_grip(world, cable, 1.9, 20, &grip));
    ASSERT_TRUE(bight_move(world, grip, {1.5, 0.2, 0}));
    play(40);

    bight::World twin;
    const std::array<bight::Vec3, 2> ends{{{0, 1, 0}, {2, 1, 0}}};
    const auto same = twin.add_cable({.points = bight::resample(ends, 0.1),
                                      .radius = 0.02,
                                      .mass_per_metre = 0.3,
                                      .friction = 0.7,
                                      .damping = 0.4,
                                      .bend_stiffness = 0.002,
                                      .give = 1e-4,
                                      .velocity = {0, 1, 0.5}});
    twin.add_collider({.shape = bight::Sphere{}, .pose = {.position = {1, 0.3, 0.1}}});
    twin.add_pin({.cable = same, .along = 0});
    twin.add_weight({.cable = same, .along = 1, .mass = 0.5});
    twin.move(twin.add_grip({.cable = same, .along = 1.9, .max_force = 20}), {1.5, 0.2, 0});
    for (int step = 0; step < 40; ++step) {
        twin.step(tick);
    }

    EXPECT_EQ(hash_of(world), twin.hash());
    EXPECT_EQ(sample(cable, 0.5).tension, twin.tension(same, 0.5));
    EXPECT_EQ(sample(cable, 0.5).velocity.z, twin.velocity(same, 0.5).z);
}

TEST_F(CInterface, EveryShapeHoldsACableUp) {
    const std::array<bight_vec3, 5> corners{
        {{-1, 0.5, -1}, {1, 0.5, -1}, {1, 0.5, 1}, {-1, 0.5, 1}, {0, -1, 0}}};
    const std::array<std::uint32_t, 6> triangles{0, 1, 2, 0, 2, 3};
    for (int shape = BIGHT_PLANE; shape <= BIGHT_MESH; ++shape) {
        bight_collider_def def = bight_default_collider_def();
        def.shape = shape;
        def.a = {-1, 0, 0};
        def.b = {1, 0, 0};
        def.points = corners.data();
        def.point_count = corners.size();
        def.triangles = triangles.data();
        def.triangle_count = 2;
        def.pose.position.y = shape == BIGHT_PLANE ? 0.5 : 0;
        bight_id solid{};
        ASSERT_TRUE(bight_add_collider(world, &def, &solid)) << bight_last_error();
        const bight_id cable = add_line({0, 0.55, -0.2}, {0, 0.55, 0.2});

        play(30);
        EXPECT_NEAR(sample(cable, 0.2).position.y, 0.51, 0.01) << "shape " << shape;
        ASSERT_TRUE(bight_remove(world, solid) && bight_remove(world, cable));
    }
}

TEST_F(CInterface, ARoughConveyorCarriesACable) {
    bight_collider_def def = bight_default_collider_def();
    def.surface_velocity = {1, 0, 0};
    def.friction = 2;
    def.rough = 1;
    ASSERT_TRUE(bight_add_collider(world, &def, nullptr));
    const bight_id cable = add_line({0, 0.01, -0.2}, {0, 0.01, 0.2});
    play(60);
    EXPECT_NEAR(sample(cable, 0.2).position.x, 1 - 1 / (2 * 2 * 9.81), 0.012);
}

TEST_F(CInterface, APinAndABodyFeelTheLoad) {
    const bight_id cable = add_line({0, 1, 0}, {0, 0, 0});
    bight_body_def crate = bight_default_body_def();
    crate.mass = 10;
    bight_id pin{};
    bight_id body{};
    ASSERT_TRUE(bight_add_pin(world, cable, 0, INFINITY, nullptr, &pin));
    ASSERT_TRUE(bight_add_body(world, &crate, &body));
    ASSERT_TRUE(bight_add_tether(world, cable, 1, body, {0, 0, 0}, nullptr));

    bight_vec3 impulse{};
    for (int step = 0; step < 120; ++step) {
        ASSERT_TRUE(bight_update_body(world, body, crate.state));
        play(1);
        ASSERT_TRUE(bight_impulse(world, body, &impulse, nullptr));
        crate.state.velocity.y += impulse.y / crate.mass - 9.81 * tick;
        crate.state.pose.position.y += crate.state.velocity.y * tick;
    }

    bight_vec3 force{};
    ASSERT_TRUE(bight_force(world, pin, &force));
    EXPECT_NEAR(impulse.y / tick, 98.1, 3);
    EXPECT_NEAR(force.y, -99.1, 3);
}

TEST_F(CInterface, CutsReelsTeleportsAndPicks) {
    ASSERT_TRUE(bight_set_gravity(world, {0, 0, 0}));
    const bight_id cable = add_line({0, 0, 0}, {2, 0, 0});
    bight_id weight{};
    bight_id beyond{};
    ASSERT_TRUE(bight_add_weight(world, cable, 1.5, 1, &weight));
    ASSERT_TRUE(bight_cut(world, cable, 1, &beyond));
    ASSERT_TRUE(bight_teleport(world, beyond, {{0, 3, 0}, unturned}));
    ASSERT_TRUE(bight_reel(world, cable, BIGHT_FIRST_END, 0.02));
    play(1);

    bight_id carrier{};
    double along = 0;
    bight_cable_info info{};
    ASSERT_TRUE(bight_place(world, weight, &carrier, &along));
    ASSERT_TRUE(bight_describe(world, cable, &info));
    EXPECT_EQ(carrier.index, beyond.index);
    EXPECT_NEAR(along, 0.5, 0.03);
    EXPECT_NEAR(info.length, 1.02, 0.03);

    bight_ray ray = bight_default_ray();
    bight_ray_hit hit{};
    ray.origin = {1.5, 3, 1};
    ASSERT_TRUE(bight_pick(world, &ray, &hit));
    EXPECT_EQ(hit.cable.index, beyond.index);
    EXPECT_NEAR(hit.distance, 0.99, 1e-3);
    ray.origin.y = 9;
    ASSERT_TRUE(bight_pick(world, &ray, &hit));
    EXPECT_EQ(hit.cable.kind, 0U);
}

TEST_F(CInterface, ACopyAndASnapshotGoOnAlikeOnAHostsThreads) {
    add_line({0, 0, 0}, {2, 0, 0});
    add_line({0, 0, 5}, {2, 0, 5});
    const bight_executor backwards{
        .threads = 2,
        .run = [](void* /*user*/, int count, void (*task)(void*, int), void* context) {
            for (int index = count; index-- > 0;) {
                task(context, index);
            }
        }};
    ASSERT_TRUE(bight_set_executor(world, &backwards));

    std::size_t size = 0;
    ASSERT_TRUE(bight_snapshot(world, nullptr, 0, &size));
    std::vector<std::uint8_t> bytes(size);
    ASSERT_TRUE(bight_snapshot(world, bytes.data(), size, nullptr));
    play(1);
    const std::uint64_t later = hash_of(world);

    ASSERT_TRUE(bight_restore(world, bytes.data(), size));
    EXPECT_NE(hash_of(world), later);
    bight_world* const copy = bight_copy_world(world);
    bight_destroy_world(world);
    world = copy;
    play(1);
    EXPECT_EQ(hash_of(world), later);
}

TEST_F(CInterface, AHeightFieldIsEditedAndRolledBack) {
    const std::array<float, 6> heights{0.5, 0.5, 0.5, 0.5, 0.5, 0.5};
    bight_collider_def def = bight_default_collider_def();
    def.shape = BIGHT_HEIGHT_FIELD;
    def.heights = heights.data();
    def.columns = 3;
    def.rows = 2;
    def.spacing_x = 4;
    bight_id ground{};
    ASSERT_TRUE(bight_add_collider(world, &def, &ground)) << bight_last_error();
    const bight_id cable = add_line({3, 0.55, -0.2}, {3, 0.55, 0.2});
    bight_world* const saved = bight_copy_world(world);

    const std::array<float, 2> holes{NAN, NAN};
    EXPECT_FALSE(bight_set_heights(world, ground, 2, 0, 1, 2, nullptr));
    EXPECT_TRUE(bight_set_heights(world, ground, 2, 0, 1, 2, holes.data()));
    play(30);
    EXPECT_LT(sample(cable, 0.2).position.y, 0);

    EXPECT_TRUE(bight_assign_world(world, saved));
    bight_destroy_world(saved);
    play(30);
    EXPECT_NEAR(sample(cable, 0.2).position.y, 0.51, 0.001);
}

TEST_F(CInterface, AListNeverPassesItsCapacity) {
    const bight_id cable = add_line({0, 0, 0}, {1, 0, 0});
    std::array<bight_vec3, 3> points{{{}, {}, {7, 7, 7}}};
    std::size_t count = 0;
    ASSERT_TRUE(bight_points(world, cable, points.data(), 2, &count));
    EXPECT_EQ(count, 11U);
    EXPECT_NEAR(points[1].x, 0.1, 1e-12);
    EXPECT_EQ(points[2].x, 7);
}

TEST(CLibrary, GivesItsVersion) {
    EXPECT_EQ(std::ranges::count(std::string(bight_version()), '.'), 2) << bight_version();
}

TEST_F(CInterface, RefusalsNameTheirCause) {
    const bight_id cable = add_line({0, 0, 0}, {1, 0, 0});
    EXPECT_FALSE(bight_move(world, cable, {}));
    EXPECT_STREQ(bight_last_error(),
                 "expected the handle of a grip or a pin, found that of a cable");
    EXPECT_FALSE(bight_step(nullptr, tick, nullptr));
    EXPECT_STREQ(bight_last_error(), "world is null");

    bight_cable_def def = bight_default_cable_def();
    def.point_count = 2;
    EXPECT_FALSE(bight_add_cable(world, &def, nullptr));
    EXPECT_STREQ(bight_last_error(), "points is null");

    bool contained = true;
    ASSERT_TRUE(bight_remove(world, cable));
    ASSERT_TRUE(bight_contains(world, cable, &contained));
    EXPECT_FALSE(contained);
    EXPECT_FALSE(bight_describe(world, cable, nullptr));
}

} // namespace
