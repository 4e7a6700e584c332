// Sliders that follow each other closely, or push each other.
#include "sweeps.h"

namespace bight::trials {
namespace {

/// A light wire from the origin that is pinned at both ends, and stretched by 0.5%.
CableId add_taut_wire(World& world, Vec3 end, double spacing) {
    CableDef def{.points = line({}, end, spacing), .radius = 0.005, .damping = 0};
    def.rest_lengths.assign(def.points.size() - 1, 0.995 * length(def.points[1]));
    return span(world, def);
}

SliderId add_rider(World& world, const SliderDef& def, double mass) {
    const SliderId slider = world.add_slider(def);
    world.add_weight({.mass = mass, .slider = slider});
    return slider;
}

Vec3 velocity_of(const World& world, SliderId slider) {
    return world.velocity(world.cable(slider), world.along(slider));
}

TEST(Train, RunsDownAZipLineFarFasterThanItsGapsInAStep) {
    sweep(8, [](Setting& setting) {
        World world;
        const CableId wire = add_taut_wire(world, {40, -30, 0}, setting.dice.between(0.1, 0.6));
        const double gap = setting.dice.scale_between(0.03, 0.3);
        const double wheel = setting.dice.chance(0.5) ? 0.02 : 0;
        std::vector<SliderId> riders;
        for (int count = 2 + setting.dice.below(3); count > 0; --count) {
            riders.push_back(add_rider(world, {wire, 5 + count * gap, wheel}, 5));
        }
        run(world, setting, 2.5);
        for (const SliderId rider : riders) {
            EXPECT_NEAR(length(velocity_of(world, rider)) / (0.6 * g * 2.5), 1, 0.03);
        }
    });
}

TEST(Train, KeepsItsMomentumWhenOneSliderStrikesAnother) {
    sweep(8, [](Setting& setting) {
        World world(weightless);
        const CableId wire = add_taut_wire(world, 20 * x_axis, setting.dice.between(0.05, 0.2));
        const double way = setting.dice.chance(0.5) ? 1 : -1;
        const double speed = setting.dice.between(1, 6);
        const double mass = setting.dice.between(10, 80);
        const SliderId striker = add_rider(world, {wire, 10 - way * speed / 2}, 40);
        const SliderId struck = add_rider(world, {wire, 10}, mass);
        world.set_drive(striker, {.motor_speed = way * speed, .motor_force = 1e4});
        run(world, setting, 0.2);
        world.set_drive(striker, {});
        run(world, setting, 0.8);

        const double momentum =
            40 * velocity_of(world, striker).x + mass * velocity_of(world, struck).x;
        EXPECT_NEAR(momentum / (40 * way * speed), 1, 0.05);

        // They part no faster than they met, or they would have gained energy.
        const double parting = way * (velocity_of(world, struck).x - velocity_of(world, striker).x);
        EXPECT_NEAR(parting / speed, 0.49, 0.5);
    });
}

TEST(Train, OfCurtainRingsIsGatheredAgainstTheFrictionOfAll) {
    sweep(4, [](Setting& setting) {
        World world;
        const CableId pole = world.add_cable({.points = line({}, 2 * x_axis, 0.1),
                                              .mass_per_metre = 0.2,
                                              .damping = 0.1,
                                              .bend_stiffness = 2000});
        world.add_pin({.cable = pole, .clamped = true});
        world.add_pin({.cable = pole, .along = 2, .clamped = true});
        std::vector<SliderId> rings;
        for (int ring = 0; ring < 8; ++ring) {
            rings.push_back(add_rider(world, {pole, 0.2 + 0.1 * ring, 0, {.friction = 0.3}}, 0.5));
        }
        const GripId hand = world.add_grip({.max_force = 50, .slider = rings[0]});
        std::vector<double> pulls;
        run(world, setting, 3, [&](double time) {
            // The hand must not prop the pole up, which would press its ring harder.
            world.move(hand, {0.2 + 0.4 * time, world.wheel(rings[0]).centre.y, 0});
            if (time > 2) {
                pulls.push_back(-world.force(hand).x);
            }
        });
        EXPECT_NEAR(world.along(rings[0]), 1.4, 0.03);
        EXPECT_NEAR(world.along(rings[7]) - world.along(rings[0]), 0.06, 0.02);
        std::sort(pulls.begin(), pulls.end());
        EXPECT_NEAR(pulls[pulls.size() / 2] / (0.3 * 8 * 0.5 * g), 1, 0.1);
    });
}

TEST(Train, CarriesTheCordsThatHangFromIt) {
    World world;
    const CableId pole =
        world.add_cable({.points = line({}, 2 * x_axis, 0.1), .bend_stiffness = 500});
    world.add_pin({.cable = pole, .clamped = true});
    world.add_pin({.cable = pole, .along = 2, .clamped = true});
    std::vector<SliderId> rings;
    CableId cord;
    for (const double along : {0.2, 0.4, 0.6, 0.8, 1.0}) {
        rings.push_back(world.add_slider({pole, along, 0, {.friction = 0.3}}));
        cord = world.add_cable(
            {.points = line({along, 0, 0}, {along, -1, 0}, 0.1), .radius = 0.003, .damping = 2});
        world.add_joint({.cable = cord, .other_slider = rings.back()});
    }
    const GripId hand = world.add_grip({.max_force = 20, .slider = rings[0]});
    play(world, 3, [&](double time) { world.move(hand, (0.2 + 0.4 * time) * x_axis); });
    EXPECT_NEAR(world.along(rings[0]), 1.4, 0.02);
    EXPECT_TRUE(close(last_point(world, cord), {1.4, -1, 0}, 0.15));
}

TEST(Train, SwingsFreelyThroughACurvedRail) {
    sweep(6, [](Setting& setting) {
        World world;
        const CableId rail =
            world.add_cable({.points = resample(arc({}, -x_axis, -y_axis, pi), 0.08),
                             .radius = 0.005,
                             .damping = 0,
                             .bend_stiffness = 2000,
                             .keeps_shape = true});
        const double whole = world.length(rail);
        world.add_pin({.cable = rail, .clamped = true});
        world.add_pin({.cable = rail, .along = whole, .clamped = true});
        add_rider(world, {rail, whole / 4 - 0.015}, 2);
        const SliderId leader = add_rider(world, {rail, whole / 4 + 0.015}, 2);
        double farthest = 0;
        run(world, setting, 1.3,
            [&](double /*time*/) { farthest = std::max(farthest, world.along(leader)); });
        EXPECT_NEAR(farthest, 3 * whole / 4, 0.06);
    });
}

} // namespace
} // namespace bight::trials
