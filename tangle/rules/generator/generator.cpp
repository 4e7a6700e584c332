#include "rules/generator/generator.h"

#include <algorithm>

#include "rules/bots/naive.h"
#include "rules/bots/record.h"
#include "rules/bots/solver.h"
#include "rules/error.h"
#include "rules/generator/rosette.h"
#include "rules/generator/scramble.h"

namespace tangle {
namespace {

constexpr int most_spans = 22;
constexpr int most_drawings = 400;
constexpr int auditions = 3;       ///< Knots that the bots may turn down as dull.
constexpr int least_for_depth = 8; ///< With fewer crossings than this, no knot is deep.
constexpr int least_greedy_moves = 3;

constexpr int home_searches = 3; ///< A drawing whose home is hard to find is hard to hint at.

/// A start with exactly the crossings asked for, if this throw of the dice gives one.
std::optional<Board> draw_knot(const KnotOptions& options, Random& random) {
    const int enough = std::min(options.crossings + 3, 11 + options.crossings / 3);
    const int spans = std::clamp(enough, std::max(7, options.ropes + 2), most_spans);
    const std::optional<Level> drawing = draw_rosette(options.ropes, spans, random);
    const std::optional<Level> homed =
        drawing ? with_home(*drawing, random.next(), home_searches) : std::nullopt;
    if (!homed) {
        return std::nullopt;
    }
    Board start(scramble(*homed, {.seed = random.next(), .crossings = options.crossings}));
    return start.count() == options.crossings ? std::optional(start) : std::nullopt;
}

bool is_dull(const Board& start) {
    const GreedyGame greedy = play_greedily(start, 0);
    return (greedy.won && greedy.moves < least_greedy_moves) || blind_wins(start, Blind::spread) ||
           blind_wins(start, Blind::circle);
}

} // namespace

Level generate(const KnotOptions& options) {
    if (options.ropes < fewest_ropes || options.ropes > most_ropes) {
        throw Error("ropes: must be from 3 to 12");
    }
    if (options.crossings < 1 || options.crossings > most_crossings) {
        throw Error("crossings: must be from 1 to 30");
    }

    Random random(options.seed);
    int heard = options.crossings < least_for_depth ? auditions : 0;
    for (int drawing = 0; drawing < most_drawings; ++drawing) {
        report(options.on_progress, "tying a knot", 1 - 3.0 / (3 + drawing));
        const std::optional<Board> start = draw_knot(options, random);
        if (!start || (heard++ < auditions && is_dull(*start))) {
            continue;
        }
        if (const auto moves = solve(*start, {.budget = 6000})) {
            return solved_by(*start, *moves);
        }
    }
    throw Error("no knot of " + std::to_string(options.ropes) + " ropes and " +
                std::to_string(options.crossings) + " crossings was found; try another seed");
}

} // namespace tangle
