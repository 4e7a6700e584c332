// Cable runs freely through an eyelet, a slider and a pulley, even if it is slack or snatched.
#include "sweeps.h"

namespace bight::trials {
namespace {

constexpr double lead = 0.4; ///< m of cable between the load and the ring.

/// A cable that comes along -x to the origin, and goes on for 2 m after a corner and in a curve.
Curve bent_path(double spacing, double corner, double curvature) {
    Curve path = line(lead * x_axis, {}, spacing);
    for (double along = 0; along < 2; along += spacing) {
        const double heading = corner + curvature * std::min(along, 2 - along);
        path.push_back(path.back() + spacing * unit({-cosine(heading), sine(heading), 0.1}));
    }
    return path;
}

/// The share of its speed that a load, as heavy as 200 m of its cable, keeps while it draws 1 m of
/// that through a ring at the origin.
double speed_kept(Setting& setting, const Curve& path, double speed) {
    World world(weightless);
    CableDef def = setting.cable(path);
    def.damping = 0;
    const CableId cable = world.add_cable(def);
    if (const int kind = setting.dice.below(3); kind == 0) {
        world.add_eyelet({.cable = cable, .along = lead});
    } else {
        const double wheel = kind == 1 ? 0 : 4 * def.radius;
        world.add_pin(
            {.slider = world.add_slider({.cable = cable, .along = lead, .radius = wheel})});
    }
    const double mass = 200 * def.mass_per_metre;
    world.add_weight({.cable = cable, .mass = mass});
    world.apply_impulse(cable, 0, mass * speed * x_axis);
    run(world, setting, 1 / speed);
    return world.velocity(cable, 0).x / speed;
}

TEST(Running, ASnatchDrawsStraightCableThroughAndKeepsItsMomentum) {
    sweep(24, [](Setting& setting) {
        const double spacing = std::clamp(setting.spacing, 2 * setting.radius, 0.1);
        const Curve path = line(lead * x_axis, -2 * x_axis, spacing);
        const double speed = setting.dice.scale_between(2, 15);
        EXPECT_NEAR(speed_kept(setting, path, speed), 200 / 202.4, 0.01) << speed;
    });
}

// The free end whips, which takes some of the load's energy.
TEST(Running, SlackCableThatComesFromTheSideDoesNotSnag) {
    sweep(24, [](Setting& setting) {
        Dice& dice = setting.dice;
        const double spacing = std::clamp(setting.spacing, 2 * setting.radius, 0.1);
        const Curve path = bent_path(spacing, dice.between(0.2, 2), dice.between(-2, 0));
        const double speed = dice.scale_between(0.5, 3);
        const double kept = speed_kept(setting, path, speed);
        EXPECT_GT(kept, 0.85) << speed;
        EXPECT_LT(kept, 1) << speed;
    });
}

} // namespace
} // namespace bight::trials
