#include "rules/classic/generator.h"

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "rules/classic/graph.h"
#include "rules/classic/planarity.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

void expect_a_fair_puzzle(int points, std::uint32_t seed) {
    SCOPED_TRACE(std::to_string(points) + " points, seed " + std::to_string(seed));
    const Puzzle puzzle = generate(points, seed);
    ASSERT_EQ(static_cast<int>(puzzle.start.size()), points);
    EXPECT_GE(count_crossings(puzzle.lines, puzzle.start), 2);
    EXPECT_EQ(count_crossings(puzzle.lines, puzzle.solution), 0);
    EXPECT_TRUE(obstruction(points, puzzle.lines).empty());

    const std::vector<int> degree = degrees(points, puzzle.lines);
    EXPECT_GE(*std::min_element(degree.begin(), degree.end()), 2);
}

TEST(ClassicGenerator, EverySizeIsPlanarAndStartsTangled) {
    for (int points = min_generated_points; points <= max_points; ++points) {
        expect_a_fair_puzzle(points, points);
    }
    for (std::uint32_t seed = 0; seed < 2000; ++seed) {
        expect_a_fair_puzzle(min_generated_points, seed);
    }
}

TEST(ClassicGenerator, TheSeedDecides) {
    EXPECT_EQ(generate(20, 5), generate(20, 5));
    EXPECT_NE(generate(20, 5).lines, generate(20, 6).lines);
}

TEST(ClassicGenerator, RefusesOtherSizes) {
    EXPECT_THROW(generate(5, 0), Error);
    EXPECT_THROW(generate(201, 0), Error);
}

TEST(ClassicGenerator, TanglesEvenTwoLinesAmongManyPoints) {
    const std::vector<Line> lines{{0, 1}, {2, 3}};
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        EXPECT_EQ(count_crossings(lines, tangled_circle(50, lines, seed).value()), 1);
    }
}

TEST(ClassicPlanarity, DrawsAnyPlanarGraphWithoutACrossing) {
    std::mt19937 dice(3);
    for (int trial = 0; trial < 1500; ++trial) {
        // Dropping lines leaves trees, cut points, separate parts and lone points.
        const int points = trial % 100 == 0 ? max_points : 6 + trial % 25;
        std::vector<Line> lines = generate(points, trial).lines;
        std::erase_if(lines, [&](Line) { return static_cast<int>(dice() % 8) < trial % 8; });
        ASSERT_EQ(count_crossings(lines, untangled_layout(points, lines)), 0) << "trial " << trial;
    }
}

TEST(ClassicPlanarity, FindsThePointsAtFault) {
    // K3,3 on the points 1 to 6, with point 7 along one line and point 0 hanging on.
    const std::vector<Line> lines{{0, 1}, {1, 4}, {1, 5}, {1, 6}, {2, 4}, {2, 5},
                                  {2, 6}, {3, 4}, {3, 5}, {3, 7}, {7, 6}};
    EXPECT_EQ(obstruction(8, lines), (std::vector<int>{1, 2, 3, 4, 5, 6}));
    EXPECT_THROW(untangled_layout(8, lines), Error);
}

} // namespace
} // namespace tangle::classic
