// Pins, grips, weights and joints.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Pin, HoldsAPlaceBetweenTwoPoints) {
    World world;
    const CableId cable = world.add_cable(calm_cord({}, 2 * x_axis));
    const PinId pin = world.add_pin({.cable = cable, .along = 0.72});
    play(world, 5);
    EXPECT_EQ(world.cable(pin), cable);
    EXPECT_NEAR(world.along(pin), 0.72, 1e-12);
    EXPECT_TRUE(close(world.position(cable, 0.72), 0.72 * x_axis, 1e-4));
    EXPECT_TRUE(close(world.force(pin), -0.2 * g * y_axis, 0.04));
    EXPECT_LT(last_point(world, cable).y, -1.2);
}

TEST(Pin, BringsTheCableToAGivenPosition) {
    World world;
    const CableId cable = world.add_cable(calm_cord({}, -y_axis));
    world.add_pin({.cable = cable, .position = Vec3{0.3, 0.2, 0}});
    play(world, 4);
    EXPECT_TRUE(close(first_point(world, cable), {0.3, 0.2, 0}, 1e-4));
    EXPECT_TRUE(close(last_point(world, cable), {0.3, -0.8, 0}, 0.02));
}

TEST(Pin, FlungFarAcrossTheCableInOneStepIsFollowed) {
    World world;
    const auto [cable, pin] = hang(world, calm_cord({}, -y_axis));
    world.move(pin, 100 * x_axis);
    play(world, 3);
    EXPECT_TRUE(close(first_point(world, cable), 100 * x_axis, 0.001));
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.005);
}

TEST(Pin, ArrivesInTheStepInWhichItIsMoved) {
    for (const double seconds : {frame_seconds, 0.1}) {
        World world;
        const auto [cable, pin] = hang(world, cord({}, -2 * y_axis));
        for (int tick = 1; tick <= 20; ++tick) {
            const Vec3 anchor = 10 * tick * seconds * x_axis;
            world.move(pin, anchor);
            world.step(seconds);
            ASSERT_TRUE(close(first_point(world, cable), anchor, 0.001)) << "tick " << tick;
        }
        EXPECT_TRUE(close(world.velocity(cable, 0), 10 * x_axis, 0.1));
    }
}

TEST(Pin, HoldsUnderItsLimitWithoutCreeping) {
    World world(sleepless);
    const auto [cable, pin] = hang(world, cord({}, -y_axis), 4);
    play(world, 1);
    world.set_max_force(pin, 50);
    play(world, 10);
    EXPECT_TRUE(close(first_point(world, cable), {}, 0.002));
}

TEST(Pin, SlipsOverItsLimitAndHoldsWhereItStops) {
    World world;
    const CableId cable = world.add_cable({.points = line({}, -y_axis, 0.05), .damping = 0});
    const PinId pin = world.add_pin({.cable = cable, .max_force = 50});
    const WeightId load = world.add_weight({.cable = cable, .along = 1, .mass = 9.9});
    play(world, 1);
    EXPECT_NEAR(first_point(world, cable).y, -(g - 5) / 2, 0.07);
    EXPECT_TRUE(close(world.force(pin), -50 * y_axis, 2.5));

    world.remove(load);
    play(world, 1);
    const Vec3 stopped = first_point(world, cable);
    play(world, 2);
    EXPECT_LT(stopped.y, -2.3);
    EXPECT_TRUE(close(first_point(world, cable), stopped, 0.002));
}

TEST(Grip, HoldsWhereItTookHoldAndCarriesAPlaceBetweenTwoPoints) {
    World world;
    const CableId cable = world.add_cable(calm_cord({}, 2 * x_axis));
    const GripId grip = world.add_grip({.cable = cable, .along = 0.52});
    play(world, 1);
    EXPECT_TRUE(close(world.position(cable, 0.52), 0.52 * x_axis, 0.002));

    play(world, 5, [&](double time) { world.move(grip, {0.52, std::min(time, 1.0), 0}); });
    EXPECT_TRUE(close(world.position(cable, 0.52), {0.52, 1, 0}, 0.002));
    EXPECT_TRUE(close(world.force(grip), -0.2 * g * y_axis, 0.04));
    EXPECT_EQ(world.cable(grip), cable);
    EXPECT_NEAR(world.along(grip), 0.52, 1e-12);
}

TEST(Grip, LiftsOnlyWhatItsForceCan) {
    World world;
    world.add_collider({.shape = Plane{}});
    const CableId cable = world.add_cable(calm_cord({0, 0.01, 0}, {0, 1.01, 0}));
    world.add_weight({.cable = cable, .mass = 10});
    const GripId grip = world.add_grip({.cable = cable, .along = 1, .max_force = 80});
    world.move(grip, 2 * y_axis);
    play(world, 1);
    EXPECT_LT(first_point(world, cable).y, 0.012);
    EXPECT_TRUE(close(world.force(grip), -80 * y_axis, 2));

    world.set_max_force(grip, 200);
    play(world, 3);
    EXPECT_TRUE(close(last_point(world, cable), 2 * y_axis, 0.005));
}

TEST(Grip, LetsTheCableFlyOnWhenRemoved) {
    World world(weightless);
    const CableId cable = world.add_cable({.points = line({}, -x_axis, 0.05), .damping = 0});
    const GripId grip = world.add_grip({.cable = cable});
    play(world, 1, [&](double time) { world.move(grip, 3 * time * x_axis); });
    world.remove(grip);
    play(world, 1);
    EXPECT_TRUE(close(first_point(world, cable), 6 * x_axis, 0.05));
}

TEST(Grip, TwoInATugOfWarMoveByTheDifference) {
    World world(weightless);
    const CableId cable = world.add_cable({.points = line({}, x_axis, 0.05), .damping = 0});
    world.add_weight({.cable = cable, .along = 0.5, .mass = 9.9});
    pull(world, cable, 0, -100 * x_axis);
    pull(world, cable, 1, 120 * x_axis);
    play(world, 1);
    EXPECT_NEAR(first_point(world, cable).x, 1, 0.03);
    EXPECT_NEAR(world.tension(cable, 0.25), 100, 2);
    EXPECT_NEAR(world.tension(cable, 0.75), 120, 2);
}

TEST(Weight, LoadsTheCableAboveItUntilItIsRemoved) {
    World world;
    const auto [cable, pin] = hang(world, calm_cord({}, -2 * y_axis));
    const WeightId weight = world.add_weight({.cable = cable, .along = 1.02, .mass = 5});
    play(world, 3);
    EXPECT_NEAR(world.along(weight), 1.02, 1e-12);
    EXPECT_NEAR(world.tension(cable, 0.5), 5.15 * g, 0.1);
    EXPECT_NEAR(world.tension(cable, 1.5), 0.05 * g, 0.1);

    world.remove(weight);
    play(world, 2);
    EXPECT_NEAR(world.force(pin).y, -0.2 * g, 0.05);
}

TEST(Joint, CarriesAHeavyLoadFromCableToCableUntilItIsRemoved) {
    World world;
    const auto [upper, pin] = hang(world, calm_cord({}, -y_axis));
    const CableId lower = world.add_cable(calm_cord(-y_axis, -2 * y_axis));
    world.add_weight({.cable = lower, .along = 1, .mass = 100});
    const JointId joint =
        world.add_joint({.cable = upper, .along = world.length(upper), .other = lower});
    play(world, 3);
    EXPECT_TRUE(close(first_point(world, lower), last_point(world, upper), 0.002));
    EXPECT_TRUE(close(world.force(pin), -100.2 * g * y_axis, 10));

    world.remove(joint);
    play(world, 2);
    EXPECT_LT(first_point(world, lower).y, -3);
    EXPECT_NEAR(world.force(pin).y, -0.1 * g, 0.1);
}

TEST(Joint, PivotsFreelyInTheMiddleOfASegment) {
    World world;
    const CableId rail = span(world, {.points = {{-1, 0, 0}, {1, 0, 0}}});
    CableDef def = calm_cord({0.3, 0, 0}, {0.3, 0, 1});
    def.bend_stiffness = 1;
    const CableId rod = world.add_cable(def);
    world.add_joint({.cable = rail, .along = 1.3, .other = rod});
    play(world, 6);
    EXPECT_TRUE(close(first_point(world, rod), {0.3, 0, 0}, 0.002));
    EXPECT_TRUE(close(last_point(world, rod), {0.3, -1, 0}, 0.01));
}

TEST(Joint, TiesACableIntoALoopWithItself) {
    World world;
    const Curve points = resample(arc({}, 0.3 * y_axis, 0.3 * x_axis, 2 * pi), 0.05);
    const auto [cable, pin] = hang(world, {.points = points, .damping = 6});
    const double whole = world.length(cable);
    world.add_joint({.cable = cable, .other = cable, .other_along = whole});
    world.add_weight({.cable = cable, .along = whole / 2, .mass = 10});
    play(world, 4);
    EXPECT_TRUE(close(last_point(world, cable), first_point(world, cable), 0.002));
    EXPECT_NEAR(world.tension(cable, 0.75 * whole), 5.05 * g, 2.5);
}

TEST(Joint, ToAThickCableDoesNotLetAThinOnePassThroughItself) {
    for (const double loop : {0.008, 0.015}) {
        SCOPED_TRACE(loop);
        World world;
        world.add_collider({.shape = Plane{}, .friction = 1});

        // One turn, whose end lies across its start.
        const Vec3 centre = 0.001 * y_axis;
        const Curve curl = arc(centre, loop * z_axis, loop * x_axis, 2 * pi, 0.0025 * y_axis);
        const Curve path =
            with_ends(curl.front() - 0.02 * x_axis, curl, curl.back() + 0.02 * x_axis);
        const CableId thread = world.add_cable({.points = resample(path, 0.002), .radius = 0.001});
        const double middle = world.length(thread) / 2;

        const Vec3 knot = world.position(thread, middle);
        const CableId hawser =
            span(world, {.points = {knot, knot + y_axis}, .radius = 0.05, .mask = 0});
        world.add_joint({.cable = hawser, .other = thread, .other_along = middle});
        play(world, 1);

        const std::span<const Vec3> points = world.points(thread);
        const std::size_t half = points.size() / 2;
        EXPECT_GT(curve_distance(points.first(half - 3), points.last(half - 3)), 0.0015);
    }
}

TEST(Joint, DrawsDistantPlacesTogetherAndKeepsTheMomentum) {
    World world(weightless);
    const CableId left = world.add_cable(calm_cord(-1.2 * x_axis, -0.2 * x_axis));
    const CableId right = world.add_cable(calm_cord(0.2 * x_axis, 1.2 * x_axis));
    world.add_joint({.cable = left, .along = world.length(left), .other = right});
    play(world, 3);
    EXPECT_TRUE(close(last_point(world, left), first_point(world, right), 0.002));
    EXPECT_TRUE(close(centroid(world.points(left)), -centroid(world.points(right)), 0.02));
}

TEST(Joint, ThreeCablesShareAKnotAsTheTriangleOfForcesSays) {
    World world;
    const Vec3 knot{0, -1, 0};
    const CableId left = hang(world, calm_cord(-x_axis, knot)).cable;
    const CableId right = hang(world, calm_cord(x_axis, knot)).cable;
    const CableId tail = world.add_cable(calm_cord(knot, 2 * knot));
    world.add_weight({.cable = tail, .along = 1, .mass = 50});
    for (const CableId arm : {left, right}) {
        world.add_joint({.cable = arm, .along = world.length(arm), .other = tail});
    }
    play(world, 3);
    for (const CableId arm : {left, right}) {
        EXPECT_NEAR(world.tension(arm, 0.7), 50.24 * g / std::sqrt(2), 7);
    }
    EXPECT_TRUE(world.asleep(tail));
}

} // namespace
} // namespace bight::trials
