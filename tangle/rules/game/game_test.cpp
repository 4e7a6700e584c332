#include <gtest/gtest.h>

#include "rules/bots/attempt.h"
#include "rules/game/playhead.h"
#include "rules/game/recording.h"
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

double farthest_apart(const Board& a, const Board& b) {
    double most = 0;
    for (std::size_t span = 0; span < a.curves().size(); ++span) {
        for (std::size_t i = 0; i < a.curves()[span].size(); ++i) {
            most = std::max(most, distance(a.curves()[span][i], b.curves()[span][i]));
        }
    }
    return most;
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
    const auto with = [&](const std::string& old_text, const std::string& new_text) {
        return std::string(save).replace(save.find(old_text), old_text.size(), new_text);
    };
    for (const std::string& bad :
         {save.substr(0, save.size() / 2), std::string(), Game(named("trail")).save(),
          with("\"version\":1", "\"version\":2"), with("\"lengths\":[", "\"lengths\":[9"),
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

/// Drags pin 0 at a steady speed for half a second, and lets it go.
Board dragged_at(int frames_per_second) {
    Playhead playhead(large_board().level());
    const Point from = large_board().nodes()[0];
    playhead.grab(0, {.node = 0});
    for (int frame = 1; frame <= frames_per_second / 2; ++frame) {
        playhead.drag(0, mix(from, {50, 80}, 2.0 * frame / frames_per_second));
        playhead.advance(1.0 / frames_per_second);
    }
    playhead.release(0);
    for (int frame = 0; frame < frames_per_second; ++frame) {
        playhead.advance(1.0 / frames_per_second);
    }
    return playhead.game().board();
}

TEST(Playhead, RunsTheSameAt30And60And120FramesASecond) {
    const Board at_60 = dragged_at(60);
    for (const int rate : {30, 120}) {
        const Board board = dragged_at(rate);
        EXPECT_EQ(board.tick(), at_60.tick()) << rate;
        EXPECT_LT(farthest_apart(board, at_60), 0.5) << rate;
    }
}

TEST(Playhead, ShowsMotionBetweenTicksAndDropsALongGap) {
    Playhead playhead(named("trail"));
    playhead.grab(0, {.node = 1});
    playhead.drag(0, {80, 60});
    playhead.advance(3600);
    EXPECT_EQ(playhead.game().board().tick(), 6);
    playhead.advance(NAN);

    const float x = playhead.frame().nodes[2];
    playhead.advance(1.0 / 120);
    EXPECT_EQ(playhead.game().board().tick(), 6);
    EXPECT_GT(playhead.frame().nodes[2], x);
    EXPECT_EQ(playhead.frame().points.size(), picture_points(playhead.game().board()).size());
}

TEST(Playhead, TheRevealTakesEachPointToItsStrokeAndEachEndToItsNode) {
    const Board& board = large_board();
    const std::vector<float> numbers = picture_points(board);
    std::size_t next = 0;
    for (std::size_t index = 0; index < board.spans().size(); ++index) {
        const DrawnSpan& span = board.spans()[index];
        Polyline shown;
        for (; shown.size() < board.curves()[index].size(); next += 2) {
            shown.push_back({numbers.at(next), numbers.at(next + 1)});
            EXPECT_LT(nearest_on(span.stroke, shown.back()).distance, 1e-4);
        }
        EXPECT_LT(distance(shown.front(), board.level().nodes[span.from].at), 1e-4);
        EXPECT_LT(distance(shown.back(), board.level().nodes[span.to].at), 1e-4);
        EXPECT_NEAR(arc_length(shown) / arc_length(span.stroke), 1, 0.005);
    }
    EXPECT_EQ(next, numbers.size());
}

} // namespace
} // namespace tangle
