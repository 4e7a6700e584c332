#include <gtest/gtest.h>

#include "rules/bots/hint.h"
#include "rules/bots/homing.h"
#include "rules/bots/ideas.h"
#include "rules/bots/idiot.h"
#include "rules/bots/naive.h"
#include "rules/bots/review.h"
#include "rules/bots/solver.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

bool holds(const Review& review, Claim claim) {
    return std::count(review.holds.begin(), review.holds.end(), claim) == 1;
}

TEST(Solver, WinsEachKindOfBoardUnaided) {
    for (const Level& level : {large_board().level(), named("movable-slack"), named("hoarding"),
                               named("drape"), named("key-move")}) {
        const Board start(level);
        const auto moves = solve(start, {.knows_level = false});
        ASSERT_TRUE(moves) << write_level(level);
        EXPECT_TRUE(wins(start, *moves));
    }
}

TEST(Solver, WinsALevelWhoseSolutionWasRecordedUnderOtherPhysics) {
    const Board start(read_level(sample("dinosaur-1.json")));
    const auto moves = solve(start, {.budget = HintOptions().budget});
    ASSERT_TRUE(moves);
    EXPECT_TRUE(wins(start, *moves));
}

TEST(Solver, GivesUpOnWhatCannotBeWon) {
    EXPECT_FALSE(solve(Board(named("trail")), {.budget = 2000}));
}

TEST(Hint, FollowingHintsWinsAfterARampage) {
    for (const int seed : {1, 2}) {
        Game game(run_amok(large_board(), seed, 6).board);
        Hint hint;
        for (int move = 0; move < 20 && !game.board().won(); ++move) {
            hint = find_hint(game, {.last_line = hint.line});
            ASSERT_EQ(hint.kind, Hint::Kind::move) << seed;
            game.perform(hint.next);
            while (!game.at_rest()) {
                game.step();
            }
        }
        EXPECT_TRUE(game.board().won()) << seed;
    }
}

TEST(Hint, IsNeverAMoveOfNothing) {
    Level level = large_board().level();
    const Move first = level.solution[0];
    level.solution.insert(level.solution.begin(),
                          pin_to(first.hold.node, {large_board().place(first.hold)}));
    EXPECT_EQ(find_hint(Game(level)).next.at(0).path, first.path);
}

TEST(Hint, SaysTrulyHowManyCrossingsItClears) {
    Game game(large_board());
    for (Hint hint; !game.board().won();) {
        const int before = game.board().count();
        hint = find_hint(game, {.last_line = hint.line});
        ASSERT_EQ(hint.kind, Hint::Kind::move);
        for (game.perform(hint.next); !game.at_rest();) {
            game.step();
        }
        EXPECT_EQ(hint.cleared, std::max(before - game.board().count(), 0));
        EXPECT_EQ(hint.purpose == Hint::Purpose::clear, hint.cleared > 0);
    }
}

TEST(Hint, GivesBothHalvesOfAMoveForTwoFingers) {
    Level level = large_board().level();
    level.solution[0].keep = true;
    level.solution[1].wait = 90;
    Game game(level);
    const Hint hint = find_hint(game);
    ASSERT_EQ(hint.next.size(), 2U);

    bool both_down = false;
    for (game.perform(hint.next); !game.at_rest(); game.step()) {
        both_down = both_down || (game.board().held(0) && game.board().held(1));
    }
    EXPECT_TRUE(both_down);
    const Hint second = find_hint(game, {.last_line = hint.line});
    ASSERT_EQ(second.next.size(), 1U);
    EXPECT_EQ(second.next[0].path, level.solution[2].path);
}

TEST(Hint, OffersUndoToTheLastBoardThatItCanSolve) {
    const std::vector<Move>& solution = large_board().level().solution;
    Game game(large_board());
    for (const Move& move : {solution[0], pin_to(0, {{95, 150}}), pin_to(1, {{5, 150}})}) {
        game.perform({move});
        while (!game.at_rest()) {
            game.step();
        }
    }

    // With next to no budget it can only follow the recorded solution.
    const Hint hint = find_hint(game, {.budget = 4});
    EXPECT_EQ(hint.kind, Hint::Kind::undo);
    EXPECT_EQ(hint.undos, 2);
    game.undo();
    game.undo();
    EXPECT_EQ(find_hint(game, {.budget = 4}).line.at(0).path, solution[1].path);
}

TEST(Homing, UnwindsAPinFromAPeg) {
    const Board start(named("winding"));
    for (const double turns : {1.1, -1.1, 1.6}) {
        Board board = after(start, {circle_peg(start, 1, 2, turns), pin_to(1, {{80, 100}})});
        ASSERT_GT(way_left(board, start.pose()), 0) << turns;
        for (const int pin : {1, 0, 1}) {
            const auto ways = ways_to(board.level(), board.spans(), board.pose(), start.pose());
            board = after(board, {carry_along(pin, ways[pin])});
        }
        EXPECT_FALSE(board.lock()) << turns;
        EXPECT_LT(nearest_on(board.curves()[0], {50, 55.4}).distance, 1) << turns;
        EXPECT_LT(distance(board.nodes()[1], start.nodes()[1]), 2) << turns;
    }
}

TEST(Homing, PullsSlackThroughRingsToTheLengthsAskedFor) {
    Board board(named("hoarding"));
    board.never_win();
    Random random(1);
    for (const auto& lengths :
         {std::vector{47.0, 47.0, 48.0}, {30.0, 32.0, 80.0}, {70.0, 40.0, 32.0}}) {
        for (int pull = 0; pull < 12; ++pull) {
            if (const auto move = slack_move(board, {.lengths = lengths}, random)) {
                board = after(board, {*move});
            }
        }
        for (int span = 0; span < 3; ++span) {
            EXPECT_NEAR(board.length(span), lengths[span], 3) << span;
        }
    }
}

TEST(Hint, OffersToRestartWhenThereIsNoWayOn) {
    double done = 0;
    const auto on_progress = [&](std::string_view, double share) {
        EXPECT_GE(share, done);
        done = share;
    };
    const Hint hint = find_hint(Game(named("trail")), {.budget = 3000, .on_progress = on_progress});
    EXPECT_EQ(hint.kind, Hint::Kind::restart);
    EXPECT_GT(done, 0);
}

TEST(Idiot, NoticesARopeThatPassesOverAPoint) {
    const Polyline above{{0, 0}, {5, -3}, {10, 0}};
    const Polyline below{{0, 0}, {5, 3}, {10, 0}};
    EXPECT_TRUE(swept_over(above, below, {5, 0}));
    EXPECT_TRUE(swept_over(below, above, {4, 1}));
    EXPECT_FALSE(swept_over(above, below, {1, 2}));
    EXPECT_FALSE(swept_over(above, above, {5, 0}));
}

TEST(Idiot, LeavesEveryKindOfBoardWholeAndSolvable) {
    for (const Level& level : {large_board().level(), named("movable-slack"), named("hoarding"),
                               named("drape"), named("key-move")}) {
        const Rampage rampage = run_amok(Board(level), 3, 10);
        EXPECT_EQ(rampage.fault, "");
        EXPECT_NE(outcome_of(rampage.board), Outcome::stuck) << write_level(level);
    }
}

TEST(Review, ProvesTrueClaimsAndRefusesFalseOnes) {
    const Review slack = review(named("movable-slack"), {.all_claims = true});
    EXPECT_TRUE(holds(slack, Claim::needs_slack));
    EXPECT_TRUE(holds(slack, Claim::greedy_fails));
    EXPECT_FALSE(holds(slack, Claim::punishes_hoarding));
    EXPECT_TRUE(holds(review(named("hoarding"), {.all_claims = true}), Claim::punishes_hoarding));

    Level easy = named("key-move");
    easy.claims = {Claim::needs_slack, Claim::no_blind_win};
    const Review boast = review(easy);
    EXPECT_TRUE(boast.solved);
    EXPECT_EQ(boast.problems.size(), 2U);
    EXPECT_LT(boast.difficulty->score, slack.difficulty->score);
}

TEST(Review, CallsThreeOverlappingMarkersAClumpButNotTwo) {
    const auto at = [](double x) { return Crossing{.at = {x, 50}}; };
    EXPECT_TRUE(has_clump(std::vector{at(10), at(14), at(18)}));
    EXPECT_FALSE(has_clump(std::vector{at(10), at(14), at(20), at(24)}));
}

TEST(Review, RefusesALevelThatStartsSolved) {
    EXPECT_EQ(review(named("snag")).problems, std::vector<std::string>{"It starts solved."});
}

TEST(Steadied, MovesASolutionThatOnlyJustWinsAwayFromTheEdge) {
    const Board start(named("key-move"));
    std::vector<Move> moves{pin_to(0, {{50, 15}})};
    while (!wins(start, moves)) {
        moves[0].path[0].y += 0.2;
        ASSERT_LT(moves[0].path[0].y, 95);
    }
    EXPECT_LT(sloppy_wins(start, moves, 99, 20), 16);
    EXPECT_GE(sloppy_wins(start, steadied(start, moves, 30), 99, 20), 19);
    EXPECT_EQ(steadied(start, moves, 30, [](const auto&) { return false; })[0].path, moves[0].path);
}

TEST(Record, ReplacesASolutionThatNoLongerWinsWithOneThatSurvivesSloppyPlay) {
    Level level = large_board().level();
    level.solution.resize(1);
    const Board start(level);
    EXPECT_EQ(sloppy_wins(start, level.solution), 0);

    const auto recording = record(start);
    ASSERT_TRUE(recording);
    EXPECT_TRUE(wins(start, recording->moves));
    EXPECT_GE(sloppy_wins(start, recording->moves, 99), sloppy_trials - 2);
}

} // namespace
} // namespace tangle
