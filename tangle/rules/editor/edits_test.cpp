#include "rules/editor/edits.h"

#include <gtest/gtest.h>

#include "rules/editor/parts.h"
#include "rules/editor/selection.h"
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
    EXPECT_LT(miss(level, bow), 1.2);

    erase_at(level, bow[20], reach);
    EXPECT_EQ(draw_spans(level).size(), 1U);
    EXPECT_EQ(level.nodes.size(), 2U);
    EXPECT_LT(miss(level, bow), 1.2);
}

TEST(Edits, ErasingASpanLeavesTwoRopesOfOneColourAndNoLoosePin) {
    Level level;
    add_stroke(level, Polyline{{20, 30}, {80, 30}, {80, 90}, {20, 90}});
    ASSERT_EQ(level.nodes.size(), 4U);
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
    place_node(level, NodeKind::peg, {50, 60}, reach);
    move_node(level, 0, {50, 60});
    EXPECT_NEAR(distance(level.nodes[0].at, {50, 60}), pin_spacing, 0.2);
    EXPECT_THROW(move_node(level, 5, {}), Error);
}

TEST(Edits, APinDroppedOnAnotherJoinsIt) {
    Level level = square_level();
    add_stroke(level, Polyline{{50, 130}, {75, 105}});
    move_node(level, node_near(level, {75, 105}, 1), {81, 92});
    EXPECT_EQ(level.nodes.size(), 5U);
    EXPECT_EQ(spans_at(level, node_near(level, {80, 90}, 1)).size(), 3U);

    // The span between two neighbours goes, and the square is a triangle.
    move_node(level, node_near(level, {20, 30}, 1), {80, 30});
    EXPECT_EQ(draw_spans(level).size(), 4U);
    EXPECT_EQ(obstacle_words(level), "");
}

TEST(Edits, ACornerMovesLikeAPinAndStaysWhenOneMoves) {
    Level level;
    add_stroke(level, Polyline{{30, 100}, {30, 75}, {55, 75}, {55, 100}});
    ASSERT_EQ(level.nodes.size(), 2U);
    bend_span(level, 0, {30, 76}, {20, 60});
    move_node(level, 0, {10, 110});
    EXPECT_LT(miss(level, {{20, 60}, {15, 85}, {55, 75}}), 0.6);
}

TEST(Edits, ASelectionMovesScalesAndFlipsWithinTheBoard) {
    Level level;
    add_stroke(level, Polyline{{30, 60}, {30, 40}, {60, 40}});
    const Selection all = pieces_in(level, {{0, 0}, {100, 160}});
    place(level, all, {.about = {30, 40}, .shift = {40, 10}, .scale = 2, .flip = true});
    EXPECT_LT(miss(level, {{70, 90}, {70, 50}, {10, 50}}), 1);

    place(level, all, {.shift = {500, -500}, .scale = 50});
    EXPECT_NEAR(box_round(level, all).low.y, pin_min.y, 0.01);
    EXPECT_NEAR(box_round(level, all).high.x - box_round(level, all).low.x, 90, 0.01);
    EXPECT_EQ(obstacle_words(level), "");
    EXPECT_THROW(place(level, {.nodes = {7}}, {}), Error);

    erase(level, all);
    EXPECT_TRUE(level.nodes.empty());
}

TEST(Edits, ASpanBendsAndStraightens) {
    Level level = square_level();
    bend_span(level, 0, {50, 30}, {50, 14});
    EXPECT_LT(miss(level, {{50, 14}}), 0.1);
    bend_span(level, 0, {50, 14}, {50, 30.5});
    EXPECT_TRUE(span_at(level, 0).through.empty());
}

TEST(Edits, TheLevelsSlackLeavesARopesOwnAlone) {
    Level level = square_level();
    add_stroke(level, Polyline{{20, 120}, {70, 120}});
    span_at(level, 1).length = 130;
    set_rope_slack(level, 1, 2);
    set_slack(level, 1.1);
    EXPECT_NEAR(draw_spans(level)[0].length, 66, 1);
    EXPECT_NEAR(draw_spans(level)[1].length, 110, 1e-9);
    EXPECT_NEAR(draw_spans(level).back().length, 100, 1e-9);

    set_rope_slack(level, 1, std::nullopt);
    EXPECT_NEAR(draw_spans(level).back().length, 55, 1e-9);
}

} // namespace
} // namespace tangle::editor
