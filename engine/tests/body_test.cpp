// Cables and a host's rigid bodies.
#include "host.h"

namespace bight::trials {
namespace {

Vec3 place_of(const Crate& crate) { return crate.state.pose.position; }

CableDef lively_cord(Vec3 from, Vec3 to) { return {.points = line(from, to, 0.05), .damping = 0}; }

TEST(Body, AThrustThatTheEngineIsToldOfIsHeldFromTheFirstStep) {
    Host host;
    const auto [cable, pin] = hang(host.world(), cord({}, -2 * y_axis));
    Crate& crate = host.add({.state = {{-2 * y_axis}}, .mass = 10});
    host.tie(cable, crate);
    host.play(2);
    const Vec3 start = place_of(crate);
    for (const double thrust : {60.0, 0.0, 30.0, 90.0, 90.0}) {
        crate.force = -crate.mass * thrust * y_axis;
        host.world().set_thrust(crate.id, -thrust * y_axis);
        host.tick();
        EXPECT_GT(place_of(crate).y, start.y - 0.0015) << thrust;
    }
}

TEST(Body, HangsStillAtAThousandTimesTheCablesMass) {
    for (const double damping : {0.0, 0.1, 2.0}) {
        Host host;
        const auto [cable, pin] = hang(host.world(), cord({}, -2 * y_axis));
        const Crate& crate =
            host.add({.state = {{-2.5 * y_axis}}, .mass = 200, .inertia = 30, .damping = damping});
        const TetherId tether = host.tie(cable, crate);
        host.play(3);
        host.play(5, [&](double time) {
            ASSERT_TRUE(close(place_of(crate), -2.5 * y_axis, 0.01))
                << time << " s, damping " << damping;
            ASSERT_TRUE(close(crate.state.velocity, {}, 0.01)) << time << " s, damping " << damping;
        });
        EXPECT_TRUE(close(host.world().force(tether), 200 * g * y_axis, 100));
        EXPECT_TRUE(close(host.world().force(pin), -200 * g * y_axis, 100));
        EXPECT_TRUE(
            close(host.world().impulse(crate.id).linear, 200 * g * frame_seconds * y_axis, 1.6));
        EXPECT_EQ(host.world().cable(tether), cable);
    }
}

TEST(Body, PushedSidewaysSwingsWithThePendulumsPeriodAndGainsNoEnergy) {
    for (const int rate : {30, 60, 240}) {
        SCOPED_TRACE(rate);
        Host host;
        Crate& crate = host.add({.state = {{-2 * y_axis}}});
        host.tie(hang(host.world(), lively_cord({}, -2 * y_axis)).cable, crate);
        host.play(2);

        crate.state.velocity += x_axis;
        std::vector<double> sway;
        for (int tick = 0; tick < 12 * rate; ++tick) {
            host.tick(1.0 / rate);
            sway.push_back(place_of(crate).x);
        }
        const double amplitude = std::sqrt(2 / g);
        EXPECT_NEAR(sway[0] * rate, 1, 0.03);
        EXPECT_NEAR(period_of(sway, 1.0 / rate), 2.85, 0.057);
        EXPECT_LT(*std::max_element(sway.begin(), sway.end()), 1.02 * amplitude);
        EXPECT_GT(*std::max_element(sway.begin() + 9L * rate, sway.end()), 0.7 * amplitude);
    }
}

TEST(Body, TiedAtTheCentreOfItsSolidHangsAndSwingsAsWithout) {
    for (const double half : {0.03, 0.04, 0.05, 0.07, 0.09, 0.13}) {
        const std::array<Shape, 3> shapes{Box{{half, half, half}}, Sphere{half},
                                          mesh_of({{half, half, half}})};
        for (const Shape& shape : shapes) {
            SCOPED_TRACE(std::to_string(half) + " m, shape " + std::to_string(shape.index()));
            Host host;
            Crate& crate = host.add({.state = {{-2 * y_axis}}, .inertia = 0.02});
            host.world().add_collider({.shape = shape, .body = crate.id});
            const CableId cable = hang(host.world(), lively_cord({}, -2 * y_axis)).cable;
            host.tie(cable, crate);
            host.play(0.5);
            EXPECT_TRUE(close(place_of(crate), -2 * y_axis, 0.001));
            EXPECT_NEAR(host.world().tension(cable, 1.99), crate.mass * g, 5);

            crate.state.velocity += x_axis;
            double highest = -unlimited;
            host.play(6, [&](double /*time*/) { highest = std::max(highest, place_of(crate).y); });
            EXPECT_NEAR((highest + 2) * 2 * g, 0.985, 0.015);
        }
    }
}

TEST(Body, SwingsDownFromTheHorizontalWithoutLeavingTheCable) {
    Host host;
    const CableId cable = hang(host.world(), lively_cord({}, 2 * x_axis)).cable;
    const Crate& crate = host.add({.state = {{2.3 * x_axis}}, .mass = 200, .inertia = 12});
    host.tie(cable, crate);
    double highest_beyond = -unlimited;
    host.play(6, [&](double time) {
        const Vec3 hook = transform(crate.state.pose, -0.3 * x_axis);
        ASSERT_TRUE(close(last_point(host.world(), cable), hook, 0.02)) << time;
        ASSERT_LT(length(hook), 2.03) << time;
        ASSERT_LT(place_of(crate).y, 0.05) << time;
        highest_beyond = std::max(highest_beyond, place_of(crate).x < 0 ? place_of(crate).y : -9);
    });
    EXPECT_GT(highest_beyond, -0.5);
}

TEST(Body, PullingOneOfTwoTiedTogetherMovesBoth) {
    Host host(weightless);
    const CableId cable = host.world().add_cable(lively_cord({}, x_axis));
    const Crate& towed = host.add({.mass = 5});
    const Crate& pulled = host.add({.state = {{x_axis}}, .mass = 5, .force = 20 * x_axis});
    host.world().add_tether({.cable = cable, .body = towed.id});
    host.tie(cable, pulled);
    host.play(2);
    EXPECT_NEAR(towed.state.velocity.x, 4, 0.12);
    EXPECT_NEAR(pulled.state.velocity.x, 4, 0.12);
    EXPECT_NEAR(host.world().tension(cable, 0.5), 10, 0.5);
    EXPECT_NEAR(distance(place_of(towed), place_of(pulled)), 1, 0.005);
}

TEST(Body, TwoCablesShareItsWeightInEitherOrder) {
    for (const double first_side : {-1.0, 1.0}) {
        Host host;
        const Vec3 hook{0, -std::sqrt(0.75), 0};
        const Crate& crate = host.add({.state = {{hook}}, .inertia = 1});
        std::vector<TetherId> tethers;
        for (const double side : {first_side, -first_side}) {
            tethers.push_back(
                host.tie(hang(host.world(), cord(0.5 * side * x_axis, hook)).cable, crate));
        }
        host.play(4);
        for (const TetherId tether : tethers) {
            EXPECT_NEAR(length(host.world().force(tether)), 56.6, 1.1);
        }
    }
}

TEST(Body, HungByACornerTurnsUntilItsCentreIsBelowUnlessLocked) {
    for (const double inertia : {1.0, unlimited}) {
        Host host;
        const Crate& crate =
            host.add({.state = {{{0.3, -1.4, 0}}}, .inertia = inertia, .damping = 3});
        host.tie(hang(host.world(), calm_cord({}, -y_axis)).cable, crate);
        host.play(8);
        const Vec3 expected = inertia == unlimited ? Vec3{0.3, -1.4, 0} : Vec3{0, -1.5, 0};
        EXPECT_TRUE(close(place_of(crate), expected, 0.01));
    }
}

TEST(Body, WeighsByItsGravityScale) {
    Host host;
    const Crate& balloon = host.add({.state = {{y_axis}}, .gravity_scale = -0.5});
    const TetherId tether = host.tie(hang(host.world(), cord({}, y_axis)).cable, balloon);
    host.play(3);
    EXPECT_TRUE(close(place_of(balloon), y_axis, 0.003));
    EXPECT_TRUE(close(host.world().force(tether), -5 * g * y_axis, 1));
}

TEST(Body, RestingOnTheFloorDoesNotDragASlackCableDown) {
    Host host;
    const CableId cable = hang(host.world(), calm_cord({0, 1, 0}, {1, 0.5, 0})).cable;
    Crate& crate =
        host.add({.state = {{{1, 0.5, 0}}}, .mass = 100, .floor = 0.5, .floor_friction = 0.5});
    const TetherId tether = host.tie(cable, crate);
    crate.state.pose.position.x = 0.8;
    host.world().teleport(crate.id, crate.state);
    host.play(6);
    EXPECT_TRUE(close(place_of(crate), {0.8, 0.5, 0}, 0.01));
    EXPECT_TRUE(close(last_point(host.world(), cable), place_of(crate), 0.005));
    EXPECT_LT(length(host.world().force(tether)), 2);
    EXPECT_TRUE(host.world().asleep(cable));
}

TEST(Body, IsDraggedOverTheFloorOnlyByMoreThanItsFriction) {
    for (const double force : {200.0, 300.0}) {
        Host host;
        const CableId cable = host.world().add_cable(lively_cord(2 * x_axis, {}));
        const Crate& crate = host.add({.mass = 50, .floor = 0, .floor_friction = 0.5});
        host.tie(cable, crate);
        pull(host.world(), cable, 0, force * x_axis);
        host.play(3, [&](double time) {
            ASSERT_TRUE(close(last_point(host.world(), cable), place_of(crate), 0.01)) << time;
        });
        const double exact = std::max(0.0, force - 25 * g) / 50.2 * 4.5;
        EXPECT_NEAR(place_of(crate).x, exact, 0.02 + 0.1 * exact) << force;
    }
}

TEST(Body, IsWinchedOffTheFloorAndSetDownAgain) {
    Host host;
    const CableId cable = hang(host.world(), cord(3 * y_axis, {})).cable;
    const Crate& crate = host.add({.mass = 100, .inertia = 10, .floor = 0, .floor_friction = 0.5});
    const TetherId tether = host.tie(cable, crate);
    host.play(2,
              [&](double /*time*/) { host.world().reel(cable, End::first, -0.5 * frame_seconds); });
    host.play(1);
    EXPECT_NEAR(place_of(crate).y, 1, 0.01);

    host.play(2.4,
              [&](double /*time*/) { host.world().reel(cable, End::first, 0.5 * frame_seconds); });
    host.play(3);
    EXPECT_NEAR(place_of(crate).y, 0, 0.001);
    EXPECT_LT(length(host.world().force(tether)), 10);
}

TEST(Body, HangsOverALedgeFromAnAnchorWithNoGapAtEitherEnd) {
    Host host;
    host.world().add_collider({.shape = Box{{2, 0.5, 2}}, .pose = {{-2, -0.5, 0}}});
    const Curve path{{-2, 0.5, 0}, {0.02, 0.02, 0}, {0.02, -2, 0}};
    const CableId cable = hang(host.world(), {.points = resample(path, 0.05)}).cable;
    const Crate& climber = host.add({.state = {{path.back()}}, .mass = 80});
    host.tie(cable, climber);
    host.play(60, [&](double time) {
        ASSERT_TRUE(close(first_point(host.world(), cable), path.front(), 0.005)) << time;
        ASSERT_TRUE(close(last_point(host.world(), cable), place_of(climber), 0.005)) << time;
    });
    EXPECT_NEAR(place_of(climber).y, -2, 0.06);
}

TEST(Body, WithASolidRestsInASlingOfCables) {
    Host host;
    const Crate& log = host.add({.state = {{-0.1 * y_axis}}, .mass = 20, .damping = 2});
    host.world().add_collider({.shape = Capsule{-z_axis, z_axis, 0.2}, .body = log.id});
    std::vector<CableId> slings;
    for (const double z : {-0.5, 0.5}) {
        const Curve path{{-1, 0, z}, {0, -0.5, z}, {1, 0, z}};
        slings.push_back(span(host.world(), {.points = resample(path, 0.05), .damping = 2}));
    }
    host.play(6);
    EXPECT_NEAR(place_of(log).y, -0.28, 0.03);
    EXPECT_TRUE(close(log.state.velocity, {}, 0.01));
    EXPECT_NEAR(host.world().tension(slings[0], 0.3), host.world().tension(slings[1], 0.3), 5);
}

TEST(Body, WithASolidSharesMomentumWithACableThatHitsIt) {
    Host host(weightless);
    const Crate& ball = host.add({.mass = 1, .inertia = 1});
    host.world().add_collider(
        {.shape = Sphere{0.2}, .pose = {0.5 * y_axis}, .friction = 0, .body = ball.id});
    const CableId rod = host.world().add_cable({.points = {{-1, 0.5, -0.5}, {-1, 0.5, 0.5}},
                                                .mass_per_metre = 1,
                                                .damping = 0,
                                                .velocity = 4 * x_axis});
    host.play(0.4);
    EXPECT_TRUE(close(ball.state.velocity + host.world().velocity(rod, 0.5), 4 * x_axis, 0.1));
    EXPECT_GT(ball.state.velocity.x, 1.5);
    EXPECT_NEAR(ball.state.angular_velocity.z, -0.5 * ball.state.velocity.x, 0.1);
}

TEST(Body, SurvivesBeingFrozenThawedTeleportedAndRemoved) {
    Host host;
    World& world = host.world();
    const CableId cable = hang(world, cord({}, 2 * x_axis)).cable;
    Crate& crate = host.add({.state = {{2.3 * x_axis}}, .inertia = 1, .damping = 0.1});
    const TetherId tether = host.tie(cable, crate);
    const ColliderId solid = world.add_collider({.shape = Sphere{0.25}, .body = crate.id});
    double gap = 0; // After a teleport the tether closes it at 2 m/s.
    for (int second = 0; second < 9; ++second) {
        crate.frozen = second % 3 == 1;
        if (crate.frozen) {
            crate.state = {crate.state.pose};
        } else if (second % 3 == 2) {
            crate.state = {{{1.5, -1, 0}}};
            world.teleport(crate.id, crate.state);
            gap = distance(last_point(world, cable), transform(crate.state.pose, -0.3 * x_axis));
        }
        host.play(1, [&](double time) {
            gap = std::max(gap - 2 * frame_seconds, 0.0);
            ASSERT_LT(length(place_of(crate)), 2.5 + gap) << second + time;
        });
    }

    world.remove(crate.id);
    EXPECT_FALSE(world.contains(tether) || world.contains(solid));
    host.play(1);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
}

TEST(Body, StaysAsleepUnderASlightChangeOfLoadAndWakesUnderARealOne) {
    Host host;
    const CableId cable = hang(host.world(), cord({}, -y_axis)).cable;
    Crate& crate = host.add({.state = {{-y_axis}}, .inertia = 1});
    host.tie(cable, crate);
    host.play(3);
    crate.force = 0.003 * crate.mass * g * Vec3{1, -1, 0};
    host.play(3, [&](double time) { ASSERT_TRUE(host.world().asleep(cable)) << time; });
    EXPECT_TRUE(close(place_of(crate), -y_axis, 0.001));

    crate.force = -0.1 * crate.mass * g * y_axis;
    host.play(0.1);
    EXPECT_FALSE(host.world().asleep(cable));
}

TEST(Body, FallsFreelyOnceItsCableBreaks) {
    Host host;
    CableDef def = cord({}, -y_axis);
    def.break_tension = 500;
    const Crate& crate = host.add({.state = {{-y_axis}}, .mass = 100});
    host.tie(hang(host.world(), def).cable, crate);
    host.play(1);
    EXPECT_NEAR(crate.state.velocity.y, -g, 0.4);
}

} // namespace
} // namespace bight::trials
