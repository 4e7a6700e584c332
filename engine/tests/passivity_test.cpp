// A tethered body gains no energy from the way that it is stepped: not from uneven steps, from lag,
// nor from a spin of radians in a step.
#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

struct Throw {
    double speed = 0; ///< m/s.
    double spin = 0;  ///< rad/s.
    double cargo = 0; ///< Over the ball's own mass. The engine is not told of it.
    double hitch = 0; ///< s: about one step a second lasts up to so long.
    int work_budget = WorldDef{}.work_budget;
};

struct Flight {
    double gained = 0; ///< At most, as a share of the energy that it had above its lowest place.
    int lagged_steps = 0;
};

/// Throws a ball in any direction, on a light cord that is tied to its side.
Flight fly(Setting& setting, const Throw& chosen) {
    Dice& dice = setting.dice;
    Host host({.work_budget = chosen.work_budget});
    const double reach = dice.between(0.5, 2);
    const double radius = dice.scale_between(0.05, 0.5);
    const double mass = dice.scale_between(0.1, 100);
    const Vec3 way = dice.direction();

    // Nothing pulls a cable along faster than 500 m/s, so the ball's surface keeps well below that.
    const double spin = std::min(chosen.spin, 200 / radius);
    const BodyState state{
        {(reach + radius) * way}, chosen.speed * dice.direction(), spin * dice.direction()};

    const CableDef def{.points = line({}, reach * way, reach / 12),
                       .radius = 0.005,
                       .mass_per_metre = 0.01 * mass / reach};
    Crate& ball = host.add({.state = state, .mass = mass, .inertia = 0.4 * mass * radius * radius});
    host.tie(hang(host.world(), def).cable, ball);
    if (chosen.cargo > 0) {
        Crate& cargo = host.add({.state = state, .mass = chosen.cargo * mass});
        host.join(ball, cargo, state.pose.position);
    }

    const double weight = (1 + chosen.cargo) * mass * g;
    const double start = host.energy();
    Flight flight;
    for (double time = 0; time < 2;) {
        const bool hitch = chosen.hitch > 0 && dice.chance(setting.tick);
        const double seconds = hitch ? dice.between(setting.tick, chosen.hitch) : setting.tick;
        flight.lagged_steps += host.tick(seconds).lagged ? 1 : 0;
        time += seconds;

        // The host's velocity is half a step older than its height.
        const double stagger = weight * seconds * length(ball.state.velocity) / 2;
        flight.gained = std::max(flight.gained, (host.energy() - start - stagger) /
                                                    (start + weight * (reach + radius)));
    }
    return flight;
}

TEST(Passivity, AHitchGivesAWhirledBodyNoEnergy) {
    sweep(16, [](Setting& setting) {
        const double speed = setting.dice.scale_between(1, 50);
        EXPECT_LT(fly(setting, {.speed = speed, .spin = 10, .hitch = 0.25}).gained, 0.05);
    });
}

TEST(Passivity, NorMuchToOneThatCarriesACargo) {
    sweep(16, [](Setting& setting) {
        const double speed = setting.dice.scale_between(1, 10);
        const double cargo = setting.dice.scale_between(1, 100);
        EXPECT_LT(fly(setting, {.speed = speed, .cargo = cargo, .hitch = 0.1}).gained, 0.1);

        // In a longer one the cargo flies on unseen for about the cord's length.
        EXPECT_LT(fly(setting, {.speed = speed, .cargo = cargo, .hitch = 0.25}).gained, 1);
    });
}

// Energy comes and goes as the body rocks, so it is compared between half seconds.
TEST(Passivity, ABodyThatIsHeavierThanItSaysDoesNotWhirlItselfUp) {
    sweep(40, [](Setting& setting) {
        Dice& dice = setting.dice;
        Host host(weightless);
        const double reach = dice.between(0.3, 0.8);
        const double radius = dice.between(0.1, 0.25);
        const double heft = dice.between(20, 100);
        const BodyState state{{(reach + radius) * x_axis},
                              dice.between(3, 10) * dice.direction(),
                              dice.between(3, 20) * dice.direction()};
        Crate& ball = host.add({.state = state, .mass = 1, .inertia = 0.4 * radius * radius});
        ball.mass *= heft;
        ball.inertia *= heft;
        const CableDef def{.points = line({}, reach * x_axis, reach / 12), .damping = 0};
        host.tie(hang(host.world(), def).cable, ball);

        const double start = host.energy();
        const int steps = static_cast<int>(0.5 / setting.tick);
        double least = start;
        for (int half = 0; half < 10; ++half) {
            double mean = 0;
            for (int step = 0; step < steps; ++step) {
                host.tick(setting.tick);
                mean += host.energy() / steps;
            }
            ASSERT_LT(mean, least + 0.03 * start) << half;
            least = half > 1 ? std::min(least, mean) : least;
        }
    });
}

TEST(Passivity, ABodyThatSpinsByRadiansInAStepGainsNoEnergy) {
    sweep(12, [](Setting& setting) {
        const double spin = setting.dice.between(2, 10) / setting.tick;
        EXPECT_LT(fly(setting, {.speed = 3, .spin = spin}).gained, 0.05);
    });
}

TEST(Passivity, ABodyGainsNoEnergyWhileItsCableLags) {
    int lagged_steps = 0;
    sweep(16, [&](Setting& setting) {
        const double speed = setting.dice.scale_between(3, 50);
        const int budget = 2 + setting.dice.below(3);
        const Flight flight = fly(setting, {.speed = speed, .spin = 10, .work_budget = budget});
        EXPECT_LT(flight.gained, 0.1);
        lagged_steps += flight.lagged_steps;
    });
    EXPECT_GT(lagged_steps, 300);
}

// The body waits for its cable, but is slowed by far less than is meant.
TEST(Passivity, NorIsOneThatIsHeavierThanItSaysFlungWhenTheLagEnds) {
    int lagged_steps = 0;
    sweep(40, [&](Setting& setting) {
        Dice& dice = setting.dice;
        Host host(weightless);
        const double reach = dice.between(1, 3);
        const double speed = dice.between(5, 20);
        const double heft = dice.between(10, 100);
        const BodyState state{{(reach + 0.1) * x_axis}, speed * y_axis};
        Crate& ball = host.add({.state = state, .mass = 0.3, .inertia = 0.0012});
        ball.mass *= heft;
        ball.inertia *= heft;
        const CableDef def{.points = line({}, reach * x_axis, reach / 30), .damping = 0};
        const CableId cable = hang(host.world(), def).cable;
        host.tie(cable, ball);

        const double start = host.energy();
        for (int step = 0; step < 120; ++step) {
            host.world().set_budget(step > 20 && dice.chance(0.5) ? 1e-6 : 0);
            lagged_steps += host.tick(setting.tick).lagged ? 1 : 0;
            ASSERT_LT(host.energy(), 1.1 * start) << step;
        }
    });
    EXPECT_GT(lagged_steps, 500);
}

TEST(Passivity, ABodyThatLandsOnALaggingCableIsNotFiredBack) {
    int lagged_steps = 0;
    sweep(40, [&](Setting& setting) {
        Dice& dice = setting.dice;
        Host host({.gravity = {}, .work_budget = 1 + dice.below(4)});
        World& world = host.world();
        const double speed = dice.between(1, 5);
        world.add_collider({Capsule{-z_axis, z_axis, 0.05}, {-(0.05 + setting.radius) * y_axis}});
        world.add_cable(setting.cable(line(-0.5 * x_axis, 0.5 * x_axis, 0.05), 0.5));
        const BodyState state{{dice.between(0.2, 0.3) * y_axis}, -speed * y_axis};
        const Crate& ball = host.add({.state = state, .mass = 25, .inertia = 0.1});
        world.add_collider({.shape = Sphere{0.1}, .body = ball.id});

        for (int step = 0; step * setting.tick < 0.6; ++step) {
            lagged_steps += host.tick(setting.tick).lagged ? 1 : 0;
        }
        EXPECT_LT(length(ball.state.velocity), 1.02 * speed);
    });
    EXPECT_GT(lagged_steps, 40);
}

TEST(Passivity, AWhirledBodyKeepsItsSpeedThroughUnevenSteps) {
    sweep(8, [](Setting& setting) {
        Host host(weightless);
        const Crate& ball = host.add({.state = {{x_axis}, 5 * y_axis}});
        host.tie(hang(host.world(), {.points = line({}, x_axis, 0.1), .damping = 0}).cable, ball);
        for (double time = 0; time < 1;) {
            const double seconds = setting.tick * setting.dice.between(0.3, 2);
            host.tick(seconds);
            time += seconds;
            ASSERT_LT(length(ball.state.velocity), 1.01 * 5) << time;
            ASSERT_GT(length(ball.state.velocity), 0.95 * 5) << time;
        }
    });
}

TEST(Passivity, ATowIsSteadyThroughUnevenSteps) {
    sweep(4, [](Setting& setting) {
        Host host(weightless);
        const Crate& trailer = host.add({.mass = 1000});
        const Crate& car =
            host.add({.state = {{5 * x_axis}}, .mass = 1500, .force = 5000 * x_axis});
        const CableId strap = host.world().add_cable({.points = line({}, 5 * x_axis, 0.25)});
        host.world().add_tether({.cable = strap, .along = 0, .body = trailer.id});
        const TetherId hitch = host.tie(strap, car);

        double time = 0;
        for (int step = 0; step < 400; ++step) {
            const double seconds = setting.tick * setting.dice.between(0.7, 1.3);
            host.tick(seconds);
            time += seconds;
            if (step > 300) {
                ASSERT_NEAR(length(host.world().force(hitch)), 2000, 100) << time;
            }
        }
        EXPECT_NEAR(trailer.state.velocity.x, 2 * time, 0.02 + 0.002 * time);
    });
}

TEST(Passivity, ATowOverAFloorIsSteadyThroughHitches) {
    sweep(4, [](Setting& setting) {
        Host host;
        const Crate& sledge = host.add({.mass = 1000, .floor = 0, .floor_friction = 0.1});
        const Crate& car =
            host.add({.state = {{5 * x_axis}}, .mass = 1500, .floor = 0, .force = 3500 * x_axis});
        const CableId strap = host.world().add_cable({.points = line({}, 5 * x_axis, 0.25)});
        host.world().add_tether({.cable = strap, .along = 0, .body = sledge.id});
        const TetherId hook = host.tie(strap, car);

        const double friction = 0.1 * 1000 * g;
        const double pull = friction + 1000 * (3500 - friction) / 2500;
        for (int step = 0; step < 500; ++step) {
            const bool hitch = step > 300 && step % 40 == 0;
            host.tick(setting.tick * (hitch ? 4 : setting.dice.between(0.7, 1.3)));
            if (step > 300) {
                ASSERT_NEAR(length(host.world().force(hook)), pull, 0.2 * pull) << step;
            }
        }
    });
}

TEST(Passivity, ASlackCableThatLagsDoesNotHoldBackWhatTowsIt) {
    Host host({.work_budget = 1});
    const Crate& car = host.add({.state = {{}, 20 * x_axis}, .mass = 1000, .gravity_scale = 0});
    const CableId streamer = host.world().add_cable(cord(-y_axis, {}));
    host.tie(streamer, car);

    int lagged_steps = 0;
    for (int frame = 0; frame < 30; ++frame) {
        lagged_steps += host.tick().lagged ? 1 : 0;
        ASSERT_NEAR(car.state.velocity.x, 20, 1) << frame;
    }
    EXPECT_GT(lagged_steps, 10);
}

} // namespace
} // namespace bight::trials
