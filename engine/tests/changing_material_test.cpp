// Materials that change in play, and rope that gives.
#include "rigging.h"

namespace bight::trials {
namespace {

template <class Change> void change_material(World& world, CableId cable, Change change) {
    CableDef material = world.material(cable);
    change(material);
    world.set_material(cable, material);
}

TEST(ChangedMaterial, KeepsTheCablesSpeedAndTakesEffect) {
    World world;
    const auto [cable, pin] = hang(world, calm_cord({}, x_axis), 10);
    play(world, 0.3);
    const std::uint64_t before = world.hash();
    change_material(world, cable, [](CableDef& def) {
        def.mass_per_metre = 2;
        def.give = 1e-3;
    });
    EXPECT_EQ(world.hash(), before);

    play(world, 10);
    EXPECT_NEAR(world.force(pin).y, -12 * g, 0.5);
    EXPECT_NEAR(stretch_of(world, cable), 11 * g * 1e-3, 0.002);
    ASSERT_TRUE(world.asleep(cable));
    world.set_material(cable, world.material(cable));
    EXPECT_TRUE(world.asleep(cable));
}

TEST(ChangedMaterial, KeepsContactsAndFollowsFrictionRadiusAndMask) {
    World world({.gravity = {3, -g, 0}});
    world.add_collider({.shape = Plane{}, .friction = 1});
    const CableId under = world.add_cable(cord({-1, 0.01, 0}, {1, 0.01, 0}));
    const CableId over = world.add_cable(cord({0, 0.03, -1}, {0, 0.03, 1}));
    play(world, 3);
    const Curve settled = shape_of(world, under);
    change_material(world, under, [](CableDef& def) { def.damping = 0.2; });
    EXPECT_TRUE(only(Event::Kind::touched, play(world, 1)).empty());
    EXPECT_LT(drift_from(settled, world, under), 1e-4);

    for (const double radius : {0.025, 0.004}) {
        change_material(world, under, [&](CableDef& def) { def.radius = radius; });
        play(world, 3, [&](double /*time*/) { ASSERT_LT(world.position(over, 1).y, 0.08); });
        EXPECT_NEAR(world.position(under, 0.3).y, radius, 0.1 * radius);
        EXPECT_NEAR(world.position(over, 1).y, 2 * radius + 0.01, 0.003);
    }

    world.remove(over);
    change_material(world, under, [](CableDef& def) { def.friction = def.damping = 0; });
    play(world, 1);
    EXPECT_NEAR(world.velocity(under, 1).x, 3, 0.05);
    change_material(world, under, [](CableDef& def) { def.mask = 0; });
    play(world, 0.5);
    EXPECT_LT(world.position(under, 1).y, -1);
}

TEST(Give, KeepsAClimbingRopeWithinTheStandardDrop) {
    for (const double spacing : {0.05, 0.3}) {
        // The mass starts as the rope comes taut, after a fall of 1.77 times its length.
        World world;
        const CableDef def{.points = line({}, -2.8 * y_axis, spacing),
                           .radius = 0.005,
                           .mass_per_metre = 0.06,
                           .give = 3.5e-5,
                           .velocity = -std::sqrt(2 * g * 1.77 * 2.8) * y_axis};
        const auto [rope, pin] = hang(world, def, 80);
        double force = 0;
        double stretch = 0;
        play(world, 0.5, [&, rope = rope, pin = pin](double /*time*/) {
            force = std::max(force, length(world.force(pin)));
            stretch = std::max(stretch, stretch_of(world, rope));
        });
        EXPECT_TRUE(force > 7e3 && force < 12e3) << force;
        EXPECT_TRUE(stretch > 0.25 && stretch < 0.4) << stretch;
    }
}

} // namespace
} // namespace bight::trials
