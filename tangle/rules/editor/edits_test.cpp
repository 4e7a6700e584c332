#include "rules/editor/edits.h"

#include <gtest/gtest.h>

#include "rules/editor/details.h"
#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
#include "rules/error.h"

namespace tangle::editor {
namespace {

constexpr double reach = 4;

TEST(Edits, APieceGoesOnANodeIntoARopeOrOnTheBoard) {
    Level level = square_level();
    place_node(level, NodeKind::anchor, {21, 31}, reach);
    place_node(level, NodeKind::bead, {50, 92}, reach);
    place_node(level, NodeKind::peg, {50, 60}, reach);

    EXPECT_EQ(level.nodes[0].kind, NodeKind::anchor);
    EXPECT_NEAR(level.nodes[4].at.y, 90, 0.5);
    EXPECT_TRUE(is_tied(level, 4));
    EXPECT_FALSE(is_tied(level, 5));
    EXPECT_NO_THROW(validate(level));

    EXPECT_THROW(place_node(level, NodeKind::peg, {20, 30}, reach), Error);
    EXPECT_THROW(place_node(level, NodeKind::pin, {56, 60}, reach), Error);
}

TEST(Edits, ACurveKeepsItsShapeAsAPinComesAndGoes) {
    const Polyline bow = arc({50, 70}, 22, 0.5);
    Level level;
    add_stroke(level, bow);

    place_node(level, NodeKind::pin, bow[20], reach);
    EXPECT_EQ(draw_spans(level).size(), 2U);
    EXPECT_LT(miss(level, bow), 1.6);

    erase_at(level, bow[20], reach);
    EXPECT_EQ(draw_spans(level).size(), 1U);
    EXPECT_EQ(level.nodes.size(), 2U);
    EXPECT_LT(miss(level, bow), 2.5);
}

TEST(Edits, ErasingASpanLeavesTwoRopesOfOneColourAndNoLoosePin) {
    Level level;
    add_stroke(level, Polyline{{20, 30}, {80, 30}, {80, 90}, {20, 90}});
    erase_at(level, {80, 60}, reach);
    ASSERT_EQ(level.ropes.size(), 2U);
    EXPECT_EQ(rope_colour(level, 0), rope_colour(level, 1));

    erase_at(level, {50, 30}, reach);
    EXPECT_EQ(level.nodes.size(), 2U);
    EXPECT_NO_THROW(validate(level));
}

TEST(Edits, AMovedNodeStaysOnTheBoardAndClearOfOthers) {
    Level level = square_level();
    move_node(level, 0, {-40, 500});
    EXPECT_EQ(level.nodes[0].at, (Point{5, 150}));
    move_node(level, 0, level.nodes[1].at);
    EXPECT_NEAR(distance(level.nodes[0].at, level.nodes[1].at), pin_spacing, 0.2);
    EXPECT_THROW(move_node(level, 4, {}), Error);
}

TEST(Edits, ASpanBendsAndStraightens) {
    Level level = square_level();
    bend_span(level, 0, {50, 30}, {50, 14});
    EXPECT_LT(miss(level, {{50, 14}}), 0.1);
    bend_span(level, 0, {50, 14}, {50, 30.5});
    EXPECT_TRUE(span_at(level, 0).through.empty());
}

TEST(Edits, SlackSetsTheLengthOfOneRopeOrAll) {
    Level level = square_level();
    add_stroke(level, Polyline{{20, 120}, {70, 120}});
    set_slack(level, 1, 2);
    EXPECT_NEAR(draw_spans(level).front().length, 60 * usual_slack, 1);
    EXPECT_NEAR(draw_spans(level).back().length, 100, 1e-9);

    set_slack(level, -1, 1.1);
    EXPECT_NEAR(draw_spans(level).back().length, 55, 1e-9);
}

TEST(Edits, PaintDyesARopeOrFillsTheShapeRoundIt) {
    Level level = square_level();
    add_stroke(level, Polyline{{20, 30}, {20, 10}, {80, 30}});
    add_stroke(level, Polyline{{20, 90}, {40, 70}});

    paint_at(level, {50, 91}, reach, "#112233");
    EXPECT_EQ(level.ropes[0].colour, "#112233");

    paint_at(level, {60, 60}, reach, "#000000");
    paint_at(level, {60, 50}, reach, "#445566");
    ASSERT_EQ(level.decor.size(), 1U);
    EXPECT_EQ(level.decor[0].region.size(), 4U);
    EXPECT_EQ(level.decor[0].fill, "#85909b");
    EXPECT_THROW(paint_at(level, {50, 140}, reach, "#445566"), Error);

    erase_at(level, {60, 60}, reach);
    EXPECT_TRUE(level.decor.empty());
}

TEST(Edits, AFillFollowsItsRopesAndGoesWithThem) {
    Level level = square_level();
    paint_at(level, {50, 60}, reach, "#445566");
    place_node(level, NodeKind::pin, {50, 30}, reach);
    EXPECT_EQ(level.decor.at(0).region.size(), 5U);
    erase_at(level, {50, 30}, reach);
    EXPECT_EQ(level.decor.at(0).region.size(), 4U);
    erase_at(level, {80, 60}, reach);
    EXPECT_TRUE(level.decor.empty());
}

TEST(Edits, ADetailIsALineAShapeOrADotAndIsErasedBeforeTheFillUnderIt) {
    Level level = square_level();
    add_detail(level, arc({50, 65}, 15, 0.5), "#112233");
    add_detail(level, arc({40, 45}, 5, 1), "#112233");
    add_detail(level, Polyline{{75, 45}, {77, 45}}, "#112233");
    paint_at(level, {30, 60}, reach, "#445566");

    ASSERT_EQ(level.decor.size(), 4U);
    EXPECT_EQ(level.decor[0].region.size(), 4U);
    EXPECT_EQ(level.decor[1].fill, "");
    EXPECT_EQ(level.decor[2].fill, "#112233");
    EXPECT_EQ(level.decor[3].circle.value_or(Circle{}).centre, (Point{76, 45}));

    for (const Point place : {Point{50, 81}, Point{40, 45}, Point{77, 45}}) {
        erase_at(level, place, reach);
    }
    ASSERT_EQ(level.decor.size(), 1U);
    EXPECT_EQ(level.decor[0].region.size(), 4U);
    EXPECT_EQ(draw_spans(level).size(), 4U);
}

} // namespace
} // namespace tangle::editor
