#include <gtest/gtest.h>

#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/routes.h"
#include "rules/geometry/series.h"
#include "rules/random.h"

namespace tangle {
namespace {

TEST(Series, AgreeWithTheStandardLibrary) {
    for (double x = -20; x <= 20; x += 0.37) {
        EXPECT_NEAR(exponential(x) / std::exp(x), 1, 1e-6) << x;
        EXPECT_NEAR(direction(x).x, std::cos(2 * M_PI * x), 1e-12) << x;
        EXPECT_NEAR(direction(x).y, std::sin(2 * M_PI * x), 1e-12) << x;
    }
}

TEST(Catenary, SagsAsTheClosedFormSays) {
    for (const double c : {5.0, 20.0, 100.0}) {
        Polyline curve(41);
        hang({20, 30}, {80, 30}, 2 * c * std::sinh(30 / c), curve);
        EXPECT_NEAR(curve[20].y - 30, c * (std::cosh(30 / c) - 1), 1e-2) << c;
        EXPECT_NEAR(curve[20].x, 50, 1e-3) << c;
    }
}

TEST(Catenary, KeepsItsLengthBetweenAnyTwoEnds) {
    Random random(1);
    for (int trial = 0; trial < 500; ++trial) {
        const Point a = random.in_box({}, {100, 160});
        Point b = random.in_box({}, {100, 160});
        b.x = trial % 10 == 0 ? a.x : b.x;
        const double rope = distance(a, b) * random.between(1, 2) + random.between(0, 20);
        Polyline curve(201);
        hang(a, b, rope, curve);
        EXPECT_NEAR(arc_length(curve), rope, 0.5 + 0.005 * rope) << trial;
        EXPECT_LT(distance(curve.front(), a) + distance(curve.back(), b), 1e-9) << trial;
    }
}

TEST(Polyline, ResamplesEvenlyPastRepeatedPoints) {
    const Polyline line{{0, 0}, {0, 0}, {3, 0}, {3, 0}, {3, 5}};
    EXPECT_EQ(resampled(line, 4), (Polyline{{0, 0}, {2, 0}, {3, 1}, {3, 3}, {3, 5}}));
    EXPECT_EQ(resampled(Polyline{{1, 1}, {1, 1}}, 2), Polyline(3, {1, 1}));
    EXPECT_DOUBLE_EQ(nearest_on(line, {5, 1}).share, 0.5);
}

TEST(Polyline, ResamplingCanKeepCorners) {
    Polyline even(8);
    resample_with_corners(Polyline{{0, 0}, {10, 0}, {10, 10}}, even);
    EXPECT_EQ(std::count(even.begin(), even.end(), Point{10, 0}), 1);
    EXPECT_EQ(even.back(), (Point{10, 10}));
}

TEST(Routes, ADetourThatDoublesBackIsDropped) {
    const Polyline pegs{{50, 50}};
    const Polyline there_and_back{{20, 80}, {40, 30}, {70, 40}, {55, 70},
                                  {70, 41}, {41, 30}, {25, 90}};
    EXPECT_EQ(pulled_tight(there_and_back, pegs, 10), (Polyline{{20, 80}, {25, 90}}));
}

TEST(Routes, ATightWayGoesRoundEachPegAsOftenAndKeepsItsDistance) {
    const Polyline pegs{{30, 50}, {70, 60}, {50, 110}};
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        Polyline way{{5, 5}};
        while (way.size() < 8) {
            way.push_back(random.in_box({0, 0}, {100, 160}));
        }
        way.push_back({95, 150});

        const Polyline tight = pulled_tight(way, pegs, 10);
        for (const Point peg : pegs) {
            ASSERT_EQ(turns_round(tight, peg), turns_round(way, peg)) << trial;
            ASSERT_GT(nearest_on(tight, peg).distance, 7) << trial;
        }
        EXPECT_LT(arc_length(tight), arc_length(way)) << trial;
    }
}

} // namespace
} // namespace tangle
