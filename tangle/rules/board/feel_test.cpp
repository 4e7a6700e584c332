// How the board must feel, as scripted play.
#include <gtest/gtest.h>

#include <iostream>
#include <map>

#include "rules/bots/ideas.h"
#include "rules/bots/idiot.h"
#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/routes.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

/// The sharpest bend of a span's simulated points, in degrees.
double sharpest_bend(const Polyline& points) {
    double most = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        const Point a = points[i - 1] - points[i - 2];
        const Point b = points[i] - points[i - 1];
        most = std::max(most, std::abs(std::atan2(cross(a, b), dot(a, b))) * 180 / M_PI);
    }
    return most;
}

/// A hanging loop, span 0, that was carried gently across a nearly taut rope and has stayed there.
Board random_snag(Random& random) {
    Level level = named("snag");
    for (;;) {
        const double right = random.between(42, 60);
        const bool upright = random.chance(0.5);
        level.nodes[1].at = {right, 40};
        level.nodes[2].at = upright ? random.in_box({right + 8, 20}, {right + 22, 50})
                                    : random.in_box({95, 30}, {95, 70});
        level.nodes[3].at = upright ? random.in_box({right + 8, 100}, {right + 30, 140})
                                    : random.in_box({right + 6, 70}, {right + 14, 95});
        level.ropes[0].spans[0].length = random.between(70, 120);
        level.ropes[1].spans[0].length =
            distance(level.nodes[2].at, level.nodes[3].at) * random.between(1.005, 1.15);
        Board start(level);
        start.never_win();

        const Point across = start.place({.span = 1, .share = random.between(0.15, 0.85)});
        const Point to = across + random.in_box({4, -4}, {14, 4});
        const Hold hold{.span = 0, .share = random.between(0.3, 0.8)};
        Board left = after(start, {{.hold = hold, .path = {to, to}, .ticks = 120}});
        if (start.count() == 0 && left.count() > 0) {
            return left;
        }
    }
}

TEST(Feel, ARopeSagsAsACatenaryAndSwingsWhenLetGo) {
    Board board(
        level_of(R"("a": {"at": [25, 40]}, "b": {"at": [75, 40]})", R"({"path": ["a", 90, "b"]})"));
    board.never_win();
    Polyline hanging(3);
    hang({25, 40}, {75, 40}, 90, hanging);
    EXPECT_NEAR(board.place({.span = 0}).y, hanging[1].y, 1);

    Move aside = span_to(0, {{72, 62}});
    aside.wait = 150;
    int passes = 0;
    double side = 1;
    play_watched(board, {aside}, [&](const Board& now) {
        if (side * (now.place({.span = 0}).x - 50) < -0.3) {
            side = -side;
            ++passes;
        }
    });
    EXPECT_GE(passes, 2);
    settle(board);
    EXPECT_NEAR(board.place({.span = 0}).x, 50, 0.5);
}

TEST(Feel, SlackFallsInRoundLoopsNotKinks) {
    Board start(
        level_of(R"("a": {"at": [50, 30]}, "b": {"at": [90, 30]})", R"({"path": ["a", 90, "b"]})"));
    start.never_win();
    for (const Point to : {Point{58, 30}, Point{50, 40}, Point{51, 70}, Point{44, 20}}) {
        EXPECT_LT(sharpest_bend(after(start, {pin_to(1, {to})}).pose().spans[0]), 65) << to.x;
    }

    Random random(1);
    const auto near_floor = [&](int pin) {
        return pin_to(pin, {random.in_box({20, 125}, {80, 150})});
    };
    for (int trial = 0; trial < 20; ++trial) {
        const Board on_the_floor = after(start, {near_floor(0), near_floor(1)});
        EXPECT_LT(sharpest_bend(on_the_floor.pose().spans[0]), 65) << trial;
    }
}

TEST(Feel, APinTrailsItsRopeWhichPicksUpCrossingsAndDragsOthersBack) {
    const Board start(named("trail"));
    const double hanging = start.place({.span = 1}).x;
    int cleared = 0;
    for (int trial = 0; trial < 15; ++trial) {
        const int column = trial / 3;
        Board board = after(start, {pin_to(1, {{91 + 0.5 * column, 59.5 + 0.5 * (trial % 3)}})});
        EXPECT_EQ(board.count(), start.count() + 2) << trial;

        double dragged = 0;
        play_watched(board, {pin_to(1, {{20, 80}})}, [&](const Board& now) {
            dragged = std::max(dragged, hanging - now.place({.span = 1}).x);
        });
        EXPECT_GT(dragged, 4) << trial;
        settle(board);
        cleared += board.count() == start.count() ? 1 : 0;
    }

    // Whether the trailing rope stays caught turns on a hair.
    EXPECT_GE(cleared, 3);
}

// docs/figures.md gives the counts that this prints.
TEST(Feel, ShakingClearsSnagsThatHoldingStillAndGatheringAloneDoNot) {
    constexpr int snags = 100;
    Random random(1);
    int by_holding = 0;
    int by_gathering = 0;
    int by_shaking = 0;
    for (int snag = 0; snag < snags; ++snag) {
        const Board caught = random_snag(random);
        const auto clears = [&](const Move& move) { return after(caught, {move}).count() == 0; };
        const Move shake = shake_out(caught, 0);
        by_holding += clears(hold_still({.span = 0}));
        by_gathering += clears(unshaken(caught, shake));
        by_shaking += clears(shake);
    }
    std::cout << "Of " << snags << " snags, holding clears " << by_holding << ", gathering "
              << by_gathering << ", and gathering with a shake " << by_shaking << ".\n";
    EXPECT_LE(by_holding, snags / 20);
    EXPECT_GE(by_shaking, snags * 9 / 10);
    EXPECT_GE(by_shaking - by_gathering, snags / 4);
}

TEST(Feel, ACoilStaysRoundWhenHeldAndFallsOutWhenShaken) {
    Board start(named("coil"));
    start.never_win();
    const auto coiled = [](const Board& board) {
        const Polyline points = board.pose().spans[0];
        Polyline headings;
        for (std::size_t i = 1; i < points.size(); ++i) {
            headings.push_back(points[i] - points[i - 1]);
        }
        return turns_round(headings, {}) != 0;
    };
    ASSERT_TRUE(coiled(start));
    EXPECT_LT(sharpest_bend(start.pose().spans[0]), 65);
    EXPECT_TRUE(coiled(after(start, {hold_still({.span = 0})})));
    EXPECT_FALSE(coiled(after(start, {shake_out(start, 0)})));
}

TEST(Feel, SlackMovesThroughARingAndStaysThere) {
    const Board start(named("movable-slack"));
    EXPECT_GE(start.count(), 2);
    EXPECT_NEAR(start.length(0), 80, 0.5);

    const Board board = after(start, {span_to(1, {{75, 78}}), span_to(1, {{75, 90}})});
    EXPECT_TRUE(board.won());
    EXPECT_LT(board.length(0), 55);
    EXPECT_NEAR(board.length(0) + board.length(1), 122, 1e-6);
}

TEST(Feel, SlackCanBeDrapedOverAPeg) {
    const Board start(named("drape"));
    EXPECT_EQ(start.count(), 2);
    const Board board = after(start, {span_to(0, {{40, 45}, {58, 42}, {59, 78}})});
    EXPECT_TRUE(board.won());
    EXPECT_FALSE(board.lock());
}

TEST(Feel, ARopeWoundRoundAPegLocksAndComesFreeWhenUnwound) {
    const Board start(named("winding"));
    const Move away = pin_to(1, {{95, 140}});
    const Board free = after(start, {away});
    EXPECT_LT(distance(free.nodes()[1], {95, 140}), 1);
    EXPECT_FALSE(free.lock());

    const Board locked = after(start, {circle_peg(start, 1, 2, 1.1), away});
    EXPECT_GT(distance(locked.nodes()[1], {95, 140}), 15);
    ASSERT_TRUE(locked.lock());
    EXPECT_EQ(locked.lock()->peg, 2);

    const Board unwound = after(locked, {circle_peg(locked, 1, 2, -1.1)});
    EXPECT_FALSE(unwound.lock());
}

TEST(Feel, NoFlingMakesARopeJumpAPeg) {
    const Board start(named("winding"));
    for (int seed = 0; seed < 6; ++seed) {
        EXPECT_EQ(run_amok(start, seed, 16).fault, "") << seed;
    }
}

TEST(Feel, OneKeyMoveDropsABeadAndClearsEverything) {
    const Board start(named("key-move"));
    EXPECT_EQ(start.count(), 4);
    EXPECT_TRUE(after(start, {pin_to(0, {{50, 95}})}).won());
}

TEST(Feel, EveryCrossingIsMarkedAtOnceAndNoMarkerFlickers) {
    Board board = large_board();
    CrossingFinder finder(board.level(), board.spans());
    std::map<int, std::pair<int, int>> lives;
    play_watched(board, board.level().solution, [&](const Board& now) {
        for (const Crossing& crossing : finder.find(now.curves(), now.nodes())) {
            const auto marks = [&](const Marker& marker) {
                return marker.crossing.at == crossing.at;
            };
            EXPECT_TRUE(std::any_of(now.markers().begin(), now.markers().end(), marks));
        }
        for (const Marker& marker : now.markers()) {
            auto& life = lives.try_emplace(marker.id, now.tick(), now.tick()).first->second;
            EXPECT_LE(now.tick() - life.second, 1) << "a marker came back";
            life.second = now.tick();
        }
    });
    ASSERT_GT(lives.size(), 12U);
    for (const auto& [id, life] : lives) {
        EXPECT_GE(life.second - life.first + 1, marker_linger) << id;
    }
}

} // namespace
} // namespace tangle
