// Conveyors, rough solids and one-sided meshes.
#include "rigging.h"

namespace bight::trials {
namespace {

CableId lay_down(World& world, Vec3 middle, double friction = 0.5) {
    const Vec3 half{0, 0, 0.1};
    return world.add_cable(
        {.points = line(middle - half, middle + half, 0.05), .friction = friction, .damping = 0});
}

/// A square of two metres at y = 0, whose front is its top.
Mesh sheet() {
    return {.vertices = {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, {1, 0, -1}},
            .triangles = {{0, 1, 2}, {0, 2, 3}},
            .one_sided = true};
}

TEST(Surface, AConveyorBringsACableToItsSpeedByCoulombsLaw) {
    for (const double speed : {0.05, 1.0, 4.0}) {
        World world;
        world.add_collider({.shape = Plane{}, .surface_velocity = {speed, 7, 0}});
        const CableId cable = lay_down(world, {0, 0.01, 0});
        play(world, 1);
        World copy;
        copy.restore(world.snapshot());
        play(copy, 1);
        const double lag = speed * speed / (2 * 0.5 * 9.81);
        EXPECT_NEAR(copy.position(cable, 0.1).x, 2 * speed - lag, 0.02 * speed);
        EXPECT_NEAR(copy.position(cable, 0.1).y, 0.01, 0.001);
    }
}

TEST(Surface, ATurntableTakesACableRoundItsOwnCentre) {
    World world;
    world.add_collider({.shape = Box{{3, 0.5, 3}},
                        .pose = {{5, -0.5, 0}, turn(y_axis, 1)},
                        .surface_spin = {0, 0.5, 0}});
    const CableId cable = lay_down(world, {6, 0.01, 0});
    play(world, 3);
    const Vec3 wanted{5 + std::cos(1.5), 0.01, -std::sin(1.5)};
    EXPECT_LT(length(world.position(cable, 0.1) - wanted), 0.05);
}

TEST(Surface, ARoughSolidsFrictionStandsAlone) {
    for (const bool rough : {false, true}) {
        World world({.gravity = {5, -10, 0}});
        world.add_collider({.shape = Plane{}, .friction = 0.4, .rough = rough});
        const CableId cable = lay_down(world, {0, 0.01, 0}, 0.1);
        play(world, 1);
        EXPECT_NEAR(world.velocity(cable, 0.1).x, 5 - 10 * (rough ? 0.4 : 0.2), 0.05);
    }
}

TEST(Surface, AOneSidedMeshLetsACableUpThroughAndThenHoldsIt) {
    for (const double speed : {2.5, 4.0, 7.0}) {
        World world;
        world.add_collider({.shape = sheet()});
        // It reaches beyond both rims.
        const CableId cable =
            world.add_cable({.points = line({-1.1, -0.2, 0}, {1.1, -0.2, 0}, 0.07),
                             .damping = 0,
                             .velocity = {0, speed, 0}});
        play(world, 0.2);
        EXPECT_NEAR(world.velocity(cable, 1.1).y, speed - 0.2 * 9.81, 0.2);
        play(world, 2);
        EXPECT_NEAR(world.position(cable, 1.1).y, 0.01, 0.002);
    }
}

TEST(Surface, AOneSidedMeshsRimBearsALoadAsATwoSidedOnesDoes) {
    const auto hung_over = [](bool one_sided) {
        World world;
        Mesh mesh = sheet();
        mesh.one_sided = one_sided;
        world.add_collider({.shape = mesh});
        const Curve path{{0, 0.01, 0}, {1.01, 0.01, 0}, {1.01, -1, 0}};
        const CableId cable = world.add_cable({.points = resample(path, 0.02), .damping = 2});
        world.add_pin({cable, 0});
        world.add_weight({cable, world.length(cable), 20});
        play(world, 3);
        return world.position(cable, 1.1);
    };
    EXPECT_TRUE(close(hung_over(true), hung_over(false), 0.005));
    EXPECT_GT(hung_over(true).x, 0.95);
}

} // namespace
} // namespace bight::trials
