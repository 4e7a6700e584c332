#include <gtest/gtest.h>

#include <map>
#include <set>

#include "rules/bots/review.h"
#include "rules/bots/solver.h"
#include "rules/error.h"
#include "rules/generator/artwork.h"
#include "rules/generator/daily.h"
#include "rules/generator/generator.h"
#include "rules/generator/scenes.h"
#include "rules/generator/scramble.h"
#include "rules/generator/snag.h"
#include "rules/geometry/routes.h"
#include "rules/test_boards.h"

namespace tangle {
namespace {

TEST(Scramble, GivesADrawingAHomeAndALegibleStart) {
    Level drawing = boards::large_board().level();
    for (Node& node : drawing.nodes) {
        node.home.reset();
    }
    const Board start(scramble(drawing, {.seed = 5, .crossings = 11, .kept = {0}}));
    EXPECT_NEAR(start.count(), 11, 1);
    EXPECT_GE(count_legible(start), 8);
    EXPECT_EQ(start.level().nodes[0].start, drawing.nodes[0].start);

    Layout home;
    for (const Node& node : start.level().nodes) {
        home.push_back(node.home.value());
    }
    EXPECT_EQ(Board(starting_from(start.level(), home)).count(), 0);
}

TEST(Scramble, KeepsEachPegInTheLoopThatItIsInAtHome) {
    const Level drawing = boards::level_of(
        R"("a": {"at": [25, 40]}, "b": {"at": [75, 40]}, "c": {"at": [80, 95]},
           "d": {"at": [20, 95]}, "e": {"at": [50, 15]}, "peg": {"kind": "peg", "at": [50, 85]})",
        R"({"path": ["a", "b", "c", "d", "a", "e", "b"]})");
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Board start(scramble(drawing, {.seed = seed, .crossings = 3}));
        Polyline square;
        for (const Polyline& curve : std::span(start.curves()).first(4)) {
            square.insert(square.end(), curve.begin(), curve.end());
        }
        EXPECT_EQ(turns_round(square, {50, 85}), 1) << seed;
        EXPECT_TRUE(solve(start, {.budget = 8000})) << seed;
    }
}

TEST(Scramble, RefusesADrawingThatCannotBeCleared) {
    EXPECT_THROW(scramble(boards::named("trail"), {}), Error);
}

TEST(Snag, MakesAStartThatNeedsAShake) {
    const Review found = review(snagged(boards::named("deep-snag"), 0, 1), {.all_claims = true});
    EXPECT_TRUE(found.solved);
    EXPECT_EQ(std::count(found.holds.begin(), found.holds.end(), Claim::needs_shake), 1);
    EXPECT_THROW(snagged(boards::named("snag"), 2, 1), Error);
}

TEST(Generator, MakesTheRopesAndCrossingsAskedFor) {
    for (const auto& [ropes, crossings] : {std::pair{3, 2}, {7, 10}, {12, 7}}) {
        const Level level =
            read_level(write_level(generate({.ropes = ropes, .crossings = crossings})));
        const Board start(level);
        EXPECT_EQ(std::ssize(level.ropes), ropes);
        EXPECT_EQ(start.count(), crossings);
        EXPECT_TRUE(wins(start, level.solution));
    }
    EXPECT_THROW(generate({.ropes = 2}), Error);
    EXPECT_THROW(generate({.crossings = 31}), Error);
}

TEST(Daily, CountsDaysAndRefusesWhatIsNoDate) {
    EXPECT_EQ(day_number("1970-01-01"), 0);
    EXPECT_EQ(day_number(" 2027-03-14\n"), 20'891);
    EXPECT_EQ(day_number("2028-03-01") - day_number("2028-02-28"), 2);
    EXPECT_EQ(day_number("2100-03-01") - day_number("2100-02-28"), 1);
    for (const char* bad :
         {"2027-02-29", "2027-13-01", "2027-3-14", "0000-01-01", "20x7-03-14", ""}) {
        EXPECT_THROW(day_number(bad), Error) << bad;
    }
}

TEST(Daily, ADatesKnotNeverChanges) {
    EXPECT_EQ(write_level(daily("2027-03-14")), boards::sample("daily-2027-03-14.json"));
}

TEST(Daily, DaysOnEndHaveTangledKnotsWithDifferentPictures) {
    std::set<std::string> titles;
    for (const char* date : {"2027-12-30", "2027-12-31", "2028-01-01", "2028-01-02"}) {
        const Level level = daily(date);
        titles.insert(level.title);
        const Board start(level);
        EXPECT_GE(start.count(), 10) << date;
        EXPECT_GE(start.coils().size(), 2U) << date;
    }
    EXPECT_EQ(titles.size(), 4U);
}

// A title names the motif and the setting. Those come round in 480 days, so these are all the
// cases.
TEST(Daily, NoRevealComesTwiceWithinAYear) {
    std::map<std::string, int> last_seen;
    for (int number = 0; number < 1000; ++number) {
        const Level level = scene(number);
        const auto [seen, is_new] = last_seen.try_emplace(level.title, number);
        EXPECT_TRUE(is_new || number - seen->second > 366) << level.title << ", " << number;
        seen->second = number;
        EXPECT_EQ(level.decor.front().path, "M0 0H100V160H0Z") << "it has no sky";
    }
    EXPECT_EQ(last_seen.size(), motifs().size() * settings().size());
}

TEST(Zen, EachSizeIsCoiledAndCanBeWon) {
    for (const int crossings : {5, 9, 13}) {
        const Level level = read_level(write_level(with_found_solution(zen(crossings, crossings))));
        const Board start(level);
        EXPECT_GE(start.coils().size(), 2U) << crossings;
        EXPECT_GT(start.count(), crossings) << crossings;
        EXPECT_TRUE(wins(start, level.solution)) << crossings;
    }
    EXPECT_THROW(zen(-1, 5), Error);
    EXPECT_THROW(zen(0, 0), Error);
}

TEST(Daily, EveryPicturesHomeWins) {
    for (const std::string_view motif : motifs()) {
        const Level level = read_level(motif);
        Layout home;
        for (const Node& node : level.nodes) {
            home.push_back(node.home.value());
        }
        EXPECT_EQ(Board(starting_from(level, home)).count(), 0) << level.title;
    }
}

TEST(Daily, TheFirstAndLastDatesGiveKnotsThatCanBeWon) {
    for (const char* date : {"0001-01-01", "9999-12-31"}) {
        const Level level = read_level(write_level(with_found_solution(daily(date))));
        EXPECT_TRUE(wins(Board(level), level.solution)) << date;
    }
}

} // namespace
} // namespace tangle
