#include "rigging.h"

namespace bight::trials {
namespace {

struct Pulley {
    CableId cable;
    EyeletId eyelet;
};

/// Atwood's machine: 6 m of planar cable hang from an eyelet at the origin, with a load at each
/// end.
Pulley add_pulley(World& world, double first_mass, double last_mass, double friction) {
    const Curve path{{-0.03, -3, 0}, {}, {0.03, -3, 0}};
    const CableId cable = world.add_cable(
        {.points = resample(path, 0.05), .mass_per_metre = 0.01, .damping = 0, .planar = true});
    const double whole = world.length(cable);
    world.add_weight({.cable = cable, .mass = first_mass});
    world.add_weight({.cable = cable, .along = whole, .mass = last_mass});
    return {cable, world.add_eyelet({.cable = cable, .along = whole / 2, .friction = friction})};
}

TEST(Eyelet, RunsLikeAtwoodsMachine) {
    for (const double friction : {0.0, 10.0}) {
        World world;
        const auto [cable, eyelet] = add_pulley(world, 4, 6, friction);
        const double whole = world.length(cable);
        play(world, 1);
        const double exact = (2 * g - friction) / 10.06 / 2;
        EXPECT_NEAR(last_point(world, cable).y, -3 - exact, 0.1 * exact) << friction;
        EXPECT_NEAR(world.along(eyelet), 3 - exact, 0.1 * exact) << friction;
        EXPECT_TRUE(close(world.position(cable, world.along(eyelet)), {}, 0.002));
        EXPECT_NEAR(world.length(cable), whole, 1e-9);
        EXPECT_EQ(world.cable(eyelet), cable);
    }
}

TEST(Eyelet, HoldsWhileTheTensionsDifferByLessThanItsFriction) {
    World world(sleepless);
    const auto [cable, eyelet] = add_pulley(world, 4, 6, 25);
    play(world, 2);
    const double settled = world.along(eyelet);
    play(world, 5);
    EXPECT_NEAR(settled, 3, 0.03);
    EXPECT_NEAR(world.along(eyelet), settled, 0.001);
}

TEST(Eyelet, StopsTheCablesEndUntilItIsRemoved) {
    World world;
    const auto [cable, eyelet] = add_pulley(world, 0.1, 5, 0);
    play(world, 4);
    EXPECT_TRUE(close(first_point(world, cable), {}, 0.1));
    EXPECT_LT(stretch_of(world, cable), 0.005);

    world.remove(eyelet);
    play(world, 1);
    EXPECT_LT(first_point(world, cable).y, -2);
}

TEST(Eyelet, TwoKeepTheirOrderAndTurnAPullRoundCorners) {
    World world;
    const Curve path{{0, -2, 0}, {}, {1, 0, 0}, {1, 0, 1}};
    const CableId cable = world.add_cable({.points = resample(path, 0.05), .damping = 2});
    world.add_weight({.cable = cable, .mass = 5});
    const EyeletId first = world.add_eyelet({.cable = cable, .along = 2});
    const EyeletId second = world.add_eyelet({.cable = cable, .along = 3});
    const GripId grip = world.add_grip({.cable = cable, .along = world.length(cable)});
    play(world, 4, [&](double time) { world.move(grip, {1, 0, 1 + std::min(time, 1.5)}); });
    EXPECT_NEAR(first_point(world, cable).y, -0.5, 0.02);
    EXPECT_NEAR(length(world.force(grip)), 5.05 * g, 2.5);
    EXPECT_NEAR(world.along(second) - world.along(first), 1, 0.01);

    play(world, 3, [&](double time) { world.move(grip, {1, 0, 2.5 + time}); });
    EXPECT_LE(world.along(first), world.along(second));
    EXPECT_TRUE(close(first_point(world, cable), {}, 0.1));
    EXPECT_TRUE(close(world.position(cable, world.along(second)), x_axis, 0.002));
}

TEST(Eyelet, ACableAtRestInOneFallsAsleep) {
    World world;
    const Curve path{{-1, 0, 0}, {0, 0.3, 0}, {0.2, -1, 0}};
    const CableId cable = hang(world, {.points = resample(path, 0.05), .damping = 6}, 1).cable;
    world.add_eyelet({.cable = cable, .along = 1.04});
    play(world, 10);
    EXPECT_TRUE(world.asleep(cable));
}

} // namespace
} // namespace bight::trials
