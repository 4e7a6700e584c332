#include "rules/classic/with_ropes.h"

#include <array>

#include "rules/bots/record.h"
#include "rules/classic/rope_picture.h"
#include "rules/error.h"
#include "rules/generator/scramble.h"

namespace tangle::classic {
namespace {

/// One for each drawing tried. The ropes of a dense graph hang clear only if they are tighter.
constexpr std::array slacks{1.3, 1.25, 1.2, 1.15, 1.1, 1.1, 1.05, 1.05};

std::optional<Level> tangled_and_solved(const Level& picture, std::uint64_t seed,
                                        const OnProgress& on_progress) {
    try {
        const Board start(
            scramble(picture, {.seed = seed, .on_progress = part_of(on_progress, 0, 0.4)}));
        const std::optional<Recording> solution =
            record(start, {.searches = 2, .on_progress = part_of(on_progress, 0.4, 1)});
        return solution ? std::optional(solved_by(start, solution->moves)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Level with_ropes(const Puzzle& puzzle, const OnProgress& on_progress) {
    if (puzzle.start.size() > max_rope_points) {
        throw Error("ropes are for up to " + std::to_string(max_rope_points) +
                    " points, and this has " + std::to_string(puzzle.start.size()));
    }

    // Most graphs need one drawing, so each gets half of the progress that is left.
    double done = 0;
    for (std::size_t attempt = 0; attempt < slacks.size(); ++attempt) {
        Level picture = rope_picture(puzzle, attempt);
        picture.slack = slacks[attempt];
        const double next = (1 + done) / 2;
        if (const auto level =
                tangled_and_solved(picture, attempt, part_of(on_progress, done, next))) {
            return *level;
        }
        done = next;
    }
    throw Error(
        "no way was found to hang this graph's ropes without a crossing; play it as Classic");
}

} // namespace tangle::classic
