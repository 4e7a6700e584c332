// Coils that hold other ropes and each other, as scripted play.
#include "rules/board/hitches.h"

#include <gtest/gtest.h>

#include <filesystem>

#include "rules/bots/hint.h"
#include "rules/bots/ideas.h"
#include "rules/bots/idiot.h"
#include "rules/bots/solver.h"
#include "rules/bots/uncoiling.h"
#include "rules/game/recording.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

using namespace boards;

/// The coil of span 0 is closed round span 1, which runs from pin 2 to pin 3.
const Board& hitch() {
    static const Board board(named("hitch"));
    return board;
}

/// Spans 0 and 2 hold each other's coils, and span 1 joins them.
const Board& clasp() {
    static const Board board(named("clasp"));
    return board;
}

double reach_of(const Board& board, const LiveCoil& coil) {
    return distance(board.place(foot_of(coil)), board.place(coil.held));
}

TEST(Hitches, ACoilHoldsTheRopeThatLiesThroughItUntilItIsShaken) {
    ASSERT_EQ(hitch().coils().at(0).held.span, 1);
    const std::vector<Move> lower{pin_to(2, {{25, 100}}), pin_to(3, {{75, 100}})};
    const Board held = after(hitch(), lower);
    EXPECT_NEAR(reach_of(held, held.coils().at(0)), reach_of(hitch(), hitch().coils()[0]), 0.3);

    const Board freed = after(after(hitch(), {shake_out(hitch(), 0)}), lower);
    EXPECT_TRUE(freed.coils().empty());
    EXPECT_GT(freed.place({.span = 1}).y, held.place({.span = 1}).y + 10);
}

TEST(Hitches, ACoilClosesOnARopeThatIsLeftInIt) {
    Level level = hitch().level();
    const Point place = start_of(level.nodes[3]);
    level.nodes[3].start = Point{60, 110};
    const Board start(level);
    ASSERT_FALSE(is_holding(start.coils().at(0)));
    EXPECT_EQ(after(start, {pin_to(3, {place})}).coils().at(0).held.span, 1);
}

TEST(Hitches, AHeldRopeIsOverOneSideOfTheCoilAndUnderTheOther) {
    for (const Board* board : {&hitch(), &clasp()}) {
        const int other = board->coils()[0].held.span;
        const auto on_top = [&](int over, int under) {
            return std::count_if(
                board->markers().begin(), board->markers().end(), [&](const Marker& marker) {
                    return marker.crossing.over_span == over && marker.crossing.span == under;
                });
        };
        EXPECT_EQ(on_top(0, other), 1);
        EXPECT_EQ(on_top(other, 0), 1);
    }
}

TEST(Clasps, OnlyAShakeThatReachesBothCoilsPartsThem) {
    ASSERT_EQ(count_clasps(clasp()), 1);
    for (const Move& move : {shake_out(clasp(), 0), shake_out(clasp(), 2), pin_to(0, {{5, 5}}),
                             span_to(2, {{95, 60}})}) {
        const Board board = after(clasp(), {move});
        ASSERT_EQ(count_clasps(board), 1);
        EXPECT_NEAR(reach_of(board, board.coils()[0]), reach_of(clasp(), clasp().coils()[0]), 0.5);
    }
    EXPECT_TRUE(after(clasp(), {shake_out(clasp(), 1)}).coils().empty());
}

TEST(Clasps, TheHintPartsThemAndNoLineWithoutAShakeWins) {
    const Hint hint = find_hint(Game(clasp().level()));
    EXPECT_EQ(hint.purpose, Hint::Purpose::part);
    EXPECT_EQ(hint.next.at(0).hold.span, 1);
    EXPECT_FALSE(solve(clasp(), {.budget = 3000, .shakes = false}));
}

TEST(Clasps, TheyOutlastASaveAndTheIdiot) {
    for (const Board* start : {&hitch(), &clasp()}) {
        Game game(start->level());
        game.load(Game(start->level()).save());
        EXPECT_EQ(game.board().coils().at(0).held.span, start->coils()[0].held.span);
        EXPECT_EQ(count_clasps(game.board()), count_clasps(*start));
        EXPECT_EQ(count_clasps(Board(starting_here(*start))), count_clasps(*start));
        for (int seed = 0; seed < 4; ++seed) {
            EXPECT_EQ(run_amok(*start, seed, 8).fault, "") << seed;
        }
    }
}

TEST(Clasps, APoseInWhichPlayCouldNotHaveLeftThemIsRefused) {
    for (const int held : {-1, 0, 1, 3}) {
        Pose pose = clasp().pose();
        pose.coils[0].held.span = held;
        EXPECT_FALSE(clasp().fits(pose)) << held;
    }
}

TEST(Campaign, SomeStartsHaveClaspsOrHitchesOrAreWoundRoundAPeg) {
    int clasped = 0;
    int hitched = 0;
    int wound = 0;
    for (const auto& file : std::filesystem::directory_iterator("tangle/levels")) {
        if (file.path().extension() == ".json") {
            const Board start(read_level(bight::formats::read_file(file.path().string())));
            clasped += count_clasps(start) > 0;
            hitched += std::count_if(start.coils().begin(), start.coils().end(), is_holding) >
                       2 * count_clasps(start);
            wound += start.lock().has_value();
        }
    }
    EXPECT_GE(clasped, 6);
    EXPECT_GE(hitched, 20);
    EXPECT_GE(wound, 2);
}

} // namespace
} // namespace tangle
