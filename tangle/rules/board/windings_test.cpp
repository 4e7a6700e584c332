// Rope that winds round nodes, as scripted play.
#include <gtest/gtest.h>

#include "rules/bots/ideas.h"
#include "rules/bots/uncoiling.h"
#include "rules/game/game.h"
#include "rules/geometry/series.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

/// A touch that moves nothing, and wakes the board.
const Move waking{.hold = {.span = 0, .share = 0}};

/// A span whose coil keeps it just clear of the taut one below.
Board coil_over_a_line() {
    Board board(level_of(R"("a": {"at": [25, 60]}, "b": {"at": [75, 60]},
                            "c": {"kind": "anchor", "at": [10, 77]},
                            "d": {"kind": "anchor", "at": [90, 77]})",
                         R"({"path": ["a", 72, {"coil": 0.5, "size": -14}, "b"]},
                            {"path": ["c", 80.5, "d"]})"));
    board.never_win();
    return board;
}

TEST(Windings, EveryCurlAtAPinOrAnchorWindsIn) {
    Random random(1);
    int curls = 0;
    for (int trial = 0; trial < 400; ++trial) {
        Level level = named("curl");
        const Point pin{30, 80};
        level.nodes[1].at = pin;
        level.nodes[1].kind = trial % 2 == 0 ? NodeKind::pin : NodeKind::anchor;
        for (const int end : {0, 1}) {
            const double chord = random.between(20, 60);
            level.nodes[end == 0 ? 0 : 2].at = pin + chord * direction(random.between(-0.25, 0.1));
            level.ropes[0].spans[end].length = chord + random.between(1, 25);
        }
        const Board start(level);
        if (start.count() == 1 && start.markers()[0].crossing.over_span >= 0 &&
            distance(start.markers()[0].crossing.at, pin) < feel::curl_reach - 1) {
            ++curls;
            const Board end = after(start, {waking});
            EXPECT_TRUE(end.won()) << trial;
            EXPECT_LT(distance(end.nodes()[1], start.nodes()[1]), 0.1) << trial;
            EXPECT_NEAR(end.length(0), start.length(0), 1e-6) << trial;
        }
    }
    EXPECT_GE(curls, 20);
}

TEST(Windings, ACrossingFarFromTheSharedPinStays) {
    const Board start(level_of(R"("a": {"at": [80, 30]}, "b": {"at": [15, 60]},
                                  "c": {"at": [85, 70]})",
                               R"({"path": ["a", 100, "b", 71.5, "c"]})"));
    ASSERT_EQ(start.count(), 1);
    const Board end = after(start, {waking});
    EXPECT_EQ(end.count(), 1);
    EXPECT_TRUE(end.pose().wound.empty());
}

TEST(Windings, AShakenCoilsRopeDoesNotSagUntilItsPinIsCarriedOrItIsPulled) {
    const Board start = coil_over_a_line();
    ASSERT_EQ(start.count(), 1);
    const Board shaken = after(start, {coil_shakes(start).front()});
    EXPECT_EQ(shaken.count(), 0);
    EXPECT_NEAR(shaken.windings().taken(0), 14, 1e-6);
    EXPECT_NEAR(after(shaken, {hold_still({.node = 0})}).windings().taken(0), 14, 1e-6);

    for (const Move& move : {pin_to(0, {{22, 60}}), span_to(0, {{50, 100}})}) {
        const Board unwound = after(shaken, {move});
        EXPECT_EQ(unwound.windings().taken(0), 0) << move.hold.node;
        EXPECT_NEAR(arc_length(unwound.pose().spans[0]), 72, 0.3);
        EXPECT_GT(unwound.count(), 0);
    }
}

TEST(Windings, ACoilBetweenTwoAnchorsFallsFree) {
    const Board start(named("hitch"));
    const Board shaken = after(start, {shake_out(start, 0)});
    EXPECT_TRUE(shaken.coils().empty());
    EXPECT_NEAR(shaken.hanging_length(0), start.length(0), 1e-6);
}

TEST(Windings, ASaveKeepsThemAndOnlyThenNeedsVersion2) {
    Game game(named("curl"));
    game.never_win();
    EXPECT_NE(game.save().find(R"("version":1)"), std::string::npos);
    game.perform({pin_to(1, {{27, 70}})});
    while (!game.at_rest()) {
        game.step();
    }
    ASSERT_GT(game.board().windings().taken(0), 1);
    EXPECT_NE(game.save().find(R"("version":2)"), std::string::npos);

    Game opened(named("curl"));
    opened.load(game.save());
    EXPECT_EQ(opened.board().pose().wound, game.board().pose().wound);
    ASSERT_EQ(opened.board().curves()[0].size(), game.board().curves()[0].size());
    EXPECT_LT(farthest_apart(opened.board(), game.board()), 0.5);
}

TEST(Windings, NoMoreCanBeWoundThanASpanHasAndNoneAtARing) {
    const Board board(named("movable-slack"));
    ASSERT_TRUE(board.spans()[0].runs_on);
    const auto fits = [&](Wound wound) {
        Pose pose = board.pose();
        pose.wound.resize(board.spans().size());
        pose.wound[0] = wound;
        return board.fits(pose);
    };
    EXPECT_TRUE(fits({3, 0}));
    EXPECT_FALSE(fits({0, 3}));
    EXPECT_FALSE(fits({-1, 0}));
    EXPECT_FALSE(fits({board.length(0), 0}));
}

} // namespace
} // namespace tangle
