#include <gtest/gtest.h>

#include "bight/curves.h"
#include "torture/gear.h"
#include "torture/writhe.h"
#include "trials/topology.h"

namespace bight::torture {
namespace {

using namespace trials;

TEST(Writhe, IsTheSignedCrossingsOfACurveThatIsNearlyFlat) {
    EXPECT_NEAR(writhe(circle({}, x_axis, y_axis, 20)), 0, 1e-9);
    for (const double hand : {1, -1}) {
        Curve trefoil = resample(torus_knot(2, 3), 0.2, true);
        for (Vec3& point : trefoil) {
            point.z *= hand * 1e-3;
        }
        EXPECT_NEAR(std::abs(writhe(trefoil)), 3, 0.02);
        EXPECT_EQ(writhe(trefoil) > 0, hand < 0);
    }
}

TEST(Rigging, ComesOnlyFromTheFirstRiggedSeedOnAndThenOfEveryKind) {
    for (const char* thing : {"with twist", "keeps its shape", "yields", "a clamp", "a slider",
                              "a pulley", "wind of", "water"}) {
        const auto scenes_with_it = [&](std::uint64_t first) {
            int count = 0;
            for (std::uint64_t seed = first; seed < first + 20; ++seed) {
                count += describe(seed).find(thing) != std::string::npos ? 1 : 0;
            }
            return count;
        };
        EXPECT_EQ(scenes_with_it(first_rigged_seed - 20), 0) << thing;
        EXPECT_GT(scenes_with_it(first_rigged_seed), 0) << thing;
    }
}

TEST(Rigging, SeesARingWhoseLinkHasChanged) {
    for (std::uint64_t seed = first_rigged_seed; seed < first_rigged_seed + 20; ++seed) {
        Rack rack = make_rack(seed);
        const CableDef& def = rack.victims[0].def;
        if (!def.closed || def.planar || def.twist_stiffness == 0 || def.yield_radius > 0) {
            continue;
        }
        EXPECT_FALSE(rack.rigging.inspect(rack));

        CableDef slipped = def;
        slipped.twist += 2 * pi;
        rack.victims[0].id = rack.world.add_cable(slipped);
        rack.time += 1;
        EXPECT_NE(rack.rigging.inspect(rack).value_or(Fault{}).cause.find("writhe"),
                  std::string::npos);
        return;
    }
    FAIL() << "no scene has such a ring";
}

TEST(Rigging, FindsNoFaultInAShortRun) {
    // 46: a weight on a pulley lies just on a point.
    // 0: loaded sliders are in a tangle.
    // 59, 329: a slider is starved of work, and slack cable runs into it.
    // 204: a ball with a cargo swings among sliders.
    // 207: a segment of a twisted ring is turned right over.
    for (const std::uint64_t seed : {0, 6, 8, 12, 13, 14, 16, 46, 59, 204, 207, 329}) {
        EXPECT_EQ(torture(first_rigged_seed + seed).fault.value_or(Fault{}).cause, "") << seed;
    }
}

TEST(Rigging, KeepsTheLinkOfRingsThatAreStarvedOfWork) {
    // 13: a solid shoves a twisted ring while time stands still for it.
    // 17: a ring with a rest shape is folded right over at a point.
    for (const std::uint64_t seed : {13, 17}) {
        Rack rack = make_rack(first_rigged_seed + seed);
        while (rack.time < 0.7) {
            step(rack, attack(rack));
            ASSERT_EQ(rack.rigging.inspect(rack).value_or(Fault{}).cause, "") << seed;
        }
    }
}

} // namespace
} // namespace bight::torture
