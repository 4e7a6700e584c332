// What a cable's definition means.
#include "rigging.h"

namespace bight::trials {
namespace {

TEST(Material, ANewCableIsAsDefined) {
    World world;
    const CableDef def{.points = {{0, 0, 0}, {1, 0, 0}, {1, 2, 0}}, .velocity = {0, 0, 3}};
    const CableId open = world.add_cable(def);
    EXPECT_EQ(shape_of(world, open), def.points);
    EXPECT_EQ(world.length(open), 3);
    EXPECT_EQ(world.rest_lengths(open).size(), 2U);
    EXPECT_FALSE(world.closed(open));
    EXPECT_TRUE(close(world.position(open, 1.5), {1, 0.5, 0}, 1e-12));
    EXPECT_TRUE(close(world.velocity(open, 0.3), def.velocity, 1e-12));

    const CableId ring =
        world.add_cable({.points = {{0, 0, 1}, {3, 0, 1}, {3, 4, 1}}, .closed = true});
    EXPECT_TRUE(world.closed(ring));
    EXPECT_EQ(world.length(ring), 12);
    EXPECT_TRUE(close(world.position(ring, 9.5), {1.5, 2, 1}, 1e-12));
}

TEST(Material, TensionIsTheWeightBelow) {
    World world;
    const auto [cable, pin] = hang(world, calm_cord({}, -2 * y_axis), 1);
    play(world, 3);
    for (const double along : {0.025, 0.7, 1.33, 1.975}) {
        EXPECT_NEAR(world.tension(cable, along), g * (1 + 0.1 * (2 - along)), 0.05) << along;
    }
    EXPECT_TRUE(close(world.force(pin), -1.2 * g * y_axis, 0.05));
}

TEST(Material, APushedRodReadsNegativeTension) {
    World world(weightless);
    const CableId rod = hang(world, {.points = {{}, x_axis}, .damping = 6}).cable;
    pull(world, rod, 1, -10 * x_axis);
    play(world, 0.5);
    EXPECT_NEAR(world.tension(rod, 0.5), -10, 0.2);
}

TEST(Material, AHundredKilogramsOnThirtyTwoMetresBarelyStretchIt) {
    World world;
    const CableId cable = hang(world, cord({}, -32 * y_axis), 100).cable;
    play(world, 4, [&](double /*time*/) { ASSERT_LT(stretch_of(world, cable), 0.005); });
    EXPECT_NEAR(world.tension(cable, 0), 103.2 * g, 0.02 * 1012);
}

TEST(Material, GiveIsTheStretchOfEachNewton) {
    for (const double spacing : {0.03, 0.5}) {
        World world;
        const CableDef def{.points = line({}, -2 * y_axis, spacing), .damping = 6, .give = 1e-3};
        const CableId cable = hang(world, def, 10).cable;
        play(world, 5);
        EXPECT_NEAR(stretch_of(world, cable), 1e-3 * 10.1 * g, 0.002) << spacing;
        EXPECT_NEAR(world.length(cable), 2, 1e-9);
    }
}

TEST(Material, ALoadBouncesOnGiveAsOnASpring) {
    World world;
    CableDef def = cord({}, -2 * y_axis);
    def.give = 1e-3;
    const CableId cable = hang(world, def, 10).cable;
    std::vector<double> heights;
    play(world, 5, [&](double /*time*/) { heights.push_back(last_point(world, cable).y + 2.198); });
    const double exact = 2 * pi * std::sqrt((10 + 0.2 / 3) * 2 * def.give);
    EXPECT_NEAR(period_of(heights, frame_seconds), exact, 0.02 * exact);
}

TEST(Material, RestLengthsOverrideTheDistances) {
    World world;
    CableDef def{.points = straight({}, -y_axis, 11), .damping = 6};
    def.rest_lengths.assign(10, 0.12);
    const CableId cable = hang(world, def, 1).cable;
    EXPECT_NEAR(world.length(cable), 1.2, 1e-12);
    play(world, 4);
    EXPECT_TRUE(close(last_point(world, cable), -1.2 * y_axis, 0.01));
}

TEST(Material, AStiffCableStraightensAndAChainDoesNot) {
    const auto reach_after_a_while = [](double bend_stiffness) {
        World world(weightless);
        const CableId cable =
            world.add_cable({.points = resample(arc({}, x_axis, y_axis, pi / 2), 0.05),
                             .damping = 6,
                             .bend_stiffness = bend_stiffness});
        play(world, 3);
        return distance(first_point(world, cable), last_point(world, cable));
    };
    EXPECT_NEAR(reach_after_a_while(0), std::sqrt(2), 0.001);
    EXPECT_NEAR(reach_after_a_while(0.5), pi / 2, 0.002);
}

TEST(Material, ASlackCableFoldsAndTightensAgain) {
    World world;
    const CableId cable = hang(world, calm_cord({}, 2 * x_axis)).cable;
    const GripId grip = world.add_grip({.cable = cable, .along = 2, .max_force = 200});
    play(world, 3, [&](double time) { world.move(grip, std::max(0.1, 2 - time) * x_axis); });
    EXPECT_NEAR(world.position(cable, 1).y, -0.98, 0.03);
    EXPECT_NEAR(stretch_of(world, cable), 0, 0.002);

    world.move(grip, 3 * x_axis);
    play(world, 2);
    EXPECT_NEAR(world.tension(cable, 1), 200, 4);
    EXPECT_TRUE(close(world.position(cable, 1), x_axis, 0.01));
}

TEST(Material, ThingsCollideOnlyIfEachMaskHasTheOthersLayer) {
    struct Case {
        std::uint32_t falling_mask;
        std::uint32_t fixed_mask;
        bool collide;
    };
    for (const Case& masks : {Case{4, 2, true}, Case{4, 5, false}, Case{3, 2, false}}) {
        World world;
        world.add_collider(
            {.shape = Box{}, .pose = {{5, -0.5, 0}}, .layer = 4, .mask = masks.fixed_mask});
        for (const double z : {-0.1, 0.1}) {
            span(world, {.points = {{-1, 0, z}, {1, 0, z}}, .layer = 4, .mask = masks.fixed_mask});
        }
        std::vector<CableId> rods;
        for (const double x : {0.0, 5.0}) {
            rods.push_back(world.add_cable({.points = {{x, 0.1, -0.3}, {x, 0.1, 0.3}},
                                            .layer = 2,
                                            .mask = masks.falling_mask}));
        }
        play(world, 1);
        for (const CableId rod : rods) {
            EXPECT_EQ(first_point(world, rod).y > 0, masks.collide)
                << masks.falling_mask << ' ' << masks.fixed_mask;
        }
    }
}

TEST(Material, GravityPointsWhereItIsSet) {
    World world({.gravity = 2 * x_axis});
    const CableId cable = world.add_cable({.points = {{}, y_axis}, .damping = 0});
    play(world, 1);
    EXPECT_TRUE(close(first_point(world, cable), x_axis, 0.002));

    world.set_gravity(-3 * z_axis);
    play(world, 1);
    EXPECT_TRUE(close(world.velocity(cable, 0), {2, 0, -3}, 0.03));
}

} // namespace
} // namespace bight::trials
