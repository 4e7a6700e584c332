// Solids of every shape, still and moving.
#include <string>

#include "rigging.h"

namespace bight::trials {
namespace {

struct NamedShape {
    const char* name;
    Shape shape;
};

std::ostream& operator<<(std::ostream& out, const NamedShape& shape) { return out << shape.name; }

/// Each has its top 0.5 m above its middle.
std::vector<NamedShape> finite_shapes() {
    return {{"sphere", Sphere{}},  {"capsule", Capsule{-z_axis, z_axis, 0.5}},
            {"box", Box{}},        {"cylinder", Cylinder{}},
            {"hull", hull_of({})}, {"mesh", mesh_of({})}};
}

double clearance_of(const World& world, CableId cable, const Shape& shape, const Pose& pose) {
    return clearance(shape, pose, world.centre_line(cable), world.closed(cable));
}

class EveryShape : public ::testing::TestWithParam<NamedShape> {};

TEST_P(EveryShape, BearsADrapedCableUntilItIsRemoved) {
    World world;
    const Pose pose{{3, 1, -2}, turn(y_axis, 0.4)};
    const ColliderId solid =
        world.add_collider({.shape = GetParam().shape, .pose = pose, .friction = 1});
    const CableId cable = world.add_cable(calm_cord({1.5, 1.6, -2}, {4.5, 1.6, -2}));
    const auto events = play(world, 6, [&](double /*time*/) {
        ASSERT_GT(clearance_of(world, cable, GetParam().shape, pose), 0.0005);
    });
    EXPECT_NEAR(world.position(cable, 1.5).y, 1.51, 0.006);
    EXPECT_LT(first_point(world, cable).y, 0.7);
    EXPECT_TRUE(world.asleep(cable));
    EXPECT_TRUE(only(Event::Kind::let_go, events).empty());

    world.remove(solid);
    play(world, 1);
    EXPECT_LT(world.position(cable, 1.5).y, 0.5);
}

TEST_P(EveryShape, StopsACableThatFliesAtTwoHundredMetresASecond) {
    World world(weightless);
    const Pose pose{{}, turn(unit({1, 2, 3}), 0.2)};
    world.add_collider({.shape = GetParam().shape, .pose = pose});
    const CableId rod =
        world.add_cable({.points = {{-2, 2.2, 0}, {2, 2.2, 0}}, .velocity = -200 * y_axis});
    const auto events = play(world, frame_seconds);
    EXPECT_GT(clearance_of(world, rod, GetParam().shape, pose), 0);
    EXPECT_GT(world.position(rod, 2).y, 0);
    EXPECT_TRUE(only(Event::Kind::let_go, events).empty());
}

TEST_P(EveryShape, SweepsACableAlongAtThirtyMetresASecond) {
    World world(weightless);
    Pose pose{{0, -1.3, 0}};
    const ColliderId solid = world.add_collider({.shape = GetParam().shape, .pose = pose});
    const CableId cable = world.add_cable(cord(-1.5 * x_axis, 1.5 * x_axis));
    const auto events = play(world, 0.1, [&](double time) {
        ASSERT_GT(clearance_of(world, cable, GetParam().shape, pose), 0);
        pose.position.y = 30 * time - 1.3;
        world.move(solid, pose);
    });
    EXPECT_GT(world.position(cable, 1.5).y, pose.position.y + 0.49);
    EXPECT_TRUE(only(Event::Kind::let_go, events).empty());
}

TEST_P(EveryShape, LetsGoOfACableThatStartsDeepInIt) {
    World world;
    const ColliderId solid = world.add_collider({.shape = GetParam().shape});
    const CableId cable = world.add_cable(cord({-1, 0.1, 0.1}, {1, 0.1, 0.1}));
    const auto let_go = only(Event::Kind::let_go, play(world, 2, [&](double time) {
                                 // It has no more energy than its fall gave it. A free end may
                                 // still whip.
                                 double gained = 0;
                                 for (int piece = 0; piece < 200; ++piece) {
                                     const double along = world.length(cable) * (piece + 0.5) / 200;
                                     const Vec3 velocity = world.velocity(cable, along);
                                     gained += dot(velocity, velocity) / 2 +
                                               g * (world.position(cable, along).y - 0.1);
                                 }
                                 ASSERT_LT(gained / 200, 0.01 + 0.2 * time) << "J/kg";
                             }));
    ASSERT_FALSE(let_go.empty());
    EXPECT_EQ(let_go[0].cable, cable);
    EXPECT_EQ(let_go[0].collider, solid);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.01);
}

INSTANTIATE_TEST_SUITE_P(, EveryShape, ::testing::ValuesIn(finite_shapes()),
                         [](const auto& shape) { return std::string(shape.param.name); });

TEST(Solid, ASlopeHoldsUpToItsFrictionAngle) {
    for (const double slope : {0.36, 0.6}) {
        World world(sleepless);
        const Pose pose{{1, 2, 3}, turn(z_axis, std::atan(slope))};
        world.add_collider({.shape = Plane{}, .pose = pose, .friction = 0.8});
        const CableId cable =
            world.add_cable({.points = transformed(pose, line({0, 0.01, 0}, {1, 0.01, 0}, 0.05)),
                             .friction = 0.2,
                             .damping = 0});
        const auto slid = [&] { return -to_local(pose, first_point(world, cable)).x; };
        const double acceleration = g * std::max(0.0, slope - 0.4) / std::hypot(1, slope);
        play(world, 1);
        const double early = slid();
        EXPECT_NEAR(early, acceleration / 2, 0.005 + 0.03 * acceleration);
        play(world, 1);
        EXPECT_NEAR(slid() - early, 1.5 * acceleration, 1e-5 + 0.045 * acceleration);
    }
}

TEST(Solid, ARingThatIsTooSmallForItsPostIsNotBurstByBeingEasedOut) {
    for (const double radius : {0.003, 0.01, 0.03}) {
        for (const double clearance : {0.5, 0.68, 0.72}) {
            World world(weightless);
            world.add_collider({Capsule{-z_axis, z_axis, 3 * radius}});
            const double size = (3 + clearance) * radius;
            const CableId ring =
                world.add_cable({.points = circle({}, size * x_axis, size * y_axis, 24),
                                 .radius = radius,
                                 .mass_per_metre = 1000 * radius * radius,
                                 .closed = true});
            play(world, 1);
            EXPECT_LT(stretch_of(world, ring), 0.005) << radius << ", " << clearance;
        }
    }
}

TEST(Solid, AMeshIsSolidFromBothSidesAndEndsAtItsEdge) {
    const Mesh sheet{{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}}, {{0, 1, 2}, {0, 2, 3}}};
    for (const double side : {1.0, -1.0}) {
        World world({.gravity = -side * g * y_axis});
        world.add_collider({.shape = sheet});
        const CableId over = world.add_cable(cord({-0.5, side, 0}, {0.5, side, 0}));
        const CableId beside = world.add_cable(cord({-0.5, side, 1.1}, {0.5, side, 1.1}));
        play(world, 2);
        EXPECT_NEAR(side * first_point(world, over).y, 0.01, 0.003);
        EXPECT_LT(side * first_point(world, beside).y, -5);
    }
}

TEST(Solid, ACableSlidesOverTheSeamsOfAMeshAsOverAPlane) {
    Mesh strip;
    for (std::uint32_t k = 0; k < 40; ++k) {
        strip.vertices.push_back({0.13 * k - 1, 0, -1});
        strip.vertices.push_back({0.13 * k - 1, 0, 1});
        if (k > 0) {
            strip.triangles.push_back({2 * k - 2, 2 * k - 1, 2 * k});
            strip.triangles.push_back({2 * k - 1, 2 * k + 1, 2 * k});
        }
    }
    const auto slide_on = [](const Shape& floor) {
        World world;
        world.add_collider({.shape = floor});
        const CableId cable = world.add_cable({.points = line({0, 0.01, 0}, {0.5, 0.01, 0}, 0.05),
                                               .damping = 0,
                                               .velocity = 4 * x_axis});
        play(world, 2);
        return first_point(world, cable);
    };
    const Vec3 on_a_plane = slide_on(Plane{});
    EXPECT_TRUE(close(on_a_plane, {16 / g, 0.01, 0}, 0.06));
    EXPECT_TRUE(close(slide_on(strip), on_a_plane, 0.06));
}

TEST(Solid, ASpikeCannotSlipBetweenTwoPoints) {
    const Hull spike{{{0, 0, -1}, {0, 0, 1}, {-0.02, -1, 0}, {0.02, -1, 0}}};
    World world;
    world.add_collider({.shape = spike, .friction = 1});
    const CableId cable =
        world.add_cable({.points = straight({-1.5, 0.5, 0}, {1.5, 0.5, 0}, 6), .damping = 2});
    play(world, 2);
    EXPECT_NEAR(world.position(cable, 1.5).y, 0.01, 0.01);
}

TEST(Solid, AMovingFloorCarriesACableByFriction) {
    World world;
    const ColliderId belt = world.add_collider({.shape = Box{{5, 0.5, 5}}});
    const CableId cable =
        world.add_cable({.points = line({0, 0.51, 0}, {0, 0.51, 1}, 0.05), .damping = 0});
    play(world, 2);
    ASSERT_TRUE(world.asleep(cable));

    play(world, 2, [&](double time) { world.move(belt, {time * x_axis}); });
    EXPECT_NEAR(world.velocity(cable, 0.5).x, 1, 0.01);
    EXPECT_NEAR(first_point(world, cable).x, 2 - 1 / g, 0.02);

    play(world, 2);
    EXPECT_TRUE(world.asleep(cable)) << "a solid that is not moved again stands still";
}

TEST(Solid, ATeleportedOneMeetsNothingOnTheWay) {
    World world(weightless);
    const ColliderId ball = world.add_collider({.shape = Sphere{}, .pose = {-y_axis}});
    const CableId cable = world.add_cable(cord(-x_axis, x_axis));
    const Curve before = shape_of(world, cable);
    world.teleport(ball, {y_axis});
    EXPECT_TRUE(only(Event::Kind::touched, play(world, 0.2)).empty());
    EXPECT_LT(drift_from(before, world, cable), 1e-9);

    play(world, 0.5, [&](double time) { world.move(ball, {(1 - 2 * time) * y_axis}); });
    EXPECT_LT(world.position(cable, 1).y, -0.5);
}

TEST(Solid, ASpinningBoxNeverGetsInsideARopeThatHangsOverIt) {
    for (const double rope : {4.0, 8.0}) {
        World world;
        Pose pose;
        const ColliderId box = world.add_collider({.shape = Box{}});
        const Curve path{{-0.8, 0.8, 0}, {0.8, 0.8, 0}, {0.8, 2.4 - rope, 0}};
        const CableId cable = hang(world, {.points = resample(path, 0.05)}).cable;
        const auto events = play(world, 60, [&](double time) {
            ASSERT_GT(clearance_of(world, cable, Box{}, pose), 0);
            pose.rotation = turn(z_axis, -3 * time);
            world.move(box, pose);
        });
        EXPECT_FALSE(only(Event::Kind::touched, events).empty());
        EXPECT_TRUE(only(Event::Kind::let_go, events).empty());
    }
}

TEST(Solid, TwoTurnsRoundAPostHoldFortyThreeTimesTheTail) {
    EXPECT_LT(std::abs(capstan_slip(350, 4, 20)), 0.001);
    EXPECT_GT(capstan_slip(540, 2, 1), 0.2);
}

} // namespace
} // namespace bight::trials
