#include "rules/editor/tangling.h"

#include <gtest/gtest.h>

#include "rules/editor/parts.h"
#include "rules/editor/sketches.h"
#include "rules/editor/verdict.h"

namespace tangle::editor {
namespace {

/// Scrambles as a maker would, taking each remedy that is offered.
Level tangled(Level level, Challenge challenge, std::uint64_t seed = 1) {
    for (int tries = 0; tries < 3; ++tries) {
        const Tangling made = tangle_up(level, challenge, seed + tries);
        if (made.level) {
            return *made.level;
        }
        const Finding trouble = made.trouble.value_or(Finding{});
        EXPECT_FALSE(trouble.places.empty() && trouble.spans.empty()) << trouble.words;
        level = edited(level, [&](Level& own) { mend(own, trouble); });
    }
    ADD_FAILURE() << "the remedies did not help";
    return level;
}

TEST(Tangling, AHouseACarAndAWindowCanBeScrambledAndWon) {
    for (const std::vector<Polyline>& lines : {house_lines(), car_lines(), window_lines()}) {
        const Level level = tangled(drawn_by_hand(lines), Challenge::middling);
        EXPECT_GT(Board(level).count(), 0);
        EXPECT_TRUE(solution_wins(level));
        EXPECT_LE(level.solution.size(), 9U);
    }
}

TEST(Tangling, AHarderLevelTakesMoreMoves) {
    const Level window = drawn_by_hand(window_lines());
    std::array<std::size_t, 3> moves{};
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        for (const Challenge challenge : {Challenge::easy, Challenge::middling, Challenge::hard}) {
            moves[static_cast<int>(challenge)] += tangled(window, challenge, seed).solution.size();
        }
    }
    EXPECT_GT(moves[0], 0U);
    EXPECT_LT(moves[0], moves[1]);
    EXPECT_LT(moves[1], moves[2]);
}

TEST(Tangling, AStarWhosePointsHangAcrossEachOtherIsMendedByItsRemedy) {
    const Level star =
        drawn_by_hand({{{50, 20}, {75, 100}, {8, 50}, {92, 50}, {25, 100}, {50, 20}}});
    EXPECT_GT(Board(tangled(star, Challenge::easy)).count(), 0);
}

TEST(Tangling, ARemixKeepsItsFixedPiecesWhereTheyStart) {
    const Level car = shipped_level("37-car");
    const Level level = tangled(car, Challenge::easy);
    for (std::size_t node = 0; node < car.nodes.size(); ++node) {
        if (is_fixed(car.nodes[node].kind)) {
            EXPECT_EQ(start_of(level.nodes[node]), start_of(car.nodes[node]));
        }
    }
}

TEST(Verdict, RopesThatCannotBePartedAreMarked) {
    Level level = drawn_by_hand({{{15, 60}, {85, 60}}, {{50, 20}, {50, 45}}});
    for (Node& node : level.nodes) {
        node.kind = NodeKind::anchor;
    }
    span_at(level, 1).length = 100;
    level.nodes[3].start = Point{55, 110};

    const Verdict verdict = examine(level);
    ASSERT_EQ(verdict.findings.size(), 1U);
    EXPECT_FALSE(verdict.findings[0].good);
    EXPECT_EQ(verdict.findings[0].spans.size(), 2U);
    EXPECT_FALSE(solution_wins(verdict.level));
}

} // namespace
} // namespace tangle::editor
