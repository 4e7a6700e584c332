#include <gtest/gtest.h>

#include "rules/bots/attempt.h"
#include "rules/game/recording.h"
#include "rules/game/save.h"
#include "rules/geometry/polyline.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

void rest(Game& game) {
    while (!game.at_rest()) {
        game.step();
    }
}

void make(Game& game, const Move& move) {
    game.perform({move});
    while (game.playing()) {
        game.step();
    }
}

/// The large board after so many moves of its solution.
Game played(std::size_t moves) {
    Game game(large_board());
    const std::vector<Move>& solution = large_board().level().solution;
    for (std::size_t move = 0; move < std::min(moves, solution.size()); ++move) {
        make(game, solution[move]);
    }
    rest(game);
    return game;
}

TEST(Game, UndoAndRedoAreExact) {
    Game game = played(2);
    const std::uint64_t after_two = game.board().hash();
    game.undo();
    game.undo();
    EXPECT_EQ(game.board().hash(), large_board().hash());
    EXPECT_EQ(game.moves(), 0);
    game.redo();
    game.redo();
    EXPECT_EQ(game.board().hash(), after_two);
    EXPECT_EQ(game.moves(), 2);

    game.restart();
    EXPECT_EQ(game.board().hash(), large_board().hash());
    game.undo();
    EXPECT_EQ(game.board().hash(), after_two);
}

TEST(Game, ARestartCanBeUndoneAfterMoreMovesAndASave) {
    Game game = played(2);
    const Board before = game.board();
    game.restart();
    game.load(game.save());
    make(game, pin_to(0, {{50, 80}}));
    game.load(game.save());
    EXPECT_EQ(game.moves(), 1);

    game.undo();
    game.undo();
    EXPECT_LT(farthest_apart(game.board(), before), 0.05);
    EXPECT_EQ(game.moves(), 2);
    EXPECT_EQ(as_moves(game.history()).size(), 2U);
}

TEST(Game, UndoNeverHandsBackAWin) {
    Game game = played(99);
    ASSERT_TRUE(game.board().won());
    game.restart();
    game.undo();
    game.redo();
    EXPECT_EQ(game.board().hash(), large_board().hash());
}

TEST(Game, ATapIsNoMoveAndKeepsRedo) {
    Game game = played(1);
    game.undo();
    game.grab(0, {.node = 0});
    game.step();
    game.release(0);
    rest(game);
    EXPECT_EQ(game.moves(), 0);
    EXPECT_TRUE(game.can_redo());

    make(game, pin_to(0, {{50, 80}}));
    EXPECT_EQ(game.moves(), 1);
    EXPECT_FALSE(game.can_redo());
}

TEST(Game, AReplayIsTheSameGameWithoutWhatWasUndone) {
    Game game = played(1);
    make(game, pin_to(0, {{90, 140}}));
    game.undo();
    make(game, large_board().level().solution[1]);
    rest(game);
    const Board end = game.board();

    game.start_replay();
    EXPECT_EQ(game.board().hash(), large_board().hash());
    for (int tick = 0; tick < end.tick(); ++tick) {
        game.step();
    }
    EXPECT_TRUE(game.playing());
    EXPECT_EQ(game.board().hash(), end.hash());
    game.step();
    EXPECT_FALSE(game.playing());
}

TEST(Game, ASaveInMidDragOpensAsItLayWithItsUndo) {
    Game game = played(2);
    const Board before_drag = game.board();
    game.grab(1, {.span = 3, .share = 0.3});
    game.drag(1, {10, 10});
    for (int tick = 0; tick < 20; ++tick) {
        game.step();
    }

    Game opened(large_board());
    opened.load(game.save());
    EXPECT_LT(farthest_apart(opened.board(), game.board()), 0.05);
    EXPECT_FALSE(opened.board().touched());
    EXPECT_EQ(opened.moves(), 3);

    opened.undo();
    EXPECT_LT(farthest_apart(opened.board(), before_drag), 0.05);
    rest(opened);
    EXPECT_EQ(opened.board().count(), before_drag.count());
}

TEST(Game, APositionCarriesASaveOnByOneStep) {
    const Game earlier = played(1);
    const Game later = played(2);
    Game opened(large_board());
    opened.load(earlier.save());
    opened.load_position(later.save_position());
    opened.load(opened.save());
    EXPECT_LT(farthest_apart(opened.board(), later.board()), 0.05);
    EXPECT_EQ(opened.moves(), 2);

    opened.undo();
    EXPECT_LT(farthest_apart(opened.board(), earlier.board()), 0.05);
    EXPECT_EQ(opened.moves(), 1);
    EXPECT_EQ(opened.undo_steps(), 1);
}

TEST(Game, SlackStaysWhereItWasPulledAcrossASave) {
    Game game(named("hoarding"));
    make(game, span_to(0, {{22, 57}}));
    rest(game);
    Game opened(named("hoarding"));
    opened.load(game.save());
    rest(opened);
    EXPECT_GT(game.board().length(0), 34);
    EXPECT_NEAR(opened.board().length(0), game.board().length(0), 0.5);
}

TEST(Game, AWonGameOpensWonAndCanBeReplayed) {
    Game opened(large_board());
    opened.load(played(99).save());
    EXPECT_TRUE(opened.board().won());
    opened.start_replay();
    EXPECT_FALSE(opened.board().won());
    rest(opened);
    EXPECT_TRUE(opened.board().won());
}

TEST(Game, ASaveSurvivesBeingOpenedAgainAndAgain) {
    Game game(named("trail"));
    for (int opening = 0; opening < 50; ++opening) {
        game.grab(0, {.node = 1});
        game.drag(0, {20, 70.0 + 20 * (opening % 2)});
        game.step();
        game.load(game.save());
    }
    EXPECT_EQ(game.moves(), 50);
    EXPECT_GT(game.undo_steps(), 10);

    for (int opening = 0; opening < 50; ++opening) {
        game.load(game.save());
    }
    EXPECT_GT(game.undo_steps(), 10);
}

// To a save, a solver that has changed is one under which its commands lead somewhere else.
TEST(Game, ASaveOpensWholeWhereverItsCommandsNowLead) {
    Game game = played(3);
    Save save = read_save(game.save(), large_board());
    for (Command& command : save.history[0].commands) {
        command.to = {50, 80};
    }
    Game opened(large_board());
    opened.load(write_save(save, large_board()));

    opened.start_replay();
    rest(opened);
    EXPECT_LT(farthest_apart(opened.board(), game.board()), 0.05);
    opened.stop_replay();

    for (int moves = 3; moves >= 0; --moves, opened.undo(), game.undo()) {
        EXPECT_EQ(opened.moves(), moves);
        EXPECT_LT(farthest_apart(opened.board(), game.board()), 0.05) << moves;
    }
}

TEST(Game, ASaveOfVersion1Opens) {
    Game game(named("movable-slack"));
    game.load(sample("save-1.json"));
    EXPECT_EQ(game.moves(), 2);
    EXPECT_LT(distance(game.board().nodes()[5], {40, 105}), 1);
    game.undo();
    game.undo();
    EXPECT_LT(distance(game.board().nodes()[5], {30, 100}), 1);
}

TEST(Game, ADamagedOrForeignSaveChangesNothing) {
    Game game = played(1);
    const std::string save = game.save();
    const std::string version = save.substr(save.find("\"version\":"), 11); // With its digit.
    const auto with = [&](const std::string& old_text, const std::string& new_text) {
        return std::string(save).replace(save.find(old_text), old_text.size(), new_text);
    };
    for (const std::string& bad :
         {save.substr(0, save.size() / 2), std::string(), Game(named("trail")).save(),
          with(version, "\"version\":3"), with("\"lengths\":[", "\"lengths\":[9"),
          with("\"nodes\":[", "\"nodes\":[1,1,"), with("\"take\":0", "\"take\":5"),
          with("\"commands\":[", "\"commands\":[0,"), with("\"spans\":[[", "\"spans\":[[1,"),
          with("\"ticks\":", "\"orign\":{},\"ticks\":")}) {
        EXPECT_THROW(game.load(bad), bight::formats::InputError) << bad.substr(0, 80);
        EXPECT_EQ(game.save(), save);
    }
}

TEST(Recording, AWonGameBecomesASolutionThatWins) {
    const Level level = read_level(write_level(with_solution(played(99))));
    EXPECT_EQ(level.solution.size(), large_board().level().solution.size());
    EXPECT_TRUE(wins(Board(level), level.solution));
}

TEST(Recording, ALevelCanStartAsABoardLies) {
    Board board(named("drape"));
    board.never_win();
    board = after(board, {span_to(0, {{40, 45}, {58, 42}, {59, 78}})});
    EXPECT_LT(farthest_apart(Board(read_level(write_level(starting_here(board)))), board), 3);
}

} // namespace
} // namespace tangle
