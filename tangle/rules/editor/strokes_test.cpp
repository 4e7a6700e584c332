#include "rules/editor/strokes.h"

#include <gtest/gtest.h>

#include "rules/editor/edits.h"
#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
#include "rules/editor/ties.h"
#include "rules/error.h"

namespace tangle::editor {
namespace {

TEST(Strokes, AShakySquareIsFourPinsAndFourStraightSpans) {
    const Polyline square{{20, 30}, {80, 30}, {80, 90}, {20, 90}, {21, 33}};
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Level level;
        add_stroke(level, shaky(square, seed));
        ASSERT_EQ(level.nodes.size(), 4U) << seed;
        ASSERT_EQ(level.ropes[0].spans.size(), 4U) << seed;
        for (const Span& span : level.ropes[0].spans) {
            EXPECT_TRUE(span.through.empty()) << seed;
        }
        for (const Point corner : square) {
            EXPECT_GE(node_near(level, corner, 4), 0) << seed;
        }
    }
}

TEST(Strokes, ACircleClosesAndKeepsItsShape) {
    for (const double radius : {9.0, 20.0, 44.0}) {
        Level level;
        add_stroke(level, shaky(arc({50, 70}, radius, 1)));
        const std::vector<Span>& spans = level.ropes[0].spans;
        EXPECT_GE(spans.size(), 2U);
        EXPECT_LE(spans.size(), 4U);
        EXPECT_EQ(spans.front().from, spans.back().to);
        EXPECT_LT(miss(level, arc({50, 70}, radius, 1)), 0.6) << radius;
        EXPECT_NO_THROW(validate(level));
    }
}

TEST(Strokes, EndsSnapToNodesAndOntoRopes) {
    Level level = square_level();
    add_stroke(level, Polyline{{23, 32}, {50, 88}});
    EXPECT_EQ(level.nodes.size(), 5U);
    EXPECT_EQ(level.ropes[0].spans.size(), 5U);
    EXPECT_EQ(level.ropes[1].spans[0].from, node_near(level, {20, 30}, 1));
    EXPECT_EQ(level.ropes[1].spans[0].to, node_near(level, {50, 90}, 1));
}

TEST(Strokes, ARopeRunsThroughARingThatItPasses) {
    Level level;
    place_node(level, NodeKind::ring, {50, 42}, 4);
    add_stroke(level, Polyline{{15, 40}, {85, 40}});
    ASSERT_EQ(draw_spans(level).size(), 2U);
    EXPECT_TRUE(draw_spans(level)[0].runs_on);
}

TEST(Strokes, ASecondRopeBetweenTwoPinsHangsClearOfTheFirst) {
    Level level;
    add_stroke(level, Polyline{{30, 70}, {70, 70}});
    add_stroke(level, arc({50, 70}, 20, 0.5));
    add_stroke(level, arc({50, 70}, 20, -0.5));
    EXPECT_EQ(level.nodes.size(), 2U);
    EXPECT_GT(std::abs(draw_spans(level).at(1).length - draw_spans(level).at(2).length), 6);
}

TEST(Strokes, NotEveryCornerIsAPin) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Level house = drawn_by_hand(house_lines(), 10 * seed);
        EXPECT_LE(house.nodes.size(), 11U) << seed;
        EXPECT_EQ(obstacle_words(house), "") << seed;
        for (const Polyline& line : house_lines()) {
            EXPECT_LT(miss(house, resampled(line, 40)), 2.5) << seed;
        }
    }
}

TEST(Strokes, ThatCrossAreTiedThere) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Level window = drawn_by_hand(window_lines(), 10 * seed);
        EXPECT_EQ(spans_at(window, node_near(window, {50, 75}, 1.5)).size(), 4U) << seed;
        EXPECT_LE(window.nodes.size(), 9U) << seed;

        const Level car = drawn_by_hand(car_lines(), 10 * seed);
        for (const double x : {18, 40, 60, 82}) {
            EXPECT_EQ(spans_at(car, node_near(car, {x, 105}, 1.5)).size(), 4U) << seed << " " << x;
        }
        for (const Level& level : {window, car}) {
            EXPECT_TRUE(untied_places(level).empty()) << seed;
            EXPECT_EQ(obstacle_words(level), "") << seed;
        }
    }
}

TEST(Strokes, ThatCrossThemselvesAreTiedThere) {
    const Level star =
        drawn_by_hand({{{50, 20}, {75, 100}, {8, 50}, {92, 50}, {25, 100}, {50, 20}}});
    int junctions = 0;
    for (int node = 0; node < static_cast<int>(star.nodes.size()); ++node) {
        junctions += spans_at(star, node).size() == 4 ? 1 : 0;
    }
    EXPECT_EQ(junctions, 5);
    EXPECT_TRUE(untied_places(star).empty());
}

TEST(Strokes, TyingToACircleLeavesItRound) {
    for (const double radius : {10.0, 16.0, 30.0}) {
        for (double turns = 0; turns < 1; turns += 0.07) {
            const Point rim = arc({50, 70}, radius, turns).back();
            Level level;
            add_stroke(level, arc({50, 70}, radius, 1));
            add_stroke(level, Polyline{rim, outside(rim, {50, 70}, radius + 14)});
            add_stroke(level, Polyline{{10, 73}, {90, 73}});
            EXPECT_LT(miss(level, arc({50, 70}, radius, 1)), 0.6) << radius << " " << turns;
            EXPECT_TRUE(untied_places(level).empty()) << radius << " " << turns;
        }
    }
}

TEST(Strokes, AStretchAlongAnotherRopeIsLeftOut) {
    Level level = square_level();
    add_stroke(level, shaky(Polyline{{21, 31}, {50, 8}, {79, 29}, {21, 31}}));
    EXPECT_EQ(draw_spans(level).size(), 5U);
    EXPECT_EQ(level.nodes.size(), 4U);
    EXPECT_THROW(add_stroke(level, Polyline{{30, 91}, {70, 89}}), Error);
}

TEST(Strokes, AnyScribbleIsTiedWhereverItCrosses) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const auto anywhere = [&] { return random.in_box({15, 20}, {85, 130}); };
        const Level level = drawn_by_hand({{anywhere(), anywhere(), anywhere(), anywhere()},
                                           arc(random.near({50, 75}, 20), random.between(8, 22), 1),
                                           {{10, anywhere().y}, {90, anywhere().y}}});
        EXPECT_TRUE(untied_places(level).empty()) << seed;
        EXPECT_EQ(obstacle_words(level), "") << seed;
    }
}

TEST(Strokes, SnapToTheGridAndAreMirrored) {
    Level level;
    add_stroke(level, shaky(Polyline{{48.5, 31}, {21, 59}, {51, 101}}),
               {.snap = true, .mirror = true});
    EXPECT_LT(miss(level, {{50, 30}, {20, 60}, {50, 100}, {80, 60}, {65, 45}}), 0.01);
    EXPECT_EQ(spans_at(level, node_near(level, {50, 30}, 0.01)).size(), 2U);
    EXPECT_EQ(level.ropes.at(0).colour, level.ropes.at(1).colour);
}

TEST(Strokes, KeepSmallerFeaturesWhenZoomedIn) {
    const Polyline teeth{{30, 50}, {33, 48}, {36, 50}, {39, 48}, {42, 50}, {45, 48}, {48, 50}};
    Level level;
    add_stroke(level, teeth, {.zoom = 4});
    EXPECT_LT(miss(level, teeth), 0.3);
}

TEST(Strokes, StayOnTheBoard) {
    Level level;
    add_stroke(level, Polyline{{-50, 20}, {NAN, 0}, {400, 20}});
    EXPECT_EQ(level.nodes[0].at, (Point{5, 20}));
    EXPECT_EQ(level.nodes[1].at, (Point{95, 20}));
}

TEST(Strokes, RefuseADotAndAnEndOnAPeg) {
    Level level;
    EXPECT_THROW(add_stroke(level, Polyline{{50, 50}, {52, 51}}), Error);
    EXPECT_THROW(add_stroke(level, Polyline{}), Error);
    place_node(level, NodeKind::peg, {50, 50}, 4);
    EXPECT_THROW(add_stroke(level, Polyline{{10, 50}, {49, 50}}), Error);
}

} // namespace
} // namespace tangle::editor
