#include "rules/classic/generator.h"

#include <algorithm>
#include <array>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "rules/classic/graph.h"
#include "rules/classic/import.h"
#include "rules/classic/planarity.h"
#include "rules/classic/sending.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

void expect_a_fair_puzzle(int points, std::uint32_t seed) {
    SCOPED_TRACE(std::to_string(points) + " points, seed " + std::to_string(seed));
    const Puzzle puzzle = generate(points, seed);
    ASSERT_EQ(static_cast<int>(puzzle.start.size()), points);
    EXPECT_GE(count_crossings(puzzle.lines, puzzle.start), points < 6 ? 1 : 2);
    EXPECT_EQ(count_crossings(puzzle.lines, puzzle.solution), 0);
    EXPECT_TRUE(obstruction(points, puzzle.lines).empty());

    const std::vector<int> degree = degrees(points, puzzle.lines);
    EXPECT_GE(*std::min_element(degree.begin(), degree.end()), 2);
}

TEST(ClassicGenerator, EverySizeIsPlanarAndStartsTangled) {
    for (int points = min_points; points <= max_points; ++points) {
        expect_a_fair_puzzle(points, points);
    }
    for (std::uint32_t seed = 0; seed < 2000; ++seed) {
        for (const int points : {4, 5, 6}) {
            expect_a_fair_puzzle(points, seed);
        }
    }
}

/// Whether moving only `moves` points could clear the start. Each crossing needs one of its four.
bool could_be_won_in(int moves, std::vector<Line> lines, const Layout& start) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (!cross(lines[i], lines[j], start)) {
                continue;
            }
            const std::array ends{lines[i].a, lines[i].b, lines[j].a, lines[j].b};
            return moves > 0 && std::any_of(ends.begin(), ends.end(), [&](int point) {
                       std::vector<Line> rest = lines;
                       std::erase_if(rest, [&](Line l) { return l.a == point || l.b == point; });
                       return could_be_won_in(moves - 1, rest, start);
                   });
        }
    }
    return true;
}

// The page relies on this to tell a stored record that came from a trivial imported graph.
TEST(ClassicGenerator, APuzzleTakesAMoveForEveryFourPoints) {
    for (int points = 8; points <= 24; points += 4) {
        for (std::uint32_t seed = 0; seed < 200; ++seed) {
            const Puzzle puzzle = generate(points, seed);
            ASSERT_FALSE(could_be_won_in(points / 4 - 1, puzzle.lines, puzzle.start)) << seed;
        }
    }
    const Puzzle small = generate(6, 1);
    EXPECT_TRUE(could_be_won_in(3, small.lines, small.start));
}

TEST(ClassicGenerator, AGameIdGivesTheSameStart) {
    for (const int points : {4, 7, 30, 200}) {
        const Puzzle sent = generate(points, 1);
        const Puzzle received = import_graph(game_id_of(sent), "link").puzzle;
        const auto drawing = [](const Puzzle& puzzle) {
            std::set<std::set<std::pair<int, int>>> lines;
            for (const Line line : puzzle.lines) {
                const Point a = puzzle.start[line.a];
                const Point b = puzzle.start[line.b];
                lines.insert(std::set{std::pair(a.x, a.y), std::pair(b.x, b.y)});
            }
            return lines;
        };
        EXPECT_EQ(drawing(received), drawing(sent)) << points;
    }
}

TEST(ClassicGenerator, TheSeedDecides) {
    EXPECT_EQ(generate(20, 5), generate(20, 5));
    EXPECT_NE(generate(20, 5).lines, generate(20, 6).lines);
}

TEST(ClassicGenerator, RefusesOtherSizes) {
    EXPECT_THROW(generate(3, 0), Error);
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
