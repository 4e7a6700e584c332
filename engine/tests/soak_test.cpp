// Too slow for every build: `./test soak` runs these.
#include <string>

#include "rigging.h"
#include "trials/busy_world.h"
#include "trials/heap.h"

namespace bight::trials {
namespace {

/// Kinetic and potential, in J, of a cable with no weights on it.
double energy_of(const World& world, CableId cable, double mass_per_metre) {
    double energy = 0;
    double along = 0;
    for (const double rest : world.rest_lengths(cable)) {
        for (const double end : {along, std::min(along + rest, world.length(cable))}) {
            const Vec3 velocity = world.velocity(cable, end);
            energy += mass_per_metre * rest / 2 *
                      (dot(velocity, velocity) / 2 + g * world.position(cable, end).y);
        }
        along += rest;
    }
    return energy;
}

TEST(Soak, EveryTrialHoldsOnTenMoreSeeds) {
    for (const std::string_view name : trial_names()) {
        for (int seed = 2; seed < 12; ++seed) {
            SCOPED_TRACE(std::string(name) + ", seed " + std::to_string(seed));
            const Trial trial = make_trial(name, seed);
            Playback playback(trial.scene);
            expect_passed(trial, record(trial.scene, playback));
        }
    }
}

TEST(Soak, AnHourOfPlayDoesNotGrowInMemory) {
    const std::size_t before = bytes_in_use();
    BusyWorld busy = make_busy_world();
    std::size_t early = 0;
    for (int minute = 1; minute <= 60; ++minute) {
        for (int visit = 0; visit < 6; ++visit) {
            const CableId visitor = busy.world.add_cable(cord({-1, 4, -1}, {1, 4, -1}));
            drive(busy, frame_at(3));
            const CableId offcut = busy.world.cut(visitor, 0.77);
            drive(busy, frame_at(1));
            busy.world.remove(visitor);
            busy.world.remove(offcut);
            drive(busy, frame_at(6));
        }
        ASSERT_NEAR(stretch_of(busy.world, busy.knotted), 0, 0.01) << "minute " << minute;
        ASSERT_LT(top_speed(busy.world, busy.ring), 30) << "minute " << minute;
        early = minute == 10 ? bytes_in_use() - before : early;
    }
    EXPECT_LT(bytes_in_use() - before, early + early / 4);
}

TEST(Soak, AnHourWithoutDragOrFrictionGainsNoEnergy) {
    World world(sleepless);
    world.add_collider({.shape = Capsule{{0, -0.6, -5}, {0, -0.6, 5}, 0.05}, .friction = 0});
    const CableId first =
        hang(world, {.points = line({}, {1.5, 0, 0.3}, 0.05), .friction = 0, .damping = 0}).cable;
    const CableId second =
        hang(world,
             {.points = line({0.2, 0, -0.2}, {-1, 0.2, -1}, 0.05), .friction = 0, .damping = 0})
            .cable;
    const auto energy = [&] {
        return energy_of(world, first, 0.1) + energy_of(world, second, 0.1);
    };

    constexpr double released = 0.3 * g * 0.75; // J, if both fell to hang straight.
    double least = energy();
    for (int second_of_play = 0; second_of_play < 3600; ++second_of_play) {
        play(world, 1);
        ASSERT_LT(energy(), least + 0.01 * released) << "after " << second_of_play << " s";
        least = std::min(least, energy());
    }
}

TEST(Soak, AWrapDoesNotCreepInTenMinutes) { EXPECT_LT(std::abs(capstan_slip(200, 4, 600)), 0.001); }

TEST(Soak, TwentyLiftsOfAWinchDoNotDrift) {
    World world;
    const CableId cable = hang(world, cord({}, -10 * y_axis), 20).cable;
    for (int lift = 0; lift < 20; ++lift) {
        for (const double speed : {-0.5, 0.5}) {
            play(world, 18,
                 [&](double /*time*/) { world.reel(cable, End::first, speed * frame_seconds); });
        }
    }
    play(world, 1);
    EXPECT_NEAR(world.length(cable), 10, 1e-6);
    EXPECT_TRUE(close(last_point(world, cable), -10 * y_axis, 0.01));
}

} // namespace
} // namespace bight::trials
