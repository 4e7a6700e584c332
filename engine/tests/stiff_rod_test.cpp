// Stiff rods keep their true inertia, and undamped ones ring.
#include "sweeps.h"

namespace bight::trials {
namespace {

TEST(StiffRod, WithNoDampingKeepsItsPitchAndHalfItsSwingForFiveCycles) {
    sweep(12, [](Setting& setting) {
        // The first mode of a cantilever has ω = 3.516 √(EI / μL⁴).
        const double omega = 2 * pi * 11;
        const double metres = setting.dice.scale_between(0.1, 3);
        const double stiffness =
            setting.mass_per_metre * std::pow(omega / 3.516 * metres * metres, 2);
        World world(weightless);
        const CableId rod =
            world.add_cable({.points = straight({}, metres * x_axis, 10 + setting.dice.below(50)),
                             .radius = metres / 200,
                             .mass_per_metre = setting.mass_per_metre,
                             .damping = 0,
                             .bend_stiffness = stiffness,
                             .internal_damping = setting.dice.chance(0.5) ? 0.0 : 4.0,
                             .keeps_shape = setting.dice.chance(0.3)});
        world.add_pin({.cable = rod, .clamped = true});

        // The second mode has its node at 0.78 of the length, and so stays silent.
        const double force = 0.2 * stiffness / (metres * metres);
        play(world, 2, [&](double time) {
            world.apply_force(rod, 0.78 * metres, std::min(time, 1.0) * force * y_axis);
        });
        const double first_swing = last_point(world, rod).y;

        double phase = 0;
        double swing = 0;
        double seconds = 0;
        run(world, setting, 0.47, [&](double time) {
            const double height = last_point(world, rod).y;
            const double fall = -world.velocity(rod, metres).y / omega;
            phase += std::remainder(std::atan2(fall, height) - phase, 2 * pi);
            swing = std::hypot(fall, height);
            seconds = time;
        });
        EXPECT_NEAR(phase / seconds, omega, 0.03 * omega);
        EXPECT_GT(swing, first_swing / 2);
        EXPECT_LT(swing, 1.03 * first_swing);
    });
}

TEST(StiffRod, InAClampLosesItsSwingAsItsDampingSaysAndThenSleeps) {
    sweep(8, [](Setting& setting) {
        const double omega = 2 * pi * setting.dice.between(3, 11);
        const double damping = setting.dice.scale_between(0.1, 1);
        const double stiffness = setting.mass_per_metre * std::pow(omega / 3.516, 2);
        World world(weightless);
        const CableId rod = world.add_cable({.points = straight({}, x_axis, 21),
                                             .radius = 0.003,
                                             .mass_per_metre = setting.mass_per_metre,
                                             .damping = damping,
                                             .bend_stiffness = stiffness,
                                             .planar = setting.dice.chance(0.5)});
        world.add_pin({.cable = rod, .clamped = true});
        play(world, 2, [&](double time) {
            world.apply_force(rod, 0.78, std::min(time, 1.0) * 0.2 * stiffness * y_axis);
        });
        const double first_swing = last_point(world, rod).y;

        run(world, setting, 1);
        const double swing = std::hypot(last_point(world, rod).y, world.velocity(rod, 1).y / omega);
        EXPECT_NEAR(swing / first_swing, std::exp(-damping / 2), 0.1);
        play(world, 20);
        EXPECT_TRUE(damping < 0.5 || world.asleep(rod));
    });
}

TEST(StiffRod, WithAHeavyPlugComesToRestOnAFloor) {
    for (const double stiffness : {0.0, 0.05, 1.0}) {
        for (const double mass : {0.2, 2.0}) {
            World world;
            world.add_collider({.shape = Plane{y_axis}});
            const Vec3 tip{1, 0.05, 0};
            const CableId lead = world.add_cable({.points = straight(tip - x_axis, tip, 20),
                                                  .radius = 0.01,
                                                  .damping = 0,
                                                  .bend_stiffness = stiffness});
            add_plug(world, lead, mass, 0);
            const double end = world.length(lead);

            double fastest = 0;
            play(world, 4, [&](double time) {
                fastest = time > 3 ? std::max(fastest, length(world.velocity(lead, end))) : 0;
            });
            EXPECT_LT(fastest, 0.01) << stiffness << " N·m², " << mass << " kg";
        }
    }
}

TEST(StiffRod, SwingsDownAsFastAsARigidOne) {
    for (const int points : {10, 40, 120}) {
        for (const double stiffness : {1.0, 100.0}) {
            for (const bool shaped : {false, true}) {
                World world;
                const CableId rod = world.add_cable({.points = straight({}, x_axis, points),
                                                     .radius = 0.003,
                                                     .bend_stiffness = stiffness,
                                                     .keeps_shape = shaped});
                world.add_pin({.cable = rod});

                // From level, a rod of 1 m hangs straight down after 0.4833 s.
                play(world, 29 * frame_seconds);
                EXPECT_NEAR(last_point(world, rod).x, 0, 0.06) << points << ' ' << stiffness;
            }
        }
    }
}

} // namespace
} // namespace bight::trials
