// Coils and shakes, as scripted play.
#include <gtest/gtest.h>

#include "rules/bots/ideas.h"
#include "rules/bots/idiot.h"
#include "rules/bots/solver.h"
#include "rules/bots/uncoiling.h"
#include "rules/game/game.h"
#include "rules/game/recording.h"
#include "rules/geometry/routes.h"
#include "rules/geometry/series.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

/// Four spans in a row. Spans 0, 1 and 2 have four coils between them, and span 3 has one.
const Board& garland() {
    static const Board board(named("garland"));
    return board;
}

/// Two slack spans that share pin 1. The first has a coil of this size.
Board pair_with_coil(int size) {
    Board board(level_of(R"("a": {"at": [15, 60]}, "b": {"at": [50, 60]}, "c": {"at": [85, 60]})",
                         R"({"path": ["a", 60, {"coil": 0.5, "size": )" + std::to_string(size) +
                             R"(}, "b", 60, "c"]})"));
    board.never_win();
    return board;
}

/// How many times a curve turns right round, clockwise.
int curls(const Polyline& curve) {
    Polyline headings;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        headings.push_back(curve[i] - curve[i - 1]);
    }
    return turns_round(headings, {});
}

/// A thumb's shake of 0.9 s, in any direction. Each stroke has its own rate and reach.
Move thumb_shake(const Board& board, const Hold& hold, Random& random) {
    const Point way = direction(random.between(0, 1));
    const double rate = random.between(3, 6);
    Move move{.hold = hold, .ticks = 54};
    double turns = 0;
    double reach = 0;
    for (int tick = 0; tick < move.ticks; ++tick) {
        const double before = turns;
        turns += rate * random.between(0.7, 1.3) / ticks_per_second;
        if (tick == 0 || static_cast<int>(2 * turns) != static_cast<int>(2 * before)) {
            reach = random.between(3, 10);
        }
        move.path.push_back(random.near(board.place(hold) + reach * direction(turns).y * way, 0.4));
    }
    return move;
}

TEST(Coils, EachIsALoopThatCountsOnceAndShortensItsSpan) {
    for (const int size : {7, 12, 16, -7, -16}) {
        const Board board = pair_with_coil(size);
        EXPECT_EQ(board.count(), 1) << size;
        EXPECT_EQ(curls(board.curves()[0]), size > 0 ? 1 : -1) << size;
        EXPECT_NEAR(board.length(0), 60, 1e-6);
        EXPECT_NEAR(arc_length(board.pose().spans[0]), 60 - std::abs(size), 0.3);
        EXPECT_LT(nearest_on(board.curves()[0], board.markers()[0].crossing.at).distance, 1);
    }
}

TEST(Coils, AShakeThrowsOffThoseOfItsSpanAndOfTheSpansTiedToIt) {
    ASSERT_EQ(garland().coils().size(), 5U);
    const Board shaken = after(garland(), {shake_out(garland(), 1)});
    ASSERT_EQ(shaken.coils().size(), 1U);
    EXPECT_EQ(shaken.coils()[0].span, 3);
    for (int span = 0; span < 3; ++span) {
        EXPECT_NEAR(arc_length(shaken.pose().spans[span]) + shaken.windings().taken(span),
                    garland().spans()[span].length, 0.3);
    }
    EXPECT_TRUE(wins(shaken, {coil_shakes(shaken).front()}));
}

TEST(Coils, EveryThumbsShakeWorks) {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const Hold hold{.span = 1, .share = random.between(0.1, 0.9)};
        const Board shaken = after(garland(), {thumb_shake(garland(), hold, random)});
        EXPECT_EQ(shaken.coils().size(), 1U) << trial;
    }
}

TEST(Coils, HoldingTremblingAndWavingSlowlyAreNoShake) {
    Random random(1);
    // The span is lifted a little, since to pull it down would pull it tight.
    const Point held = garland().place({.span = 1}) - Point{0, 5};
    Move tremble{.hold = {.span = 1}, .ticks = 90};
    Move wave{.hold = {.span = 1}, .ticks = 180};
    for (int point = 0; point < 90; ++point) {
        tremble.path.push_back(random.near(held, 1));
        wave.path.push_back(held + Point{0, 3 * direction(point / 30.0).y - 3});
    }
    for (const Move& move : {hold_still({.span = 1}), tremble, wave}) {
        Board board = garland();
        play_watched(board, {move}, [](const Board& now) { ASSERT_FALSE(now.shaken(1)); });
        EXPECT_EQ(board.coils().size(), 5U) << move.ticks;
    }
}

TEST(Coils, APullPassesOneOnSmallerUntilNothingIsLeft) {
    Random random(1);
    Board board = pair_with_coil(12);
    for (const auto& [span, size] : {std::pair{1, 10}, {0, 8}}) {
        board = after(board, {coil_pulls(board, random).front()});
        ASSERT_EQ(board.coils().size(), 1U);
        EXPECT_EQ(board.coils()[0].span, span);
        EXPECT_EQ(board.coils()[0].size, size);
        EXPECT_NEAR(arc_length(board.pose().spans[span]), 60 - size, 0.3);
    }
    EXPECT_TRUE(after(board, {coil_pulls(board, random).front()}).coils().empty());
}

TEST(Coils, APinThatIsCarriedAwayPullsOutOnlyOne) {
    const Board pulled = after(garland(), {pin_to(2, {{60, 150}})});
    EXPECT_LT(pulls_left(pulled), pulls_left(garland()));
    EXPECT_GE(pulled.coils().size(), 4U);
}

TEST(Coils, ASpanThatIsDoubledUpCoilsOnlyInALevelThatHasCoils) {
    const Move careless = pin_to(2, {{60, 60}});
    const Board start = pair_with_coil(10);
    const Board clear = after(start, {shake_out(start, 0)});
    ASSERT_TRUE(clear.coils().empty());
    const Board doubled = after(clear, {careless});
    ASSERT_EQ(doubled.coils().size(), 1U);
    EXPECT_EQ(doubled.coils()[0].span, 1);
    EXPECT_TRUE(after(doubled, {shake_out(doubled, 1)}).coils().empty());

    Board plain(without_coils(start.level()));
    plain.never_win();
    EXPECT_TRUE(after(plain, {careless}).coils().empty());
}

TEST(Coils, OneThatItsSpanHasNoSlackForIsLeftOut) {
    const Board board(level_of(R"("a": {"at": [15, 60]}, "b": {"at": [70, 60]})",
                               R"({"path": ["a", 60, {"coil": 0.5}, "b"]})"));
    EXPECT_TRUE(board.coils().empty());
}

TEST(Coils, ALoopNeverTakesInAPeg) {
    Level level = named("winding");
    level.ropes[0].spans[0].coils = {{0.35, 14}, {0.7, -14}};
    const Board start(level);
    ASSERT_FALSE(start.coils().empty());
    for (int seed = 0; seed < 6; ++seed) {
        EXPECT_EQ(run_amok(start, seed, 8).fault, "") << seed;
    }
}

TEST(Coils, TwoThatPassEachOtherKeepClearOfAPeg) {
    const Polyline line = resampled(Polyline{{10, 60}, {90, 60}}, 80);
    for (int gap = 0; gap <= 20; ++gap) {
        for (const Point peg : {Point{50, 70}, {50, 80}, {50, 85}, {60, 75}, {42, 78}}) {
            std::array loops{Loop{0.5, 13}, Loop{0.5 + gap / 80.0, 11}};
            Polyline coiled;
            coil_up(line, loops, std::array{peg}, coiled);
            EXPECT_FALSE(swept_over(line, coiled, peg)) << gap;
            EXPECT_GT(nearest_on(coiled, peg).distance, radius_of(NodeKind::peg) / 2) << gap;
        }
    }
}

TEST(Coils, AGameSavedAtAnyMomentOpensWithItsCoilsAndItsRope) {
    Random random(1);
    Game game(garland().level());
    game.perform({coil_pulls(garland(), random).front(), shake_out(garland(), 1)});
    for (int tick = 0; game.playing(); ++tick) {
        game.step();
        if (tick % 7 == 0) {
            Game opened(garland().level());
            opened.load(game.save());
            ASSERT_EQ(opened.board().coils().size(), game.board().coils().size()) << tick;
            const Board rested = after(opened.board(), {});
            for (int span = 0; span < 4; ++span) {
                EXPECT_NEAR(rested.length(span), garland().spans()[span].length, 1e-3) << tick;
            }
        }
    }
}

TEST(Coils, TheFilesOfVersion2Open) {
    EXPECT_EQ(write_level(garland().level()), sample("boards/garland.json"));
    EXPECT_EQ(Board(starting_here(garland())).coils().size(), 5U);

    Game game(garland().level());
    game.load(sample("coiled-save-2.json"));
    EXPECT_EQ(game.board().coils().size(), 1U);
    game.undo();
    EXPECT_EQ(game.board().coils().size(), 5U);
}

TEST(Coils, BadOnesAreRefusedByName) {
    for (const auto& [coils, cause] :
         {std::pair{R"({"coil": 1})", "coil"},
          {R"({"coil": 0.5, "size": 3})", "7 to 16"},
          {R"({"coil": 0.3}, {"coil": 0.5}, {"coil": 0.7})", "2 coils at most"}}) {
        try {
            level_of(R"("a": {"at": [15, 60]}, "b": {"at": [50, 60]})",
                     R"({"path": ["a", 90, )" + std::string(coils) + R"(, "b"]})");
            ADD_FAILURE() << coils;
        } catch (const std::exception& error) {
            EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
        }
    }
}

TEST(Coils, TheSolverWinsWithoutShakingButShakingPays) {
    const auto unshaken_line = solve(garland(), {.shakes = false});
    ASSERT_TRUE(unshaken_line);
    EXPECT_GE(unshaken_line->size(), 5U);
    EXPECT_TRUE(std::none_of(unshaken_line->begin(), unshaken_line->end(),
                             [](const Move& move) { return move.shake; }));
    EXPECT_LE(solve(garland()).value().size(), 2U);
}

} // namespace
} // namespace tangle
