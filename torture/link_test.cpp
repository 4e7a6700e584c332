#include <gtest/gtest.h>

#include "bight/bight.h"
#include "torture/writhe.h"
#include "trials/dice.h"
#include "trials/geometry.h"

namespace bight::torture {
namespace {

using namespace trials;

// Two huge hands thrash a ring that is starved of work, and fold it right over again and again.
TEST(Link, OfAShapedRingIsKeptThroughFolds) {
    for (int seed = 1; seed <= 16; ++seed) {
        Dice dice(seed);
        World world({.gravity = {}, .work_budget = 10 + dice.below(30)});
        CableDef def{.points = circle({}, 0.2 * x_axis, 0.2 * z_axis, 24 + dice.below(30))};
        def.radius = dice.scale_between(0.003, 0.01);
        def.bend_stiffness = dice.scale_between(1e-4, 0.1);
        def.twist_stiffness = def.bend_stiffness;
        def.closed = true;
        def.keeps_shape = true;
        const CableId ring = world.add_cable(def);
        const double metres = world.length(ring);
        if (seed % 3 != 0) {
            world.add_pin({.cable = ring, .along = dice.between(0, metres), .clamped = true});
        }
        std::array<GripId, 2> hands;
        for (GripId& hand : hands) {
            hand = world.add_grip({.cable = ring,
                                   .along = dice.between(0.1, 0.9) * metres,
                                   .max_force = dice.scale_between(1e4, 1e5)});
        }

        for (int step = 0; step < 40; ++step) {
            for (const GripId hand : hands) {
                world.move(hand, {dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)});
            }
            world.step(1.0 / 60);
            const double link = world.twist(ring) / (2 * pi) + writhe(world.centre_line(ring));
            ASSERT_NEAR(link, 0, 0.1) << "seed " << seed << ", step " << step;
        }
    }
}

} // namespace
} // namespace bight::torture
