#include "rules/classic/game.h"

#include <numeric>
#include <random>

#include <gtest/gtest.h>

#include "formats/files.h"
#include "rules/classic/game_json.h"
#include "rules/classic/generator.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

void drop(Game& game, int point, Point to) {
    game.carry(point, to);
    game.release(point);
}

Game reopened(const Game& game) { return read_game(write_game(game), "save"); }

TEST(ClassicGame, CountsAndMarksAgreeWithARecountThroughAnyPlay) {
    Game game(generate(12, 2));
    std::mt19937 dice(2);
    const auto roll = [&](int sides) { return static_cast<int>(dice() % sides); };

    for (int step = 0; step < 3000; ++step) {
        // A coarse grid makes points coincide and lines overlap.
        const int action = roll(20);
        if (action < 10) {
            game.carry(roll(12), {roll(5), roll(5)});
        } else if (action < 16) {
            game.release(roll(12));
        } else if (action == 16) {
            game.put_back(roll(12));
        } else if (action == 17) {
            game.redo();
        } else if (action == 18 && roll(4) == 0) {
            game.restart();
        } else {
            game.undo();
        }

        const int crossings = count_crossings(game.puzzle().lines, game.layout());
        const std::vector<int>& each = game.line_crossings();
        ASSERT_EQ(game.crossings(), crossings);
        ASSERT_EQ(static_cast<int>(game.marks().size()), crossings);
        ASSERT_EQ(std::accumulate(each.begin(), each.end(), 0), 2 * crossings);
    }
    EXPECT_EQ(reopened(game).layout(), game.layout());
}

TEST(ClassicGame, IsNotWonWhileAPointIsHeld) {
    Game game(generate(8, 1));
    for (int point = 0; point < 8; ++point) {
        game.carry(point, game.puzzle().solution[point]);
    }
    EXPECT_EQ(game.crossings(), 0);
    EXPECT_FALSE(game.won());

    game.release_all();
    EXPECT_TRUE(game.won());
    EXPECT_EQ(game.moves_made(), 8);
}

TEST(ClassicGame, UndoesRedoesAndForgetsTheRedoAfterANewMove) {
    Game game(generate(6, 1));
    drop(game, 2, {10, 20});
    drop(game, 2, {30, 40});

    game.undo();
    EXPECT_EQ(game.layout()[2], (Point{10, 20}));
    game.redo();
    EXPECT_EQ(game.layout()[2], (Point{30, 40}));

    game.rewind();
    EXPECT_EQ(game.layout(), game.puzzle().start);
    EXPECT_EQ(game.moves_undone(), 2);

    drop(game, 1, {0, 0});
    EXPECT_EQ(game.moves_undone(), 0);
}

TEST(ClassicGame, ARestartCanBeUndoneAfterMoreMovesAndASave) {
    Game game(generate(6, 1));
    drop(game, 2, {10, 20});
    drop(game, 3, {30, 40});
    const Layout before = game.layout();
    game.restart();
    game.restart();
    EXPECT_EQ(game.layout(), game.puzzle().start);
    drop(game, 2, {50, 60});

    game = reopened(game);
    EXPECT_EQ(game.moves_made(), 1);
    game.undo();
    EXPECT_EQ(game.layout(), game.puzzle().start);
    game.undo();
    EXPECT_EQ(game.layout(), before);
    EXPECT_EQ(game.moves_made(), 2);
}

TEST(ClassicGame, TouchingAPointIsNoMove) {
    Game game(generate(6, 1));
    drop(game, 0, game.layout()[0]);
    game.carry(1, {5, 5});
    game.put_back(1);
    EXPECT_EQ(game.moves_made(), 0);
    EXPECT_EQ(game.layout(), game.puzzle().start);
    EXPECT_THROW(game.carry(6, {}), Error);
}

TEST(ClassicGame, PlaysOnPastTheLongestHistory) {
    std::vector<Move> moves{{0, {1, 1}}};
    moves.resize(max_moves, {1, {2, 2}});
    Game game(generate(6, 1), moves);
    drop(game, 2, {3, 3});
    EXPECT_EQ(game.moves_made(), max_moves);
    EXPECT_EQ(reopened(game).layout(), game.layout());

    game.restart();
    drop(game, 3, {4, 4});
    EXPECT_EQ(game.moves_made(), 1);
    EXPECT_EQ(reopened(game).layout(), game.layout());
}

TEST(ClassicSave, KeepsAHeldPointWhereItIs) {
    Game game(generate(6, 1));
    game.carry(3, {7, -9});
    const Game again = reopened(game);
    EXPECT_EQ(again.puzzle(), game.puzzle());
    EXPECT_EQ(again.moves(), (std::vector<Move>{{3, {7, -9}}}));
}

const std::string version_1 = "tangle/rules/classic/samples/version-1.json";

TEST(ClassicSave, Version1StillOpens) {
    Game game = read_game(bight::formats::read_file(version_1), version_1);
    EXPECT_EQ(game.crossings(), 1);
    EXPECT_EQ(game.moves_made(), 1);
    game.redo();
    EXPECT_TRUE(game.won());
}

TEST(ClassicSave, Version2StillOpens) {
    const std::string path = "tangle/rules/classic/samples/version-2.json";
    Game game = read_game(bight::formats::read_file(path), path);
    EXPECT_EQ(game.layout(), game.puzzle().start);
    game.undo();
    EXPECT_EQ(game.layout()[2], (Point{0, 50'000}));
}

TEST(ClassicSave, TheManualShowsThatSample) {
    const std::string manual = bight::formats::read_file("docs/classic.md");
    EXPECT_NE(manual.find(bight::formats::read_file(version_1)), std::string::npos);
}

TEST(ClassicSave, NamesTheDamage) {
    const auto refusal = [](const std::string& good, const std::string& bad) -> std::string {
        std::string text = bight::formats::read_file(version_1);
        try {
            read_game(text.replace(text.find(good), good.size(), bad), "save");
        } catch (const bight::formats::InputError& error) {
            return error.what();
        }
        return "accepted";
    };
    EXPECT_EQ(refusal("[1, 3]", "[1, 1]"), "save: lines[4]: it is a loop from a point to itself");
    EXPECT_EQ(refusal("[1, 3]", "[1, 0]"), "save: lines[4]: an earlier line joins the same points");
    EXPECT_EQ(refusal("[0, 20000]", "[0, 90000]"), "save: solution: lines cross in it");
    EXPECT_NE(refusal("\"undone\": 1", "\"undone\": 3").find("undone"), std::string::npos);
    EXPECT_NE(refusal("\"moves\"", "\"mvoes\"").find("did you mean \"moves\""), std::string::npos);
}

} // namespace
} // namespace tangle::classic
