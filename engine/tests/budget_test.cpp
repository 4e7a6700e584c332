// The world's budget of work: what it bounds, and who gives way.
#include <utility>

#include "bight/thread_pool.h"
#include "rigging.h"

namespace bight::trials {
namespace {

/// Eight crossed cords, which fall on the floor and on each other.
CableId add_heap(World& world, Vec3 at, double priority = 0) {
    CableId top;
    for (int layer = 0; layer < 8; ++layer) {
        const Vec3 way = rotate(turn(y_axis, 0.9 * layer), 0.6 * x_axis) + 0.1 * y_axis;
        const Vec3 middle = at + (0.4 + 0.25 * layer) * y_axis;
        CableDef def = cord(middle - way, middle + way);
        def.priority = priority;
        top = world.add_cable(def);
    }
    return top;
}

World world_with_floor(double budget_ms) {
    World world({.budget_ms = budget_ms});
    world.add_collider({.shape = Plane{}});
    return world;
}

void add_tassels(World& world, int count) {
    for (int index = 0; index < count; ++index) {
        const Vec3 pin{10.0 + index, 2, 0};
        hang(world, cord(pin, pin + Vec3{0.1, -0.3, 0}));
    }
}

struct Tally {
    double most_work = 0;
    int lagged = 0;
};

Tally tally(World& world, int frames) {
    Tally sum;
    for (int frame = 0; frame < frames; ++frame) {
        const StepReport report = world.step(frame_seconds);
        sum.most_work = std::max(sum.most_work, report.work_ms);
        sum.lagged += report.lagged ? 1 : 0;
    }
    return sum;
}

double heaps_worst_step() {
    World world = world_with_floor(unlimited);
    add_heap(world, {});
    return tally(world, 60).most_work;
}

TEST(WorldBudget, BoundsAllIslandsTogetherAndTheyStillComeToRest) {
    for (const int heaps : {1, 2, 5}) {
        const double budget_ms = heaps * heaps_worst_step() / 3;
        World world = world_with_floor(budget_ms);
        CableId top;
        for (int heap = 0; heap < heaps; ++heap) {
            top = add_heap(world, 5 * heap * z_axis);
        }
        const Tally sum = tally(world, 150);
        EXPECT_GT(sum.lagged, 0) << heaps;
        EXPECT_LT(sum.most_work, 2 * budget_ms) << heaps;
        EXPECT_LT(first_point(world, top).y, 0.1) << heaps;
        EXPECT_GT(first_point(world, top).y, 0.005) << heaps;
    }
}

TEST(WorldBudget, BoundsOneLargeHeapWhichStillLands) {
    for (const double budget_ms : {1.0, 1.5}) {
        World world = world_with_floor(budget_ms);
        CableId top;
        for (int layer = 0; layer < 40; ++layer) {
            const Vec3 way = rotate(turn(y_axis, 0.9 * layer), x_axis);
            const Vec3 middle = 0.025 * (layer + 1) * y_axis + 0.3 * sine(layer) * z_axis;
            top = world.add_cable(cord(middle - way, middle + way));
        }
        const Tally sum = tally(world, 300);
        EXPECT_GT(sum.lagged, 20) << budget_ms;
        EXPECT_LT(sum.most_work, 2 * budget_ms) << budget_ms;
        EXPECT_LT(world.position(top, 1).y, 0.6) << budget_ms;
    }
}

TEST(WorldBudget, NeverMakesEasyWorkLag) {
    World world({.budget_ms = 1e-6});
    add_tassels(world, 20);
    EXPECT_EQ(tally(world, 60).lagged, 0);
}

TEST(WorldBudget, LetsACableKeepUpWithASolidThatPushesIt) {
    World world({.budget_ms = 1e-6});
    hang(world, cord({}, -y_axis));
    const Vec3 start{-0.25, -0.7, 0};
    const ColliderId box = world.add_collider({.shape = Box{{0.2, 0.2, 0.2}}, .pose = {start}});
    int lagged = 0;
    for (int frame = 1; frame <= 60; ++frame) {
        world.move(box, {start + 0.45 * frame * frame_seconds * x_axis});
        lagged += world.step(frame_seconds).lagged ? 1 : 0;
    }
    EXPECT_LT(lagged, 10);
}

TEST(WorldBudget, GivesWhatEasyIslandsLeaveToAHardOne) {
    World easy = world_with_floor(unlimited);
    add_tassels(easy, 300);
    World world = easy;
    world.set_budget(tally(easy, 60).most_work + 1.5 * heaps_worst_step());
    add_heap(world, {});
    EXPECT_EQ(tally(world, 60).lagged, 0);
}

TEST(WorldBudget, MakesTheLowerPriorityLagFirst) {
    for (const double side : {-1.0, 1.0}) {
        // Two cords are snatched alike, which takes many substeps.
        World world({.gravity = {}});
        std::array<CableId, 2> cords{};
        for (const int index : {0, 1}) {
            CableDef def = cord(20 * index * z_axis, 20 * index * z_axis + 2 * x_axis);
            def.damping = 0;
            def.priority = side * index;
            cords[index] = world.add_cable(def);
            pull(world, cords[index], 0.5, 400 * y_axis);
        }
        World free = world;
        const double both = free.step(frame_seconds).work_ms;
        world.set_budget(0.75 * both);
        ASSERT_TRUE(world.step(frame_seconds).lagged);

        const auto share_done = [&](CableId cable) {
            return world.position(cable, 0.5).y / free.position(cable, 0.5).y;
        };
        EXPECT_NEAR(share_done(cords[side > 0 ? 1 : 0]), 1, 0.01);
        EXPECT_LT(share_done(cords[side > 0 ? 0 : 1]), 0.96);
    }
}

TEST(WorldBudget, CountsAndBoundsTheStepsThatBreaksThrowAway) {
    const auto tear = [](double budget_ms, double break_tension) {
        World world({.budget_ms = budget_ms});
        CableDef def = cord({}, 4 * x_axis);
        def.break_tension = break_tension;
        const CableId cable = world.add_cable(def);
        for (int stretch = 0; stretch < 8; ++stretch) {
            world.add_pin({cable, 0.5 * stretch});
            pull(world, cable, 0.5 * stretch + 0.25, 500 * x_axis);
        }
        const double work = world.step(frame_seconds).work_ms;
        return std::pair(work, only(Event::Kind::broke, world.events()).size());
    };
    const double whole = tear(unlimited, unlimited).first;
    const auto [torn, breaks] = tear(unlimited, 100);
    ASSERT_GE(breaks, 4U);
    EXPECT_GT(torn, 2 * whole);
    const auto [held, fewer] = tear(torn / 4, 100);
    EXPECT_LT(held, torn / 2);
    EXPECT_GE(fewer, 1U);
}

TEST(WorldBudget, LaysATornNetOutAndSolvesItInSeparateSteps) {
    constexpr int ropes = 16;
    constexpr double mesh = 0.1;
    constexpr double side = mesh * (ropes - 1);
    World world({.budget_ms = 0.6});
    std::array<std::vector<CableId>, 2> ways;
    for (int at = 0; at < ropes; ++at) {
        CableDef along = cord({0, 0, mesh * at}, {side, 0, mesh * at});
        CableDef across = cord({mesh * at, 0, 0}, {mesh * at, 0, side});
        along.break_tension = across.break_tension = 1000;
        ways[0].push_back(span(world, along));
        ways[1].push_back(world.add_cable(across));
    }
    for (int along = 0; along < ropes; ++along) {
        for (int across = 0; across < ropes; ++across) {
            world.add_joint({ways[0][along], mesh * across, ways[1][across], mesh * along});
        }
    }
    world.add_weight({ways[0][ropes / 2], side / 2, 1000});

    const double easiest = world.step(frame_seconds).work_ms;
    std::size_t breaks = 0;
    for (int frame = 0; frame < 60; ++frame) {
        World twin;
        twin.restore(world.snapshot());
        const double work = world.step(frame_seconds).work_ms;
        ASSERT_LT(work, 1.5 * easiest) << frame;
        ASSERT_EQ(twin.step(frame_seconds).work_ms, work) << frame;
        ASSERT_EQ(twin.hash(), world.hash()) << frame;
        breaks += only(Event::Kind::broke, world.events()).size();
    }
    EXPECT_GE(breaks, 2U);
}

TEST(WorldBudget, AHeapThatIsFedInEveryStepStillMoves) {
    World world = world_with_floor(0.5);
    CableId top;
    for (int layer = 0; layer < 60; ++layer) {
        const Vec3 way = rotate(turn(y_axis, 0.9 * layer), x_axis);
        const Vec3 middle = (1 + 0.025 * layer) * y_axis;
        top = world.add_cable(cord(middle - way, middle + way));
    }
    world.step(frame_seconds);
    const double before = world.position(top, 1).y;
    for (int frame = 0; frame < 40; ++frame) {
        const Vec3 at{0.9, 1 + 0.025 * frame, 0.9};
        world.add_cable(cord(at, at + 0.05 * x_axis));
        world.step(frame_seconds);
    }
    EXPECT_LT(world.position(top, 1).y, before - 0.005);
}

TEST(WorldBudget, CountsRefinementAndSpreadsItOverSteps) {
    // Loaded cords all land on their bars in the same step.
    static constexpr int cords = 40;
    const auto most_refined_at_once = [](double budget_ms) {
        World world({.budget_ms = budget_ms});
        std::vector<CableId> cables;
        for (int index = 0; index < cords; ++index) {
            const Vec3 middle = index * z_axis;
            world.add_collider(
                {Capsule{-0.2 * z_axis, 0.2 * z_axis, 0.01}, {middle - 0.03 * y_axis}});
            cables.push_back(world.add_cable(cord(middle - 0.3 * x_axis, middle + 0.3 * x_axis)));
            world.add_weight({cables.back(), 0, 2});
            world.add_weight({cables.back(), 0.6, 2});
        }
        std::ptrdiff_t refined = 0;
        std::ptrdiff_t most = 0;
        for (int frame = 0; frame < 120 && refined < cords; ++frame) {
            world.step(frame_seconds);
            const auto now = std::count_if(cables.begin(), cables.end(), [&](CableId cable) {
                return world.centre_line(cable).size() > world.points(cable).size();
            });
            most = std::max(most, now - std::exchange(refined, now));
        }
        EXPECT_EQ(refined, cords) << budget_ms;
        return most;
    };
    EXPECT_EQ(most_refined_at_once(unlimited), cords);
    EXPECT_LT(most_refined_at_once(1), 2 * cords / 3);
}

TEST(WorldBudget, GivesTheSameBitsOnThreadsAndAfterASnapshot) {
    World world = world_with_floor(heaps_worst_step());
    for (int heap = 0; heap < 4; ++heap) {
        add_heap(world, 5 * heap * z_axis, heap % 2);
    }
    add_tassels(world, 10);
    ThreadPool pool(2);
    int lagged = 0;
    for (int frame = 0; frame < 50; ++frame) {
        World twin;
        twin.restore(world.snapshot());
        twin.set_executor(&pool);
        const StepReport report = world.step(frame_seconds);
        ASSERT_EQ(twin.step(frame_seconds).work_ms, report.work_ms) << frame;
        ASSERT_EQ(twin.hash(), world.hash()) << frame;
        lagged += report.lagged ? 1 : 0;
    }
    EXPECT_GT(lagged, 0);
}

TEST(WorldBudget, ASolidThatShovesALaggingCableDragsTheRestAlong) {
    for (const double speed : {2, 5, 12}) {
        World world({.work_budget = 1});
        const CableId cable = world.add_cable(cord({0, 1, 0}, {0, -1, 0}));
        const ColliderId club = world.add_collider({.shape = Sphere{0.2}, .pose = {-0.3 * x_axis}});

        int lagged = 0;
        for (int frame = 1; speed * frame * frame_seconds < 0.8; ++frame) {
            world.move(club, {(speed * frame * frame_seconds - 0.3) * x_axis});
            lagged += world.step(frame_seconds).lagged ? 1 : 0;
            ASSERT_LT(curve_length(world.centre_line(cable)), 1.01 * 2) << speed << ", " << frame;
        }
        EXPECT_GT(lagged, 2) << speed;
        EXPECT_GT(world.position(cable, 1).x, 0.3) << speed;
    }
}

TEST(WorldBudget, ASlabThatShovesALaggingHeapDoesNotThrowIt) {
    for (const double speed : {1.2, 1.8, 3.0}) {
        World world = world_with_floor(0.5);
        std::vector<CableId> cables;
        for (int layer = 0; layer < 12; ++layer) {
            const Vec3 way = rotate(turn(y_axis, 0.7 * layer), 0.8 * x_axis);
            const Vec3 middle = (0.012 + 0.022 * layer) * y_axis + 0.2 * sine(2 * layer) * z_axis;
            cables.push_back(world.add_cable(cord(middle - way, middle + way)));
        }
        const ColliderId slab = world.add_collider({Box{{0.5, 0.1, 0.5}}, {0.5 * y_axis}});
        play(world, 1);

        constexpr int places = 64;
        double fastest = 0; // The root mean square over the heap.
        play(world, 1.5, [&](double time) {
            world.move(slab, {std::max(0.5 - speed * time, 0.1) * y_axis});
            double squares = 0;
            for (const CableId cable : cables) {
                for (int place = 0; place < places; ++place) {
                    const Vec3 velocity =
                        world.velocity(cable, world.length(cable) * place / places);
                    squares += dot(velocity, velocity);
                }
            }
            fastest =
                std::max(fastest, std::sqrt(squares / places / static_cast<double>(cables.size())));
        });
        EXPECT_LT(fastest, 2 * speed) << speed;
    }
}

} // namespace
} // namespace bight::trials
