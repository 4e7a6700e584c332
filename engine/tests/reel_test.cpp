#include <numeric>

#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

TEST(Reel, WindsALoadUpAndDownSmoothlyWithNoDrift) {
    World world;
    const auto [cable, pin] =
        hang(world, {.points = line({}, -10 * y_axis, 0.05), .damping = 0}, 20);
    play(world, 2);
    for (const double speed : {-0.5, 0.5, -0.5, 0.5}) {
        play(world, 18, [&, winch = cable, top = pin](double time) {
            if (time > 1) {
                const double weight = (20 + 0.1 * world.length(winch)) * g;
                ASSERT_NEAR(-world.force(top).y, weight, 0.1 * weight) << time << " s at " << speed;
            }
            world.reel(winch, End::first, speed * frame_seconds);
        });
        const double expected = speed < 0 ? 1 : 10;
        EXPECT_NEAR(world.length(cable), expected, 1e-6);
        EXPECT_TRUE(close(last_point(world, cable), -expected * y_axis, 0.01));
    }
}

// In one substep, the winch may take in less than a segment or several.
TEST(Reel, AtAnySpeedAndAtEitherEndDoesNotJerkItsLoad) {
    sweep(32, [](Setting& setting) {
        Dice& dice = setting.dice;
        const double speed = dice.scale_between(1, 5);
        const double spacing = std::max(dice.scale_between(1, 10) * setting.radius, speed / 200);
        const double drop = 2 + speed * speed / 2 + speed;
        const double mass = 20 * drop * setting.mass_per_metre;
        const End end = dice.chance(0.5) ? End::first : End::last;

        Host host;
        const Crate& crate = host.add({.state = {{-drop * y_axis}}, .mass = mass, .inertia = mass});
        const CableId cable =
            hang(host.world(), setting.cable(line({}, -drop * y_axis, spacing))).cable;
        host.tie(cable, crate);

        // It speeds up by 1 m/s².
        for (int step = 0; step * setting.tick < speed + 1; ++step) {
            const double time = step * setting.tick;
            const double before = crate.state.velocity.y;
            host.world().reel(cable, end, -std::min(time, speed) * setting.tick);
            host.tick(setting.tick);
            if (time > 0.7) {
                ASSERT_NEAR((crate.state.velocity.y - before) / setting.tick, 0.5, 0.3 * g) << time;
            }
        }
    });
}

TEST(Reel, WhatIsOnTheEndStaysThereAndTheRestKeepsItsPlace) {
    for (const End end : {End::first, End::last}) {
        World world;
        const bool first = end == End::first;
        const CableId cable =
            world.add_cable(first ? cord({}, -2 * y_axis) : cord(-2 * y_axis, {}));
        const PinId pin = world.add_pin({.cable = cable, .along = first ? 0 : world.length(cable)});
        const WeightId bead = world.add_weight({.cable = cable, .along = 1});
        play(world, 1, [&](double /*time*/) { world.reel(cable, end, frame_seconds); });
        play(world, 1);
        EXPECT_NEAR(world.length(cable), 3, 1e-9);
        EXPECT_NEAR(world.along(pin), first ? 0 : 3, 1e-9);
        EXPECT_NEAR(world.along(bead), first ? 2 : 1, 1e-9);
        EXPECT_TRUE(close(world.position(cable, world.along(bead)), -2 * y_axis, 0.02));
    }
}

TEST(Reel, KeepsSegmentsNearTheirSizeAndTheirSumRight) {
    World world;
    const CableId cable = hang(world, cord({}, -y_axis), 1).cable;
    play(world, 3, [&](double /*time*/) { world.reel(cable, End::first, 0.0137); });
    const auto rest = world.rest_lengths(cable);
    EXPECT_EQ(rest.size() + 1, world.points(cable).size());
    EXPECT_NEAR(std::accumulate(rest.begin(), rest.end(), 0.0), world.length(cable), 1e-9);
    EXPECT_LT(*std::max_element(rest.begin(), rest.end()), 0.11);
    EXPECT_GT(*std::min_element(rest.begin(), rest.end()), 0.01);
}

TEST(Reel, StopsAtOneSegmentAndPaysOutAgainFarFromTheOrigin) {
    World world;
    const Vec3 top{100, 100, 100};
    const CableId cable = hang(world, calm_cord(top, top - 0.5 * y_axis)).cable;
    const GripId handle = pull(world, cable, world.length(cable), -20 * y_axis);
    const auto reel_for = [&](double seconds, double metres_a_step) {
        Vec3 before = last_point(world, cable);
        play(world, seconds, [&](double /*time*/) {
            ASSERT_TRUE(close(last_point(world, cable), before, 0.01 + std::abs(metres_a_step)));
            before = last_point(world, cable);
            world.reel(cable, End::first, metres_a_step);
        });
    };

    reel_for(10, 0.016);
    EXPECT_GT(world.points(cable).size(), 150U);
    reel_for(12, -0.016);
    EXPECT_EQ(world.points(cable).size(), 2U);
    EXPECT_GT(world.length(cable), 0);
    EXPECT_NEAR(world.along(handle), world.length(cable), 1e-9);

    const double shortest = world.length(cable);
    reel_for(1, 0.016);
    EXPECT_NEAR(world.length(cable), shortest + 0.96, 1e-9);
}

TEST(Reel, AMetreInOneStepIsSurvived) {
    for (const double metres : {1.0, -1.0}) {
        World world;
        const CableId cable = hang(world, calm_cord({}, -2 * y_axis), 1).cable;
        world.reel(cable, End::first, metres);
        play(world, 12);
        EXPECT_NEAR(world.length(cable), 2 + metres, 1e-9);
        EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
        EXPECT_TRUE(close(first_point(world, cable), {}, 0.001));
    }
}

TEST(Reel, DrawsACableRoundAPostAndNotThroughIt) {
    World world;
    const Capsule post{-z_axis, z_axis, 0.01};
    world.add_collider({.shape = post, .friction = 0.1});
    const Curve path{{-0.3, 0.05, 0}, {0.05, 0.05, 0}, {0.05, -4, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.05), .damping = 2}, 5).cable;
    play(world, 3, [&](double /*time*/) { world.reel(cable, End::first, -frame_seconds); });
    EXPECT_NEAR(last_point(world, cable).y, -1.07, 0.05);
    EXPECT_GT(world.position(cable, 0.6).x, -0.1);
}

} // namespace
} // namespace bight::trials
