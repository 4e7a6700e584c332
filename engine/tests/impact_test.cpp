// Sudden things: landing, snatching, and being pushed end on.
#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

double highest_point(const World& world, CableId cable) {
    double highest = -unlimited;
    for (const Vec3 point : world.points(cable)) {
        highest = std::max(highest, point.y);
    }
    return highest;
}

TEST(Impact, ACableDroppedFlatLandsDead) {
    for (const double height : {0.05, 0.3, 1.0, 5.0}) {
        World world;
        world.add_collider({.shape = Plane{}});
        const CableId cable = world.add_cable(cord({0, height, 0}, {1, height, 0}));
        play(world, std::sqrt(2 * height / g) + 0.05);
        play(world, 1,
             [&](double /*time*/) { ASSERT_LT(highest_point(world, cable), 0.015) << height; });
    }
}

TEST(Impact, ALightCableLandsDeadBesideAHeavyOneThatIsStill) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableId heavy = hang(world, cord({0, 2, 0}, {0, 0.01, 0})).cable;
    world.add_weight({.cable = heavy, .along = 1, .mass = 1000});
    const CableId light = world.add_cable(cord({-0.5, 1, 0.4}, {0.5, 1, -0.2}));
    play(world, 0.5);
    play(world, 1, [&](double /*time*/) { ASSERT_LT(highest_point(world, light), 0.015); });
}

TEST(Impact, APlugComesToRestHoweverShortTheSteps) {
    for (const int rate : {30, 90, 144, 240, 480, 2000}) {
        World world;
        world.add_collider({.shape = Plane{}});
        const Vec3 tip{1, 0.05, 0};
        const CableId lead = world.add_cable(cord(tip - x_axis, tip));
        add_plug(world, lead, 0.2, CableDef{}.damping);

        for (int step = 0; step < 3 * rate; ++step) {
            world.step(1.0 / rate);
            if (step > 2 * rate) {
                ASSERT_LT(top_speed(world, lead), 0.01) << rate << " Hz";
            }
        }
    }
}

TEST(Impact, CablesThatOverlapPushApartHoweverShortTheSteps) {
    for (const double seconds : {2e-6, 1e-5, 5e-5, 2e-4, 1e-3}) {
        for (double apart = 0.0142; apart < 0.0195; apart += 0.0004) {
            World world(weightless);
            const CableId lower = world.add_cable(cord({-0.125, 0, 0}, {0.125, 0, 0}));
            const CableId upper = world.add_cable(cord({0, apart, -0.125}, {0, apart, 0.125}));
            for (int step = 0; step < 5; ++step) {
                ASSERT_FALSE(world.step(seconds).lagged) << apart << " m, " << seconds << " s";
            }
            EXPECT_GT(world.velocity(upper, 0.125).y, world.velocity(lower, 0.125).y)
                << apart << " m, " << seconds << " s";
        }
    }
}

TEST(Impact, ACableDroppedEndOnCrumples) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableId cable = world.add_cable(cord({0, 0.5, 0}, {0, 2.5, 0}));
    play(world, 1.2);
    EXPECT_LT(highest_point(world, cable), 0.3);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.002);
}

TEST(Impact, ALoadThatSnatchesItsCableDoesNotComeBackUp) {
    World world;
    const Curve slack{{}, {0.02, -1, 0}, {0.04, 0, 0}};
    const CableId cable = hang(world, {.points = resample(slack, 0.05), .radius = 0.005}, 50).cable;
    play(world, 0.75);
    play(world, 1, [&](double /*time*/) { ASSERT_LT(last_point(world, cable).y, -1.6); });
}

TEST(Impact, ATowLineSettlesAtItsTension) {
    Host host;
    const CableId cable = host.world().add_cable(
        {.points = line({}, x_axis, 0.05), .mass_per_metre = 0.01, .damping = 0});
    const Crate& towed = host.add({.mass = 5});
    host.world().add_tether({.cable = cable, .body = towed.id});
    host.tie(cable, host.add({.state = {{x_axis}}, .mass = 5, .force = 20 * x_axis}));
    host.play(1.5);
    host.play(0.5,
              [&](double /*time*/) { ASSERT_NEAR(host.world().tension(cable, 0.5), 10, 0.5); });
}

TEST(Impact, AGripThatCannotStopItsLoadAtOnceStillComesToRest) {
    World world;
    const CableId cable = world.add_cable(cord({}, -y_axis));
    world.add_weight({.cable = cable, .along = 1, .mass = 10});
    world.move(world.add_grip({.cable = cable, .max_force = 200}), y_axis);
    play(world, 5);
    play(world, 1,
         [&](double /*time*/) { ASSERT_TRUE(close(first_point(world, cable), y_axis, 0.01)); });
}

TEST(Impact, CableRunsRoundACornerAtAnEyeletWithoutCatchingOnItself) {
    for (const double speed : {0.7, 1.0, 1.9, 4.0}) {
        World world;
        const Curve path{{0, -2, 0}, {}, x_axis};
        const CableId cable = world.add_cable({.points = resample(path, 0.05), .damping = 2});
        world.add_weight({.cable = cable, .mass = 5});
        const EyeletId eyelet = world.add_eyelet({.cable = cable, .along = 2});
        const GripId grip = world.add_grip({.cable = cable, .along = world.length(cable)});
        for (int frame = 1; frame <= frame_at(2 / speed + 0.5); ++frame) {
            world.move(grip, (1 + speed * frame * frame_seconds) * x_axis);
            ASSERT_FALSE(world.step(frame_seconds).lagged) << speed;
        }
        EXPECT_LT(world.along(eyelet), 0.05) << speed;
    }
}

// Every other step is twice as long as the last, and the snatch may come in any of them.
TEST(Impact, ASnatchInMidAirDoesNotHastenTheFall) {
    for (int millimetres = 0; millimetres < 100; millimetres += 5) {
        World world;
        const double sag = 0.2 + 0.001 * millimetres;
        const Curve vee{{-0.5, 0, 0}, {0, 0, sag}, {0.5, 0, 0}};
        const CableId cable = world.add_cable({.points = resample(vee, 0.1), .damping = 0});
        const double whole = world.length(cable);
        for (const double along : {0.0, whole}) {
            world.add_weight({cable, along, 1});
            world.apply_impulse(cable, along, (along - whole / 2) * 2 * x_axis);
        }

        double time = 0;
        for (int step = 0; step < 40; ++step) {
            const double seconds = (1 + step % 2) / 240.0;
            world.step(seconds);
            time += seconds;
            ASSERT_LT(-world.velocity(cable, 0).y, g * time + 0.01) << sag << " at " << time;
        }
    }
}

TEST(Impact, ASlowSnatchOnACableThatTouchesSomethingThrowsNoLoadBackFaster) {
    sweep(100, [](Setting& setting) {
        Dice& dice = setting.dice;
        const double speed = dice.scale_between(0.03, 0.2);
        const double mass = dice.scale_between(0.5, 20);
        const double sag = dice.between(0.01, 0.02);

        // The cable is slack between its pin and the load. Its tail is pinned into a wall.
        World world(weightless);
        const Curve path{{}, {0.1, 0, 0}, {0.2, 0, 0}, {0.3, sag, 0}, {0.4, 0, 0}};
        const CableId cable = world.add_cable({.points = path, .damping = 0});
        world.add_collider({.shape = Sphere{0.02}, .pose = {{0.05, 0.0298, 0}}});
        world.add_pin({.cable = cable});
        world.add_pin({.cable = cable, .along = 0.1});
        world.add_pin({.cable = cable, .along = 0.2});
        const double end = world.length(cable);
        world.add_weight({.cable = cable, .along = end, .mass = mass});
        world.apply_impulse(cable, end, mass * speed * x_axis);

        for (double time = 0; time < 0.3; time += setting.tick) {
            ASSERT_GT(world.step(setting.tick).contacts, 0);
            ASSERT_LT(length(world.velocity(cable, end)), 1.01 * speed) << time;
        }
        EXPECT_LT(world.velocity(cable, end).x, 0.01 * speed);
    });
}

// A solid carries a lagging cable off its pin, and is then taken away.
TEST(Impact, ATornPinTakesItsCableBackWithoutFiringIt) {
    for (const double torn : {0.1, 0.2, 0.4}) {
        World world({.gravity = {}, .max_substep = 1e-3});
        const CableId cable = hang(world, cord({}, x_axis)).cable;
        const ColliderId wall = world.add_collider({Box{{2, 0.5, 2}}, {-0.52 * y_axis}});
        world.step(frame_seconds);
        world.set_budget(1e-6);
        world.move(wall, {(torn - 0.52) * y_axis});
        ASSERT_TRUE(world.step(frame_seconds).lagged);
        world.remove(wall);
        world.set_budget(0);
        ASSERT_GT(length(first_point(world, cable)), torn / 2);

        for (int step = 0; step < 100; ++step) {
            world.step(1e-3);
            ASSERT_LT(length(world.velocity(cable, 0)), 2 + 150 * torn) << torn;
        }
        EXPECT_TRUE(close(first_point(world, cable), {}, 1e-4));
    }
}

TEST(Impact, ATornJointClosesWithoutFiringItsCables) {
    for (const double torn : {0.1, 0.2, 0.4}) {
        World world(weightless);
        const CableId one = world.add_cable(cord({}, x_axis));
        const CableId other = world.add_cable(cord({}, -y_axis));
        world.add_joint({one, 0, other, 0});
        const Vec3 below{0.7, -0.52, 0};
        const ColliderId wall = world.add_collider({Box{{0.66, 0.5, 2}}, {below}});
        world.step(frame_seconds);
        world.set_budget(1e-6);
        world.move(wall, {below + torn * y_axis});
        ASSERT_TRUE(world.step(frame_seconds).lagged);
        world.remove(wall);
        world.set_budget(0);
        const auto gap = [&] {
            return distance(first_point(world, one), first_point(world, other));
        };
        ASSERT_GT(gap(), torn / 4);

        play(world, 0.4, [&](double /*time*/) { ASSERT_LT(top_speed(world, other), 3) << torn; });
        EXPECT_LT(gap(), 1e-4);
    }
}

} // namespace
} // namespace bight::trials
