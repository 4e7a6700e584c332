#include "rules/game/playhead.h"

#include <gtest/gtest.h>

#include "rules/geometry/polyline.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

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

/// Drags a pin of the large board by one more tick's worth.
void lead_pin(Playhead& playhead, int tick) {
    if (tick == 0) {
        playhead.grab(0, {.node = 0});
    }
    playhead.drag(0, mix(large_board().nodes()[0], {50, 80}, tick / 30.0));
}

TEST(Playhead, TwoFramesThatShareATickShowWhatOneThatRunsItWholeShows) {
    Playhead whole(large_board().level());
    Playhead shared(large_board().level());
    whole.advance(1.0 / 120);
    shared.advance(1.0 / 120);

    int changes = 0;
    for (int tick = 0; tick < 30; ++tick) {
        lead_pin(whole, tick);
        lead_pin(shared, tick);
        const Board before = whole.game().board();
        whole.advance(1.0 / 60);
        changes += before.count() != whole.game().board().count();

        shared.advance(1.0 / 120);
        ASSERT_TRUE(shared.game().board().unwatched());
        EXPECT_EQ(shared.frame().nodes[0], static_cast<float>(before.nodes()[0].x));
        EXPECT_EQ(shared.game().board().count(), before.count());
        EXPECT_EQ(std::ssize(shared.frame().markers), 6 * before.count());

        shared.advance(1.0 / 120);
        EXPECT_EQ(shared.frame().points, whole.frame().points);
        EXPECT_EQ(shared.frame().markers, whole.frame().markers);
    }
    EXPECT_GT(changes, 3);
    EXPECT_EQ(shared.game().save(), whole.game().save());
}

TEST(Playhead, WhateverComesBetweenThoseFramesFindsTheTickFinished) {
    using Interruption = void (*)(Playhead&);
    for (const Interruption interrupt : std::array<Interruption, 4>{
             [](Playhead& playhead) { playhead.release(0); },
             [](Playhead& playhead) { playhead.grab(1, {.span = 3, .share = 0.5}); },
             [](Playhead& playhead) { playhead.perform({}); },
             [](Playhead& playhead) {
                 playhead.cut([](Game& game) { game.undo(); });
                 playhead.cut([](Game& game) { game.redo(); });
             }}) {
        const auto board_at = [&](int frames_a_tick) {
            Playhead playhead(large_board().level());
            for (int frame = 0; frame < 12 * frames_a_tick; ++frame) {
                lead_pin(playhead, frame / frames_a_tick);
                playhead.advance(1.0 / 60 / frames_a_tick);
            }
            interrupt(playhead);
            return playhead.game().board();
        };
        const Board shared = board_at(2);
        const Board whole = board_at(1);
        EXPECT_EQ(farthest_apart(shared, whole), 0);
        EXPECT_EQ(shared.count(), whole.count());
    }
}

TEST(Playhead, KeepsToRealTimeAndSharesEachTickOnScreensNear120Hz) {
    for (const double hertz : {112.0, 119.88, 120.0, 125.0}) {
        Playhead playhead(named("trail"));
        playhead.grab(0, {.node = 1});
        playhead.advance(0.003);

        // The browser gives the time in whole milliseconds.
        int shared = 0;
        const auto time_of = [&](int frame) { return std::round(1000 * frame / hertz) / 1000; };
        for (int frame = 1; frame <= 600; ++frame) {
            playhead.advance(time_of(frame) - time_of(frame - 1));
            const Board& board = playhead.game().board();
            shared += board.unwatched();
            ASSERT_NEAR(board.tick() + 0.25, 60 * (0.003 + time_of(frame)), 0.76 + 0.001 * frame)
                << hertz;
        }
        EXPECT_GT(shared, 0.9 * playhead.game().board().tick()) << hertz;
    }
}

TEST(Playhead, NeverSkipsOrRepeatsAHalfTickAtTheRateOfTelevision) {
    Playhead playhead(named("trail"));
    playhead.grab(0, {.node = 1});
    for (int frame = 1; frame <= 2400; ++frame) {
        playhead.advance(1 / 119.88);
        ASSERT_EQ(playhead.game().board().tick(), frame / 2);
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
