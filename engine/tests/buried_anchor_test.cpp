// Cable that runs to and from an anchor inside a solid.
#include <optional>

#include "host.h"

namespace bight::trials {
namespace {

/// m: half the size of the solids.
constexpr double lump = 0.3;

using Lump = std::optional<Shape>;

/// Expects `forces(lump)` to be the same with each kind of shape as with none, to a share of
/// `load`.
template <class Forces> void expect_unhindered(double load, const Forces& forces) {
    const std::vector<double> unhindered = forces(Lump{});
    const Box box{{lump, lump, lump}};
    for (const Shape& shape : std::array<Shape, 4>{box, hull_of(box), mesh_of(box), Sphere{lump}}) {
        const std::vector<double> found = forces(shape);
        for (std::size_t tick = 0; tick < found.size(); ++tick) {
            ASSERT_NEAR(found[tick], unhindered[tick], 0.02 * load)
                << "shape " << shape.index() << ", tick " << tick;
        }
    }
}

double lowest_beyond(const World& world, CableId cable, double x) {
    double lowest = unlimited;
    for (const Vec3 point : world.points(cable)) {
        lowest = point.x > x ? std::min(lowest, point.y) : lowest;
    }
    return lowest;
}

TEST(BuriedAnchor, AWinchInsideItsOwnBodyPullsAsIfTheBodyHadNoShape) {
    struct Winching {
        double spacing;
        double speed;
        int rate;
    };
    for (const Winching& run : {Winching{0.04, 0.3, 60}, {0.04, 3, 30}, {0.5, 3, 240}}) {
        SCOPED_TRACE(run.rate);
        expect_unhindered(80 * g, [&](const Lump& shape) {
            Host host;
            World& world = host.world();
            const Crate& crate = host.add({.mass = 80, .inertia = 5});
            if (shape) {
                world.add_collider({.shape = *shape, .body = crate.id});
            }
            const CableId cable = hang(world, {.points = line(5 * y_axis, {}, run.spacing)}).cable;
            const TetherId tether = host.tie(cable, crate);

            std::vector<double> forces;
            for (int tick = 0; tick < 4 * run.rate; ++tick) {
                world.reel(cable, End::last,
                           -run.speed * sine(pi * tick / 2 / run.rate) / run.rate);
                host.tick(1.0 / run.rate);
                forces.push_back(length(world.force(tether)));
            }
            EXPECT_TRUE(close(crate.state.pose.position, {}, 0.02));
            return forces;
        });
    }
}

TEST(BuriedAnchor, ABodyThatIsHookedFromAfarHangsAsIfItHadNoShape) {
    for (const double depth : {0.0, 0.1, lump}) {
        SCOPED_TRACE(depth);
        expect_unhindered(80 * g, [&](const Lump& shape) {
            Host host;
            World& world = host.world();
            const Crate& crate = host.add({.mass = 80, .inertia = 5});
            if (shape) {
                world.add_collider({.shape = *shape, .body = crate.id});
            }
            const CableId cable = hang(world, {.points = line(3 * y_axis, y_axis, 0.1)}).cable;
            const TetherId tether =
                world.add_tether({cable, world.length(cable), crate.id, (lump - depth) * y_axis});
            host.play(2);
            EXPECT_NEAR(crate.state.pose.position.y, 1 - lump + depth, 0.01);
            return std::vector{length(world.force(tether))};
        });
    }
}

// The cable lags, so its end stays where it is while the body's lug goes round to the far side.
TEST(BuriedAnchor, ATetherDoesNotCrushItsCableAgainstItsOwnBody) {
    for (const double turning : {170, 180, 200, 210}) {
        Host host(weightless);
        World& world = host.world();
        Crate& ball = host.add({.mass = 80, .inertia = 0.3});
        world.add_collider({.shape = Sphere{0.1}, .body = ball.id});
        const TetherId tether = host.tie(world.add_cable(cord(y_axis, 0.12 * y_axis)), ball);

        world.set_budget(1e-6);
        ball.state.angular_velocity = turning * z_axis;
        host.tick();
        ball.state.angular_velocity = {};
        world.set_budget(0);
        for (int tick = 0; tick < 30; ++tick) {
            host.tick();
            ASSERT_LT(length(world.force(tether)), 80 * g) << turning << " at " << tick;
        }
    }
}

TEST(BuriedAnchor, AWinchInABeamWindsALoadUpAndDownAtAnyDepth) {
    for (const double depth : {0.0, 0.02, 0.3}) {
        SCOPED_TRACE(depth);
        expect_unhindered(20 * g, [&](const Lump& shape) {
            World world;
            if (shape) {
                world.add_collider({.shape = *shape, .pose = {(lump - depth) * y_axis}});
            }
            const Hanging winch = hang(world, cord({}, -2 * y_axis), 20);
            std::vector<double> forces;
            play(world, 2, [&](double time) {
                forces.push_back(length(world.force(winch.pin)));
                world.reel(winch.cable, End::first, -sine(pi * time) * frame_seconds);
            });
            return forces;
        });
    }
}

TEST(BuriedAnchor, CableRunsBothWaysThroughAnEyeletInsideABeam) {
    for (const double heavier : {0.0, 1.0}) {
        SCOPED_TRACE(heavier);
        expect_unhindered(20 * g, [&](const Lump& shape) {
            World world;
            if (shape) {
                world.add_collider({.shape = *shape});
            }
            const Curve path{{-1.6, -1.2, 0}, {}, {1.6, -1.2, 0}};
            const CableId cable = world.add_cable({.points = resample(path, 0.05)});
            const double whole = world.length(cable);
            const EyeletId eyelet = world.add_eyelet({.cable = cable, .along = whole / 2});
            pull(world, cable, heavier * whole, 120 * (heavier > 0 ? path[2] : path[0]) / 2);
            pull(world, cable, whole - heavier * whole, 80 * (heavier > 0 ? path[0] : path[2]) / 2);
            world.add_weight({.cable = cable, .mass = 5});
            world.add_weight({.cable = cable, .along = whole, .mass = 5});

            std::vector<double> tensions;
            play(world, 0.6, [&](double /*time*/) {
                tensions.push_back(world.tension(cable, world.along(eyelet) + 0.1));
            });
            EXPECT_GT(std::abs(world.along(eyelet) - whole / 2), 0.5);
            return tensions;
        });
    }
}

TEST(BuriedAnchor, CableFromAWinchInTheGroundDoesNotCutItsWayAlongTheSurface) {
    for (const double depth : {0.0, 0.1}) {
        SCOPED_TRACE(depth);
        World world;
        world.add_collider({.shape = Plane{}});
        const Curve path{-depth * y_axis, {0.1, 0.01, 0}, {3, 0.01, 0}};
        const auto [cable, pin] = hang(world, {.points = resample(path, 0.05)});
        pull(world, cable, world.length(cable), 20 * x_axis);
        play(world, 0.3);
        play(world, 4, [&, winch = cable, buried = pin](double time) {
            ASSERT_LT(length(world.force(buried)), 50) << time;
            ASSERT_GT(lowest_beyond(world, winch, 0.3 + 15 * depth), 0) << time;
            world.reel(winch, End::first, -sine(pi * time / 2) * frame_seconds);
        });
    }
}

TEST(BuriedAnchor, SlackCablePaidOutAtGroundLevelLiesOnTheGround) {
    World world;
    world.add_collider({.shape = Plane{}});
    const Curve path{{}, {0.1, 0.01, 0}, {1, 0.01, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.05)}).cable;
    play(world, 2, [&](double /*time*/) { world.reel(cable, End::first, 0.5 * frame_seconds); });
    play(world, 1);
    EXPECT_GT(lowest_beyond(world, cable, -unlimited), -0.05);
}

TEST(BuriedAnchor, ASlackCableDoesNotDrainIntoTheGroundAfterItsBuriedEnd) {
    World world;
    world.add_collider({.shape = Plane{}});
    const Curve path{-0.3 * y_axis, {0.1, -0.6, 0}, {0.2, 0.01, 0}, {4, 0.01, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.05)}).cable;
    play(world, 3, [&](double /*time*/) { world.reel(cable, End::first, -0.05 * frame_seconds); });
    EXPECT_GT(last_point(world, cable).x, 3.7);
    EXPECT_GT(lowest_beyond(world, cable, 0.4), 0);
}

} // namespace
} // namespace bight::trials
