#include <gtest/gtest.h>

#include "rules/geometry/polyline.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;
using Kind = Command::Kind;

void run(Board& board, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        board.step();
    }
}

void hold(Board& board, int finger, Hold what, Point to) {
    ASSERT_TRUE(board.apply({.kind = Kind::grab, .finger = finger, .hold = what}));
    ASSERT_TRUE(board.apply({.kind = Kind::drag, .finger = finger, .to = to}));
}

Board two_pins() {
    Board board(
        level_of(R"("a": {"at": [30, 40]}, "b": {"at": [60, 40]})", R"({"path": ["a", 50, "b"]})"));
    board.never_win();
    return board;
}

TEST(Board, StartsAtRestAndComesBackToIt) {
    Board board = large_board();
    EXPECT_TRUE(board.at_rest());
    play(board, {board.level().solution.front()});
    const int let_go = board.tick();
    settle(board);
    EXPECT_LE(board.tick() - let_go, 6 * ticks_per_second);

    const Board rested = board;
    run(board, 100);
    EXPECT_EQ(board.curves(), rested.curves());
    EXPECT_EQ(board.tick(), rested.tick());
}

TEST(Board, MovesTheSameWatchedOrNot) {
    Board watched = large_board();
    Board unwatched = watched;
    const std::vector<Move> moves(watched.level().solution.begin(),
                                  watched.level().solution.begin() + 2);
    play_watched(watched, moves, [](const Board&) {});
    play(unwatched, moves);
    EXPECT_EQ(watched.hash(), unwatched.hash());
    EXPECT_EQ(watched.count(), unwatched.count());
}

TEST(Board, AFlickedPinLandsWhereTheFingerLeftAndOnTheBoard) {
    for (const Point to : {Point{20, 70}, Point{70, 10}, Point{-500, 40}}) {
        Board board = two_pins();
        hold(board, 0, {.node = 0}, to);
        board.apply({.kind = Kind::release});
        settle(board);
        EXPECT_LT(distance(board.nodes()[0], clamp(to, pin_min, pin_max)), 1.5) << to.x;
    }
}

TEST(Board, AFingerOnAPinDragsOtherPinsAndOneOnARopeDoesNot) {
    const Board pulled = after(two_pins(), {pin_to(0, {{30, 140}})});
    EXPECT_LT(distance(pulled.nodes()[0], {30, 140}), 1.5);
    EXPECT_LE(distance(pulled.nodes()[0], pulled.nodes()[1]), 50.5);

    const Board tugged = after(two_pins(), {span_to(0, {{45, 150}})});
    EXPECT_LT(distance(tugged.nodes()[0], {30, 40}), 1);
}

TEST(Board, AnAnchorNeverMovesAndCannotBeHeld) {
    Board board(named("trail"));
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .hold = {.node = 0}}));
    board = after(board, {pin_to(1, {{95, 150}})});
    EXPECT_LT(distance(board.curves()[0].front(), {10, 45}), 0.05);
    EXPECT_LE(distance(board.nodes()[1], {10, 45}), 91);
}

TEST(Board, PinsThatArePutTogetherPart) {
    for (const Point to : {Point{60, 40}, Point{58, 42}}) {
        const Board board = after(two_pins(), {pin_to(0, {to})});
        EXPECT_GT(distance(board.nodes()[0], board.nodes()[1]), pin_spacing - 0.5);
    }
}

TEST(Board, TwoFingersHoldTwoThings) {
    Board board = two_pins();
    hold(board, 0, {.node = 0}, {20, 100});
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .finger = 1, .hold = {.node = 0}}));
    hold(board, 1, {.node = 1}, {55, 110});
    run(board, 60);
    EXPECT_LT(distance(board.nodes()[0], {20, 100}), 0.5);
    EXPECT_LT(distance(board.nodes()[1], {55, 110}), 0.5);
}

TEST(Board, IgnoresCommandsThatMakeNoSense) {
    Board board = two_pins();
    EXPECT_FALSE(board.apply({.kind = Kind::drag}));
    EXPECT_FALSE(board.apply({.kind = Kind::release}));
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .finger = 2, .hold = {.node = 0}}));
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .hold = {.node = 9}}));
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .hold = {.span = 0, .share = NAN}}));
    EXPECT_TRUE(board.at_rest());
    hold(board, 0, {.span = 0, .share = 1}, {60, 40});
    EXPECT_FALSE(board.apply({.kind = Kind::drag, .to = {NAN, 0}}));
}

TEST(Board, PicksAPinBeforeARopeAndNothingOutOfReach) {
    const Board board = two_pins();
    EXPECT_EQ(board.pick({31, 44}, 6)->node, 0);
    EXPECT_NEAR(board.pick(board.place({.span = 0}) + Point{0, 3}, 6)->share, 0.5, 0.02);
    EXPECT_FALSE(board.pick({45, 100}, 6));
}

TEST(Board, DoesNotWinWhileAFingerIsDown) {
    Board board(named("key-move"));
    hold(board, 0, {.node = 0}, {50, 95});
    run(board, 300);
    ASSERT_EQ(board.count(), 0);
    EXPECT_EQ(board.winning(), 0);

    board.apply({.kind = Kind::release});
    run(board, 29);
    EXPECT_FALSE(board.won());
    run(board, 10);
    EXPECT_TRUE(board.won());
    EXPECT_FALSE(board.apply({.kind = Kind::grab, .hold = {.node = 0}}));
}

TEST(Board, DoesNotWinOnTheFarSideOfASwing) {
    // The bead hangs across a short span, and is clear of it for most of a second after release.
    Board board(level_of(
        R"("top": {"kind": "anchor", "at": [20, 5]}, "bead": {"kind": "bead", "at": [20, 135]},
                            "a": {"kind": "anchor", "at": [10, 110]}, "b": {"kind": "anchor", "at": [28, 110]})",
        R"({"path": ["top", 130, "bead"]}, {"path": ["a", 18.1, "b"]})"));
    hold(board, 0, {.node = 1}, {95, 100});
    run(board, 120);
    board.apply({.kind = Kind::release});
    run(board, 35);
    ASSERT_EQ(board.count(), 0);
    settle(board);
    EXPECT_FALSE(board.won());
}

TEST(Board, ALongSpanStartsOnTheFloorAndALaidOneOverItsPeg) {
    const Board floored(level_of(R"("a": {"at": [30, 140]}, "b": {"at": [70, 140]})",
                                 R"({"path": ["a", 120, "b"]})"));
    EXPECT_NEAR(arc_length(floored.curves()[0]), 120, 3);
    for (const Point point : floored.curves()[0]) {
        EXPECT_LT(point.y, board_height);
    }

    const Board laid(named("winding"));
    EXPECT_LT(nearest_on(laid.curves()[0], {50, 55.4}).distance, 0.5);
}

} // namespace
} // namespace tangle
