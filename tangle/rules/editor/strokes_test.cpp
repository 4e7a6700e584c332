#include "rules/editor/strokes.h"

#include <gtest/gtest.h>

#include "rules/editor/edits.h"
#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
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
        EXPECT_GE(spans.size(), 3U);
        EXPECT_LE(spans.size(), 4U);
        EXPECT_EQ(spans.front().from, spans.back().to);
        EXPECT_LT(miss(level, arc({50, 70}, radius, 1)), 1.6) << radius;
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

TEST(Strokes, ASecondRopeBetweenTwoPinsGetsAPinOfItsOwn) {
    Level level;
    add_stroke(level, Polyline{{30, 70}, {70, 70}});
    add_stroke(level, arc({50, 70}, 20, 0.5));
    EXPECT_EQ(level.nodes.size(), 3U);
    EXPECT_EQ(level.ropes[1].spans.size(), 2U);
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
