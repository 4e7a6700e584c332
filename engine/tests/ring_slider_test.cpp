// Sliders and pulleys on rings, whose first point must make way for them unseen.
#include "sweeps.h"

namespace bight::trials {
namespace {

/// A belt round two pulleys, one 3 m above the other. Its zero is half way down the left side.
struct Belt {
    CableId cable{};
    SliderId top{};
    SliderId bottom{};
};

Belt add_belt(World& world, double wheel, double spacing) {
    const Curve under = arc(-1.5 * y_axis, -wheel * x_axis, -wheel * y_axis, pi);
    const Curve over = arc(1.5 * y_axis, wheel * x_axis, wheel * y_axis, pi);
    Curve path{-wheel * x_axis};
    path.insert(path.end(), under.begin(), under.end());
    path.insert(path.end(), over.begin(), over.end());
    Belt belt{world.add_cable(
        {.points = resample(path, spacing, true), .radius = 0.005, .damping = 0, .closed = true})};
    const double whole = world.length(belt.cable);
    belt.bottom = world.add_slider({belt.cable, whole / 4, wheel});
    belt.top = world.add_slider({belt.cable, 3 * whole / 4, wheel});
    world.add_weight({.mass = 20, .slider = belt.bottom});
    world.add_pin({.slider = belt.top});
    return belt;
}

TEST(Belt, RunsRoundItsPulleysLapAfterLapAndItsPlacesKeepTheirNames) {
    sweep(5, [](Setting& setting) {
        const double wheel = setting.dice.between(0.1, 0.2);
        const double speed = setting.dice.between(2, 4) * (setting.dice.chance(0.5) ? 1 : -1);
        World world;
        const Belt belt = add_belt(world, wheel, setting.dice.between(0.04, 0.08));
        const double whole = world.length(belt.cable);
        world.set_drive(belt.top, {.motor_speed = speed, .motor_force = 50});
        run(world, setting, 1);
        const double start = world.along(belt.top);
        run(world, setting, 4, [&](double time) {
            const double along = world.along(belt.top);
            ASSERT_NEAR(std::remainder(along - start - speed * time, whole), 0, 0.03) << time;
            ASSERT_TRUE(close(world.position(belt.cable, along), (1.5 + wheel) * y_axis, 0.03));
        });
        EXPECT_NEAR(world.length(belt.cable), whole, 1e-9);
        EXPECT_NEAR(world.wheel(belt.bottom).centre.y, -1.5, 0.02);
        EXPECT_NEAR(world.tension(belt.cable, world.along(belt.bottom)), 10 * g, 0.1 * 10 * g);

        const NearestPlace left = world.nearest(belt.cable, -x_axis);
        EXPECT_TRUE(close(world.position(belt.cable, left.along), left.position, 1e-6));
        EXPECT_NEAR(world.along(world.add_grip({belt.cable, left.along})), left.along, 1e-9);
    });
}

TEST(Belt, GoesThroughASnapshotAndIsCutWhereItsUserSays) {
    World world;
    const Belt belt = add_belt(world, 0.15, 0.05);
    const double whole = world.length(belt.cable);
    world.set_drive(belt.top, {.motor_speed = 1, .motor_force = 50});
    play(world, whole / 4);

    // The belt's zero is now on the upper wheel.
    EXPECT_TRUE(close(world.position(belt.cable, 0), 1.65 * y_axis, 0.1));
    World twin;
    twin.restore(world.snapshot());
    play(world, 0.1);
    play(twin, 0.1);
    EXPECT_EQ(twin.hash(), world.hash());
    EXPECT_EQ(twin.along(belt.top), world.along(belt.top));

    const Vec3 place = world.position(belt.cable, whole / 4);
    const double to_bottom = world.along(belt.bottom) - whole / 4;
    EXPECT_EQ(world.cut(belt.cable, whole / 4), belt.cable);
    EXPECT_TRUE(close(first_point(world, belt.cable), place, 1e-3));
    EXPECT_NEAR(world.along(belt.bottom), to_bottom, 1e-3);
    play(world, 1);
    EXPECT_LT(stretch_of(world, belt.cable), 0.01);
}

TEST(Sling, CentresItsLoadUnderItsHookHoweverFewItsPoints) {
    for (const int points : {4, 7, 16, 60}) {
        for (const double first : {0.0, 0.1, 0.999}) {
            World world;
            const CableId sling =
                world.add_cable({.points = circle({}, 0.5 * y_axis, 0.5 * x_axis, points),
                                 .damping = 3,
                                 .closed = true});
            const double whole = world.length(sling);
            const SliderId hook = world.add_slider({sling, first * whole});
            const SliderId shackle = world.add_slider({sling, 0.4 * whole});
            EXPECT_NEAR(world.along(shackle), 0.4 * whole, 1e-3);
            world.add_pin({.slider = hook});
            world.add_weight({.mass = 30, .slider = shackle});
            play(world, 6);
            EXPECT_TRUE(close(world.wheel(shackle).centre - world.wheel(hook).centre,
                              -whole / 2 * y_axis, 0.02))
                << points << ' ' << first;
        }
    }
}

} // namespace
} // namespace bight::trials
