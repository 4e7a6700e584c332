#include "rules/classic/geometry.h"

#include <cmath>
#include <random>

#include <gtest/gtest.h>

#include "rules/classic/faces.h"
#include "rules/classic/generator.h"

namespace tangle::classic {
namespace {

bool strangers_cross(const Layout& four) { return cross({0, 1}, {2, 3}, four); }

TEST(ClassicGeometry, AnyTouchOfStrangersIsACrossing) {
    EXPECT_TRUE(strangers_cross({{0, 0}, {4, 4}, {0, 4}, {4, 0}}));
    EXPECT_TRUE(strangers_cross({{0, 0}, {4, 0}, {2, 0}, {2, 5}}));
    EXPECT_TRUE(strangers_cross({{0, 0}, {4, 0}, {4, 0}, {9, 1}}));
    EXPECT_TRUE(strangers_cross({{0, 0}, {4, 0}, {3, 0}, {9, 0}}));
    EXPECT_FALSE(strangers_cross({{0, 0}, {4, 0}, {5, 0}, {9, 0}}));
    EXPECT_FALSE(strangers_cross({{0, 0}, {4, 0}, {2, 1}, {2, 5}}));
}

TEST(ClassicGeometry, NeighboursCrossOnlyByLyingAlongEachOther) {
    EXPECT_TRUE(cross({0, 1}, {2, 0}, Layout{{0, 0}, {4, 2}, {2, 1}}));
    EXPECT_FALSE(cross({0, 1}, {2, 0}, Layout{{0, 0}, {4, 2}, {-2, -1}}));
    EXPECT_FALSE(cross({0, 1}, {2, 0}, Layout{{0, 0}, {4, 2}, {2, 2}}));
    EXPECT_EQ(crossing_place({0, 1}, {2, 0}, Layout{{0, 0}, {4, 2}, {2, 1}}), (Point{2, 1}));
}

TEST(ClassicGeometry, HeapingAllPointsTogetherIsNoWin) {
    const Puzzle puzzle = generate(6, 1);
    const auto lines = static_cast<int>(puzzle.lines.size());
    EXPECT_EQ(count_crossings(puzzle.lines, Layout(6)), lines * (lines - 1) / 2);
}

TEST(ClassicGeometry, TellsTheNarrowestMissOnTheWidestTable) {
    constexpr int far = table_reach;
    const Point from{-far, -far};
    const Point to{far, far - 1};
    // The point misses the line by a third of a millionth of a grid step.
    const Point beside{far - 1, far - 2};
    EXPECT_EQ(turn(from, to, beside), -1);
    EXPECT_FALSE(strangers_cross({from, to, beside, {far, -far}}));
    EXPECT_TRUE(strangers_cross({from, to, beside, {-far, far}}));
}

/// On a grid of 4, two lines meet if and only if they do at a fraction with a denominator up to 18.
bool meet_at_a_fraction(const Layout& p) {
    for (int steps = 1; steps <= 18; ++steps) {
        for (int s = 0; s <= steps; ++s) {
            for (int t = 0; t <= steps; ++t) {
                if (p[0].x * (steps - s) + p[1].x * s == p[2].x * (steps - t) + p[3].x * t &&
                    p[0].y * (steps - s) + p[1].y * s == p[2].y * (steps - t) + p[3].y * t) {
                    return true;
                }
            }
        }
    }
    return false;
}

TEST(ClassicGeometry, AgreesWithBruteForceWhereMostCasesAreDegenerate) {
    std::mt19937 dice(1);
    for (int trial = 0; trial < 5000; ++trial) {
        Layout four(4);
        for (Point& point : four) {
            point = {static_cast<int>(dice() % 4), static_cast<int>(dice() % 4)};
        }
        ASSERT_EQ(strangers_cross(four), meet_at_a_fraction(four)) << "trial " << trial;
    }
}

TEST(ClassicGeometry, AnyNumberLandsOnTheTable) {
    EXPECT_EQ(on_table(1e300, -INFINITY), (Point{table_reach, -table_reach}));
    EXPECT_EQ(on_table(NAN, 2.6), (Point{0, 3}));
}

TEST(ClassicGeometry, TheCircleRunsClockwiseFromTheTop) {
    constexpr int r = start_radius;
    EXPECT_EQ(start_circle(4), (Layout{{0, -r}, {r, 0}, {0, r}, {-r, 0}}));
}

TEST(ClassicFaces, AreAsManyAsEulerSays) {
    for (const int points : {6, 25, 200}) {
        const Puzzle puzzle = generate(points, 7);
        EXPECT_EQ(faces(puzzle.lines, puzzle.solution).size(), puzzle.lines.size() - points + 1);
    }
}

TEST(ClassicFaces, LeaveOutTheOutside) {
    const Layout square{{0, 0}, {9, 0}, {9, 9}, {0, 4}};
    const std::vector<Line> lines{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}};
    EXPECT_EQ(faces(lines, square), (std::vector<Face>{{0, 1, 2}, {2, 3, 0}}));
}

} // namespace
} // namespace tangle::classic
