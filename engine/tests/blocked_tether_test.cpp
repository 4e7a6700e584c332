// Tethers that their own body, or something on it, holds open.
#include "host.h"
#include "sweeps.h"

namespace bight::trials {
namespace {

// The strand is tied across the top of the crate, over the lug that the tether draws its end to.
TEST(BlockedTether, DoesNotCrushAStrandAgainstItsOwnBody) {
    sweep(16, [](Setting& setting) {
        const double radius = setting.radius;
        const double mass = setting.dice.scale_between(5, 500);
        // The lug may stand so high that the strand is only just too thick.
        const double height = setting.dice.chance(0.5) ? 1 : setting.dice.between(2, 2.9);
        const double spacing = std::min(setting.spacing, 0.2);
        Host host(weightless);
        World& world = host.world();
        const Crate& crate = host.add({.mass = mass, .inertia = mass / 5});
        world.add_collider({.shape = Box{{0.5, 0.5, 0.5}}, .body = crate.id});

        const Vec3 top = (0.5 + radius) * y_axis;
        const Vec3 over = top + 2.5 * radius * y_axis;
        const CableId strand = world.add_cable(
            setting.cable(line(top - 0.4 * z_axis, top + 0.4 * z_axis, spacing), 0.8));
        world.add_tether({strand, 0, crate.id, top - 0.4 * z_axis});
        world.add_tether({strand, world.length(strand), crate.id, top + 0.4 * z_axis});
        const CableId cable = world.add_cable(
            setting.cable(line(over - 0.4 * x_axis, over + 0.4 * x_axis, spacing), 0.8));
        const TetherId tether =
            world.add_tether({cable, 0.4, crate.id, (0.5 + height * radius) * y_axis});

        double most = 0;
        for (int step = 0; step * setting.tick < 1; ++step) {
            host.tick(setting.tick);
            most = step * setting.tick > 0.2 ? std::max(most, length(world.force(tether))) : 0;
        }
        EXPECT_LT(most, mass * g);
    });
}

// The rope has no tension at the pulley's own place. The crate falls while that rope lags, or the
// tether is made across a gap.
TEST(BlockedTether, OnAPulleyTakesUpItsLoadAgain) {
    sweep(16, [](Setting& setting) {
        const double mass = setting.dice.scale_between(20, 500);
        const bool lags = setting.dice.chance(0.5);
        Host host;
        World& world = host.world();
        const Curve fall =
            resample(Curve{{-1, 1, 0}, {}, {1, 1, 0}}, std::min(setting.spacing, 0.2));
        CableDef def = setting.cable(fall);
        def.damping = 1;
        const CableId rope = span(world, def);
        const double wheel = setting.dice.chance(0.7) ? 4 * setting.radius : 0;
        const SliderId pulley = world.add_slider({rope, world.length(rope) / 2, wheel});
        const Crate& crate = host.add({.state = {{lags ? Vec3{} : -0.1 * y_axis}}, .mass = mass});
        world.add_tether({.body = crate.id, .slider = pulley});

        for (int step = 0; step * setting.tick < 2; ++step) {
            world.set_budget(lags && step * setting.tick < 0.15 ? 1e-6 : 0);
            host.tick(setting.tick);
        }
        // It is drawn up at 2 m/s, and so may still hop by 0.2 m.
        EXPECT_NEAR(crate.state.pose.position.y, 0, 0.25);
    });
}

// The rod lies over the crate's edge, which is next to its tether, and a load bears down on its
// tip.
TEST(BlockedTether, HoldsARodThatIsLeveredAgainstItsOwnBody) {
    Host host(weightless);
    World& world = host.world();
    const Crate& crate = host.add({.mass = 1e3});
    world.add_collider({.shape = Box{{0.5, 0.5, 0.5}}, .body = crate.id});
    const Vec3 lug{0.42, 0.51, 0};
    CableDef def = calm_cord(lug, lug + 0.4 * x_axis);
    def.bend_stiffness = 5000;
    const CableId rod = world.add_cable(def);
    const TetherId tether = world.add_tether({rod, 0, crate.id, lug});
    pull(world, rod, world.length(rod), -2000 * y_axis);
    host.play(0.5);
    EXPECT_TRUE(close(first_point(world, rod), transform(crate.state.pose, lug), 1e-3));
    EXPECT_NEAR(world.force(tether).y, 8000, 1000);
}

} // namespace
} // namespace bight::trials
