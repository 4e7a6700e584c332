// Twist and clamps, against the classical results for rods.
#include "host.h"
#include "trials/dice.h"

namespace bight::trials {
namespace {

/// A rod with no points yet, whose slowest waves take about a second if it is `metres` long.
CableDef drawn_rod(Dice& dice, double metres) {
    CableDef def{
        .radius = metres / 200, .mass_per_metre = dice.scale_between(0.01, 1), .damping = 3};
    def.bend_stiffness = dice.scale_between(0.1, 2) * def.mass_per_metre * std::pow(metres, 4);
    def.twist_stiffness = dice.between(0.5, 1.5) * def.bend_stiffness;
    return def;
}

/// In turns, of a ring: Gauss's integral, over short pieces of its segments.
double writhe_of(const World& world, CableId ring) {
    constexpr int pieces = 600;
    Curve points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(world.position(ring, world.length(ring) * (piece % pieces) / pieces));
    }
    double sum = 0;
    for (int one = 0; one < pieces; ++one) {
        for (int other = 0; other < one; ++other) {
            const Vec3 apart =
                mix(points[one], points[one + 1], 0.5) - mix(points[other], points[other + 1], 0.5);
            const Vec3 area =
                cross(points[one + 1] - points[one], points[other + 1] - points[other]);
            sum += dot(area, apart) / (dot(apart, apart) * length(apart));
        }
    }
    return sum / (2 * pi);
}

TEST(Twist, TakesARingOutOfItsPlaneAboveMichellsLimit) {
    for (int seed = 1; seed <= 6; ++seed) {
        for (const double share : {0.93, 1.07}) {
            Dice dice(seed);
            const double radius = dice.scale_between(0.05, 2);
            CableDef def = drawn_rod(dice, 2 * pi * radius);
            def.points = circle({}, radius * x_axis, radius * z_axis, 36 + dice.below(30));
            def.closed = true;
            def.twist = (seed % 2 == 0 ? share : -share) * 2 * pi * std::sqrt(3) *
                        def.bend_stiffness / def.twist_stiffness;
            World world(weightless);
            const CableId ring = world.add_cable(def);
            double highest = 0;
            play(world, 5, [&](double /*time*/) {
                for (const Vec3 point : world.points(ring)) {
                    highest = std::max(highest, std::abs(point.y));
                }
            });
            EXPECT_TRUE(share < 1 ? highest < 0.01 * radius : highest > 0.2 * radius)
                << seed << ' ' << share << ' ' << highest / radius;
        }
    }
}

TEST(Twist, WindsARingIntoAPlectonemeAndKeepsItsLink) {
    for (int seed = 1; seed <= 3; ++seed) {
        Dice dice(seed);
        CableDef def = drawn_rod(dice, 2);
        def.points = circle({}, x_axis / pi, z_axis / pi, 70 + dice.below(30));
        def.closed = true;
        def.friction = 0.05;
        def.twist = 2 * pi * dice.between(4, 6);
        World world(weightless);
        const CableId ring = world.add_cable(def);
        play(world, 4);
        const double writhe = writhe_of(world, ring);
        EXPECT_GT(writhe, 1.5) << seed;
        EXPECT_NEAR(world.twist(ring) / (2 * pi) + writhe, def.twist / (2 * pi), 0.05) << seed;

        world.cut(ring, 0.3);
        play(world, 0.1);
        EXPECT_EQ(world.twist(ring), 0);
    }
}

TEST(Twist, BucklesAClampedRodAboveGreenhillsTorque) {
    for (int seed = 1; seed <= 6; ++seed) {
        for (const double share : {0.93, 1.07}) {
            Dice dice(seed);
            const double metres = dice.scale_between(0.2, 5);
            CableDef def = drawn_rod(dice, metres);
            def.points = straight({}, metres * x_axis, 30 + dice.below(30));
            const double torque = share * 8.987 * def.bend_stiffness / metres;
            def.twist = torque * metres / def.twist_stiffness;

            // It stretches so easily that bowing out takes no tension to speak of.
            def.give = 0.01 * metres * metres / def.bend_stiffness;
            World world(weightless);
            const CableId rod = world.add_cable(def);
            const PinId first = world.add_pin({.cable = rod, .clamped = true});
            world.add_pin({.cable = rod, .along = metres, .clamped = true});
            play(world, 6);
            const double bowed = distance(world.position(rod, metres / 2), metres / 2 * x_axis);
            EXPECT_TRUE(share < 1 ? bowed < 0.002 * metres : bowed > 0.02 * metres)
                << seed << ' ' << share << ' ' << bowed / metres;
            if (share < 1) {
                EXPECT_TRUE(close(world.torque(first), torque * x_axis, 0.01 * torque)) << seed;
            }
        }
    }
}

TEST(Twist, BucklesATautRodAtGreenhillsTorqueForItsTension) {
    for (int seed = 1; seed <= 4; ++seed) {
        for (const double share : {0.93, 1.1}) {
            // So taut a rod hardly cares that its ends are clamped, and not pinned: by 2%.
            Dice dice(seed);
            const double metres = dice.scale_between(0.2, 5);
            CableDef def = drawn_rod(dice, metres);
            const double buckling = pi * pi * def.bend_stiffness / (metres * metres);
            const double tension = dice.between(80, 150) * buckling;
            const double torque = share * std::sqrt(4 * def.bend_stiffness * (tension + buckling));
            def.points = straight({}, metres * x_axis, 120 + dice.below(40));
            def.radius = metres / 500;
            def.twist = torque * metres / def.twist_stiffness;
            World world(weightless);
            const CableId rod = world.add_cable(def);
            world.add_pin({.cable = rod, .clamped = true});
            world.add_pin({.cable = rod, .along = metres, .max_force = 0, .clamped = true});
            double unwound = 0;
            for (int frame = 0; frame < frame_at(3) && unwound <= 0.03; ++frame) {
                world.apply_force(rod, metres, tension * x_axis);
                world.step(frame_seconds);
                unwound = 1 - world.twist(rod) / def.twist;
            }
            EXPECT_TRUE(share < 1 ? unwound < 1e-3 : unwound > 0.03)
                << seed << ' ' << share << ' ' << unwound;
        }
    }
}

TEST(Twist, GathersIntoALocalisedHelix) {
    for (const auto& [scale, points] : {std::pair(1.0, 150), {0.1, 200}, {0.01, 300}}) {
        // Forces are those of the rod of 100 m at every scale, and torques shrink with it.
        const double metres = 100 * scale;
        CableDef def{.points = straight({}, metres * x_axis, points),
                     .radius = 0.1 * scale,
                     .mass_per_metre = 1e-5 / (scale * scale),
                     .damping = 6,
                     .bend_stiffness = 1.345 * scale * scale,
                     .twist_stiffness = 0.789 * scale * scale,
                     .twist = 27 * 2 * pi};
        for (Vec3& point : def.points) {
            point.y = 0.01 * scale * std::exp(-std::pow(20 * (point.x / metres - 0.5), 2));
        }
        World world({.gravity = {}, .sleep = false});
        const CableId rod = world.add_cable(def);
        const PinId first = world.add_pin({.cable = rod, .clamped = true});
        const PinId last =
            world.add_pin({.cable = rod, .along = world.length(rod), .clamped = true});
        play(world, 40, [&](double time) {
            world.move(last, (1 - 0.03 * std::min(time / 2, 1.0)) * metres * x_axis);
        });

        double peak = 0;
        for (const Quat frame : world.frames(rod)) {
            peak = std::max(peak, std::acos(std::min(rotate(frame, x_axis).x, 1.0)));
        }
        EXPECT_NEAR(world.torque(first).x / scale, 1.325, 0.01) << scale;
        EXPECT_NEAR(world.force(first).x, 0.390, 0.01) << scale;
        EXPECT_NEAR(peak, 0.832, 0.03) << scale;
    }
}

TEST(Twist, IsWoundInByAClampAndSharedAsClampsComeAndGo) {
    World world(weightless);
    const CableId rod = world.add_cable(
        {.points = straight({}, 2 * x_axis, 41), .bend_stiffness = 1, .twist_stiffness = 0.2});
    const PinId first = world.add_pin({.cable = rod, .clamped = true});
    const PinId last = world.add_pin({.cable = rod, .along = 2, .clamped = true});
    play(world, 1, [&](double /*time*/) { world.turn(last, 10 * frame_seconds * x_axis); });
    EXPECT_NEAR(world.twist(rod), 10, 1e-3);

    const PinId middle = world.add_pin({.cable = rod, .along = 0.53, .clamped = true});
    world.restore(world.snapshot());
    play(world, 0.5);
    EXPECT_NEAR(world.torque(first).x, 1, 0.01);
    EXPECT_NEAR(world.torque(middle).x, 0, 0.01);
    world.turn(middle, x_axis);
    play(world, 0.5);
    EXPECT_NEAR(world.torque(first).x, 1 + 0.2 / 0.53, 0.01);
    world.remove(middle);
    play(world, 3);
    EXPECT_NEAR(world.torque(last).x, -1, 0.01);
    EXPECT_TRUE(world.asleep(rod));
    world.remove(first);
    play(world, 0.1);
    EXPECT_EQ(world.twist(rod), 0);
}

TEST(Twist, ThatAClampHadNoTimeForIsWoundInLater) {
    for (const bool shaped : {false, true}) {
        World world(weightless);
        const CableId rod = world.add_cable({.points = straight({}, 2 * x_axis, 41),
                                             .bend_stiffness = 1,
                                             .twist_stiffness = 0.2,
                                             .keeps_shape = shaped});
        world.add_pin({.cable = rod, .clamped = true});
        const PinId last = world.add_pin({.cable = rod, .along = 2, .clamped = true});
        for (int call = 0; call < 4; ++call) {
            world.turn(last, 2.5 * x_axis);
        }
        play(world, 0.2);
        EXPECT_NEAR(world.twist(rod), 10, 0.01) << shaped;
    }
}

TEST(Clamp, HoldsACantileverAtAnySpacing) {
    for (const int points : {8, 20, 60}) {
        World world;
        const CableId rod = world.add_cable(
            {.points = straight({}, z_axis, points), .damping = 10, .bend_stiffness = 3});
        const PinId pin = world.add_pin({.cable = rod, .clamped = true});
        play(world, 3);
        const double droop = 0.1 * g / (8 * 3);
        EXPECT_NEAR(last_point(world, rod).y, -droop, 0.03 * droop) << points;
        EXPECT_TRUE(close(world.torque(pin), 0.1 * g / 2 * x_axis, 0.01)) << points;
    }
}

TEST(Clamp, OnABodyMakesATorsionPendulumAndHoldsTheBodyLevel) {
    Host host;
    World& world = host.world();
    const CableId wire = world.add_cable(
        {.points = straight({}, -y_axis, 21), .bend_stiffness = 1, .twist_stiffness = 0.8});
    world.add_pin({.cable = wire, .clamped = true});
    const Crate& bob = host.add({.state = {{-y_axis}, {}, y_axis}, .mass = 2, .inertia = 0.2});
    world.add_tether({.cable = wire, .along = 1, .body = bob.id, .clamped = true});

    const CableId beam = world.add_cable({.points = straight(5 * x_axis, 6 * x_axis, 21),
                                          .mass_per_metre = 0.01,
                                          .bend_stiffness = 50});
    world.add_pin({.cable = beam, .clamped = true});
    const Crate& sign =
        host.add({.state = {{6.5 * x_axis}}, .mass = 1, .inertia = 0.05, .damping = 5});
    const TetherId bracket = world.add_tether(
        {.cable = beam, .along = 1, .body = sign.id, .offset = -0.5 * x_axis, .clamped = true});

    host.play(4, [&](double time) {
        ASSERT_NEAR(bob.state.angular_velocity.y, std::cos(2 * time), 0.05) << time;
    });

    // The host's damping takes a little of the cables' impulse, so they bear more than the weight.
    const double load = world.force(bracket).y;
    EXPECT_NEAR(load, g, 1);
    EXPECT_NEAR(world.torque(bracket).z, 0.5 * load, 0.03 * 0.5 * load);
    EXPECT_NEAR(last_point(world, beam).y, -load * (1.0 / 3 + 0.5 / 2) / 50, 0.004);
}

} // namespace
} // namespace bight::trials
