#include "rules/classic/advice.h"

#include <gtest/gtest.h>

#include "rules/classic/generator.h"
#include "rules/classic/planarity.h"
#include "rules/random.h"

namespace tangle::classic {
namespace {

/// A generated puzzle with the solution that an import would give it, which is far more cramped.
Puzzle as_imported(int points, std::uint64_t seed) {
    Puzzle puzzle = generate(points, seed);
    puzzle.solution = untangled_layout(points, puzzle.lines);
    return puzzle;
}

/// Follows hints to the win, missing each place by up to `miss`, and gives the number taken.
int hints_to_win(const Puzzle& puzzle, double miss) {
    Random random(7);
    Layout layout = puzzle.start;
    std::vector<Move> moves;
    int hints = 0;
    for (; count_crossings(puzzle.lines, layout) > 0 && hints < 1000; ++hints) {
        const std::size_t before = moves.size();
        moves = plan(puzzle, layout, moves);
        EXPECT_TRUE(miss > 0 || hints == 0 || moves.size() < before);

        const Move move = moves.at(0);
        EXPECT_NE(layout[move.point], move.to);
        const tangle::Point off = random.near({}, miss);
        layout[move.point] = on_table(move.to.x + off.x, move.to.y + off.y);
    }
    return hints;
}

TEST(ClassicHints, WinInAtMostOneMoveAPoint) {
    for (const int points : {4, 5, 6, 9, 15, 30}) {
        EXPECT_LE(hints_to_win(generate(points, points), 0), points);
        EXPECT_LE(hints_to_win(as_imported(points, points), 0), points);
    }
}

TEST(ClassicHints, CanBeFollowedByAFingerThatMisses) {
    constexpr double three_pixels = 2000; // On a phone that shows the whole puzzle.
    for (int points = 6; points <= 22; points += 4) {
        EXPECT_LE(hints_to_win(generate(points, 1), three_pixels), points + 2) << points;
        EXPECT_LE(hints_to_win(as_imported(points, 1), three_pixels), points + 2) << points;
    }
}

TEST(ClassicHints, KeepALayoutOfThePlayersOwnThatIsNearlyClear) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Layout layout = generate(20, seed).solution;
        layout[seed] = layout[(seed + 1) % 20];
        EXPECT_LE(plan(as_imported(20, seed), layout).size(), 3U) << seed;
    }
}

TEST(ClassicHints, APlanWinsFromAnyLayout) {
    Random random(3);
    for (int trial = 0; trial < 40; ++trial) {
        // A coarse grid makes points coincide and lines overlap, and some points have no line.
        Puzzle puzzle = generate(6 + trial % 9, trial);
        std::erase_if(puzzle.lines, [&](Line line) { return trial % 2 == 0 && line.a == 0; });
        Layout layout = puzzle.start;
        for (Point& point : layout) {
            point = {table_reach * (random.below(3) - 1), table_reach * (random.below(3) - 1)};
        }
        EXPECT_EQ(count_crossings(puzzle.lines, shown_solution(puzzle, layout)), 0) << trial;
        for (const Move move : plan(puzzle, layout)) {
            layout[move.point] = move.to;
        }
        EXPECT_EQ(count_crossings(puzzle.lines, layout), 0) << trial;
    }
}

} // namespace
} // namespace tangle::classic
