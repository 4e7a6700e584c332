#include "rules/editor/findings.h"

#include <gtest/gtest.h>

#include "rules/editor/edits.h"
#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
#include "rules/editor/ties.h"

namespace tangle::editor {
namespace {

/// Expects an obstacle that is marked near `place`, and that its remedy removes.
void expect_mended(const Level& level, const std::string& words, Point place) {
    const Finding finding = obstacle(level).value_or(Finding{});
    ASSERT_NE(finding.words.find(words), std::string::npos) << finding.words;
    EXPECT_TRUE(std::any_of(finding.places.begin(), finding.places.end(), [&](Point mark) {
        return distance(mark, place) < 2;
    })) << words;
    EXPECT_EQ(obstacle_words(edited(level, [&](Level& own) { mend(own, finding); })), "");
}

TEST(Findings, MarkThePlaceAndMendIt) {
    EXPECT_EQ(obstacle_words(Level{}), "Draw a rope first.");

    Level loose = square_level();
    place_node(loose, NodeKind::ring, {50, 120}, 4);
    expect_mended(loose, "has no rope", {50, 120});

    Level tight = square_level();
    tight.nodes[0].kind = tight.nodes[node_near(tight, {80, 30}, 1)].kind = NodeKind::anchor;
    span_at(tight, 0).length = 40;
    expect_mended(tight, "too short", {50, 30});

    Level covered = square_level();
    covered.nodes[add_node(covered, NodeKind::peg, {50, 60})].start = Point{21, 31};
    expect_mended(covered, "inside the ringed peg", {50, 60});
}

TEST(Findings, FivePinsThatAreAllJoinedAreMendedByTyingTheirCrossings) {
    Level level;
    const Polyline corners = resampled(arc({50, 70}, 40, 0.8), 4);
    for (int to = 0; to < 5; ++to) {
        add_node(level, NodeKind::pin, corners[to]);
        for (int from = 0; from < to; ++from) {
            level.ropes.push_back({.spans = {{.from = from, .to = to}}});
        }
    }
    expect_mended(level, "cross however they lay", {34.7, 70});
}

TEST(Findings, ACrossingThatAMoveMakesIsMarkedAndCanBeTied) {
    Level level = square_level();
    add_stroke(level, Polyline{{50, 140}, {50, 110}});
    EXPECT_FALSE(untied(level));
    move_node(level, node_near(level, {50, 110}, 1), {50, 60});

    const Finding finding = untied(level).value_or(Finding{});
    ASSERT_EQ(finding.places.size(), 1U);
    EXPECT_LT(distance(finding.places[0], {50, 90}), 0.6);
    mend(level, finding);
    EXPECT_FALSE(untied(level));
    EXPECT_EQ(spans_at(level, node_near(level, {50, 90}, 1)).size(), 4U);
}

TEST(Findings, AShippedLevelHasNoObstacleAndNeedsNoPin) {
    for (Level level : shipped_levels()) {
        EXPECT_EQ(obstacle_words(level), "") << level.title;
        const std::string before = write_level(level);
        add_needed_pins(level);
        EXPECT_EQ(write_level(level), before) << level.title;
    }
}

} // namespace
} // namespace tangle::editor
