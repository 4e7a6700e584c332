#include <set>

#include <gtest/gtest.h>

#include "bight/curves.h"
#include "torture/aftermath.h"
#include "torture/gear.h"
#include "torture/inspector.h"
#include "torture/sweep.h"

namespace bight::torture {
namespace {

using namespace trials;

std::vector<Meeting> drop_across(Vec3 offset) {
    const Curve still{-x_axis, x_axis};
    const Curve above{offset + Vec3{0, 1, -1}, offset + Vec3{0.1, 1, 1}};
    const Curve below{offset + Vec3{0, -1, -1}, offset + Vec3{-0.2, -2, 1}};
    return find_meetings(std::array{Sweep{still, still}, Sweep{above, below}, Sweep{below, above}});
}

TEST(Sweep, FindsASegmentThatPassesThroughAnotherAndWhichWay) {
    int net = 0;
    int count = 0;
    for (const Meeting& meeting : drop_across({})) {
        net += meeting.first == 0 ? meeting.sign : 0;
        count += meeting.first == 0 ? 1 : 0;
    }
    EXPECT_EQ(count, 2);
    EXPECT_EQ(net, 0);

    for (const Meeting& meeting : drop_across(1.1 * x_axis)) {
        EXPECT_NE(meeting.first, 0U);
    }
}

TEST(Rack, StartsWithTwoHundredPointsClearOfEverything) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const Rack rack = make_rack(seed);
        std::size_t points = 0;
        for (const Victim& victim : rack.victims) {
            const CableDef& def = victim.def;
            points += def.points.size();
            for (const Victim& other : std::span(rack.victims.data(), &victim)) {
                ASSERT_GT(curve_distance(def.points, other.def.points),
                          def.radius + other.def.radius)
                    << seed;
            }
            for (const Obstacle& obstacle : rack.obstacles) {
                for (const ColliderDef& part : obstacle.parts) {
                    const double gap =
                        clearance(part.shape, pose_of(obstacle.home, part), def.points, def.closed);
                    ASSERT_GT(obstacle.kind == Obstacle::Kind::cage ? std::abs(gap) : gap,
                              0.99 * def.radius)
                        << seed;
                }
            }
        }
        ASSERT_GE(points, 200U) << seed;
    }
}

TEST(Inspector, SeesACableThatWasMovedByAnythingButTheAttack) {
    Rack rack = make_rack(0);
    Inspector inspector(rack);
    EXPECT_FALSE(inspector.inspect(0.01, {}));
    EXPECT_EQ(inspector.inspect(0.01, {.iterations = 100000}).value_or(Fault{}).kind,
              Fault::Kind::hang);

    rack.world.teleport(rack.victims[0].id, {50 * y_axis});
    EXPECT_EQ(inspector.inspect(0.001, {}).value_or(Fault{}).kind, Fault::Kind::explosion);
}

TEST(Inspector, TakesALaggedStepOfOneSubstepForTwoMoves) {
    for (const bool lagged : {false, true}) {
        Rack rack{.dice = Dice(0)};
        for (const Curve& points : {line(-0.05 * x_axis, 0.05 * x_axis, 0.04),
                                    line({0, 0.03, -0.05}, {0, 0.03, 0.05}, 0.04)}) {
            rack.victims.push_back({.def = {.points = points},
                                    .ends = Victim::Ends::loose,
                                    .id = rack.world.add_cable({.points = points}),
                                    .origin = rack.victims.size()});
        }
        Inspector inspector(rack);
        rack.world.teleport(rack.victims[1].id, {-0.06 * y_axis});
        EXPECT_EQ(inspector.inspect(1, {.lagged = lagged, .substeps = 1}).has_value(), !lagged);
        EXPECT_EQ(inspector.doubtful_steps(), lagged ? 1 : 0);
    }
}

TEST(Aftermath, SeesEnergyFromNowhereAndALagThatGoesOn) {
    Rack rack = make_rack(0);
    Aftermath aftermath(rack);
    EXPECT_FALSE(aftermath.inspect({.lagged = true}));
    rack.time += 0.6;
    EXPECT_FALSE(aftermath.inspect(step(rack, 0.01)));
    EXPECT_EQ(aftermath.inspect({.lagged = true}).value_or(Fault{}).kind, Fault::Kind::lasting_lag);

    rack.world.apply_impulse(rack.victims[0].id, 0.1, 3 * y_axis);
    EXPECT_FALSE(aftermath.inspect(step(rack, 0.01))); // It judges a step late.
    EXPECT_EQ(aftermath.inspect(step(rack, 0.01)).value_or(Fault{}).kind,
              Fault::Kind::gained_energy);
}

TEST(Rack, HasGearOnlyFromTheFirstGearedSeedOnAndThenEveryKind) {
    for (const char* gear : {"joined to", "eyelet", "ball of", "breaks at", "board"}) {
        const auto scenes_with_it = [&](std::uint64_t first) {
            int count = 0;
            for (std::uint64_t seed = first; seed < first + 30; ++seed) {
                count += describe(seed).find(gear) != std::string::npos ? 1 : 0;
            }
            return count;
        };
        EXPECT_EQ(scenes_with_it(first_geared_seed - 30), 0) << gear;
        EXPECT_GT(scenes_with_it(first_geared_seed), 0) << gear;
    }
}

TEST(Rack, IsBrutalAtTheDefaultBudgetWhenAskedWhateverItsSeed) {
    for (const std::uint64_t seed : {2, 3}) {
        const Rack rack = make_rack(seed, true);
        EXPECT_EQ(rack.ordeal, Ordeal::brutal);
        EXPECT_EQ(rack.work_budget, WorldDef{}.work_budget);
    }
}

TEST(Torture, FindsNoFaultAndLittleLagInAShortRun) {
    Tally tally;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Outcome outcome = torture(seed);
        EXPECT_FALSE(outcome.fault)
            << "seed " << seed << ": " << outcome.fault.value_or(Fault{}).cause;
        tally.add(outcome);
    }
    EXPECT_LT(tally.gentle_lag(), 0.01) << tally.table();
}

TEST(Torture, FindsNoFaultInTheScenesThatHaveShownOne) {
    // 25: the broad phase's margins, when a few points are much faster than the rest.
    // 35 and 49: a fast solid that drew out a lagging cable.
    // 184: a doubled ring that twists within a step, which is no fault.
    // 279: a winch's slivers crumple into a knot smaller than the cable is thick, nor is that.
    // 2029: two loops whose paths below the floor all but touch.
    // 2701: a straight path that passes under a pinned end, where the true one did not.
    // 1020010: a hitch, with a ball that is 29 times heavier than the engine is told.
    // 1020011: a tethered ball on cables that lag in every step.
    // 1020052: a step that is taken again after a break, with the contacts of its first try.
    // 1100780, 1731352: forces that conjugate gradients left unsolved, and that drove the cables.
    // 1400049: a fast solid that drew out one segment of a lagging cable.
    // 1950889: torn pins that pull their cables back, which is no energy from nothing.
    // 1581237, 1581343: the mending of what lag had torn, which sped a ball up.
    // 1610922: a ball that strikes an eyelet, and in the next step seems to have lost its cargo.
    // 1641375, 1700537: an eyelet's point that lag left darting, with a long leg.
    // 1661089: a torn tether that hauls a weightless ball back.
    // 1700315, 1750597: a crumb, and an eyelet's spent leg, that forced substeps drew out.
    for (const std::uint64_t seed :
         {25,      35,      49,      184,     279,     2029,    2701,    1020010,
          1020011, 1020052, 1100780, 1400049, 1950889, 1581237, 1581343, 1610922,
          1641375, 1661089, 1700315, 1700537, 1731352, 1750597}) {
        EXPECT_EQ(torture(seed).fault.value_or(Fault{}).cause, "") << "seed " << seed;
    }

    // 1591393: a winch's slivers, merged one after another, swept its cable through another.
    // 1591405: a merge cut a corner into a strand, which fired it off.
    for (const std::uint64_t seed : {1591393, 1591405}) {
        EXPECT_EQ(torture(seed, {.brutal = true}).fault.value_or(Fault{}).cause, "")
            << "seed " << seed;
    }
}

TEST(Torture, KeepsAWinchedCableThatIsCrushedToTheFloorAboveTheGuardsBedrock) {
    Rack rack = make_rack(3055);
    double lowest = unlimited;
    while (rack.time < 2) {
        rack.world.step(attack(rack));
        for (const Victim& victim : rack.victims) {
            for (const Vec3 point : rack.world.points(victim.id)) {
                lowest = std::min(lowest, point.y / victim.def.radius);
            }
        }
    }
    EXPECT_GT(lowest, 0.24);
    EXPECT_LT(lowest, 0.7) << "it is no longer pinched, and so shows nothing";
}

TEST(Torture, CountsALoopThatSlipsPastATornPinApartFromFaults) {
    // Two arches that are twisted round each other. One is lifted off the floor, and out of the
    // other.
    Rack rack = make_rack(367);
    Inspector inspector(rack);
    rack.world.teleport(rack.victims[0].id, {{0, 3, 5}});
    const std::optional<Fault> fault = inspector.inspect(1000, {.substeps = 2});
    EXPECT_TRUE(inspector.saw_slip());
    EXPECT_EQ(fault.value_or(Fault{}).cause.find("linking number"), std::string::npos);
    EXPECT_FALSE(torture(0).slipped);
}

TEST(Torture, EveryCheckForPassingThroughFiresWithTheGuardOff) {
    std::set<std::string> silent{"linking number with cable", "linking number with the hoop",
                                 "knot determinant", "swept through"};
    for (std::uint64_t seed = 1; seed < 200 && !silent.empty(); seed += 2) {
        const std::string cause = torture(seed, {.guarded = false}).fault.value_or(Fault{}).cause;
        std::erase_if(silent, [&](const std::string& check) {
            return cause.find(check) != std::string::npos;
        });
    }
    EXPECT_EQ(silent, std::set<std::string>{});
}

} // namespace
} // namespace bight::torture
