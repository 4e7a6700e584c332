#include "rules/generator/scramble.h"

#include <algorithm>

#include "rules/bots/naive.h"
#include "rules/bots/review.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/sketch/layouts.h"

namespace tangle {
namespace {

constexpr int starts_per_candidate = 6; ///< Sketches that are hung in the physics, at most.

/// The board that starts from a layout, unless its ropes cannot reach.
std::optional<Board> board_from(const Level& level, Sketch& sketch, const Layout& layout) {
    sketch.hang_from(layout);
    try {
        return Board(starting_from(level, sketch.nodes()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

bool is_home(const Level& level, Sketch& sketch, const Layout& layout) {
    const std::optional<Board> board = board_from(level, sketch, layout);
    return board && board->count() == 0;
}

Level homed_at(Level level, const Sketch& sketch, const Layout& layout) {
    for (const int pin : sketch.pins()) {
        level.nodes[pin].home = layout[pin];
    }
    return level;
}

/// How far a start is from the one that was asked for.
int flaws(const Board& board, int crossings) {
    return 3 * std::abs(board.count() - crossings) + board.count() - count_legible(board);
}

bool will_do(const Board& board, int crossings) {
    return board.count() == crossings && flaws(board, crossings) <= std::max(2, crossings / 4);
}

/// Higher for a start that takes more thought.
double resistance(const Board& start) {
    constexpr int games = 3;
    double score = 0;
    for (int seed = 0; seed < games; ++seed) {
        const GreedyGame game = play_greedily(start, seed);
        score += game.won ? std::min(game.moves, 6) : 7;
        score -= 4.0 * game.first_cleared / start.count();
    }
    return score / games;
}

} // namespace

Level starting_from(Level level, const Layout& layout) {
    const Layout before = starting_layout(level);
    for (std::size_t index = 0; index < layout.size(); ++index) {
        if (!is_fixed(level.nodes[index].kind)) {
            level.nodes[index].start = rounded(layout[index], 10);
        }
    }
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            if (before[span.from] != layout[span.from] || before[span.to] != layout[span.to]) {
                span.lie.clear();
            }
        }
    }
    level.solution.clear();
    return level;
}

std::optional<Level> with_home(const Level& level, std::uint64_t seed, int searches) {
    validate_drawing(level);
    Level free = level;
    for (Rope& rope : free.ropes) {
        for (Span& span : rope.spans) {
            span.lie.clear();
        }
    }

    Sketch sketch(free);
    Layout picture = starting_layout(level);
    Layout known = picture;
    bool has_home = true;
    for (const int pin : sketch.pins()) {
        picture[pin] = rounded(clamp(level.nodes[pin].at, pin_min, pin_max), 1);
        known[pin] = level.nodes[pin].home.value_or(picture[pin]);
        has_home = has_home && level.nodes[pin].home;
    }
    if (has_home && is_home(free, sketch, known)) {
        return level;
    }

    // A home with room to spare is best, but any will do.
    Random random(seed);
    std::optional<Layout> tight;
    for (int search = 0; search < searches && !sketch.pins().empty(); ++search) {
        const Layout layout = search % 4 == 3 ? nearby_clear_layout(sketch, picture, random)
                                              : clear_layout(sketch, picture, random);
        sketch.hang_from(layout);
        const bool roomy = sketch.crossings(2).empty();
        if ((roomy || !tight) && sketch.crossings().size() <= 1 && is_home(free, sketch, layout)) {
            tight = layout;
            if (roomy) {
                break;
            }
        }
    }
    return tight ? std::optional(homed_at(level, sketch, *tight)) : std::nullopt;
}

Level scramble(const Level& level, const ScrambleOptions& options) {
    validate_drawing(level);
    report(options.on_progress, "finding a home", 0);
    const std::optional<Level> homed = with_home(level, options.seed);
    if (!homed && options.needs_home) {
        throw Error("no layout of the pins was found in which the ropes hang without crossing");
    }
    const Level& drawing = homed ? *homed : level;

    Sketch sketch(drawing);
    std::vector<int> pins = sketch.pins();
    for (const int pin : options.kept) {
        std::erase(pins, pin);
    }
    if (homed) {
        Layout home = starting_layout(drawing);
        for (const int pin : sketch.pins()) {
            home[pin] = *drawing.nodes[pin].home;
        }
        sketch.hang_from(home);
        sketch.keep_pegs_as_in(sketch.curves());
    }
    const int spans = static_cast<int>(sketch.curves().size());
    const int crossings = options.crossings > 0 ? options.crossings : std::max(1, 4 * spans / 5);

    Random random(options.seed);
    std::optional<Level> best;
    double best_score = 0;
    for (int candidate = 0; candidate < options.candidates; ++candidate) {
        report(options.on_progress, "scrambling", (candidate + 0.5) / options.candidates);
        std::optional<Board> start;
        // If none of the usual tries is tangled at all, as many again insist on a crossing.
        for (int tries = 0; tries < starts_per_candidate * (start ? 1 : 2) &&
                            (!start || !will_do(*start, crossings));
             ++tries) {
            const Layout layout = tangled_layout(sketch, starting_layout(drawing), pins, crossings,
                                                 random, tries >= starts_per_candidate);
            std::optional<Board> board = board_from(drawing, sketch, layout);
            if (board && board->count() > 0 && sketch.pegs_astray(board->curves()) == 0 &&
                (!start || flaws(*board, crossings) < flaws(*start, crossings))) {
                start = std::move(board);
            }
        }
        if (!start) {
            continue;
        }

        double score =
            options.candidates > 1 ? resistance(*start) - 0.2 * flaws(*start, crossings) : 0;
        if (options.candidates > 1 && (!best || score > best_score) &&
            !blind_winners(*start).empty()) {
            score -= 10;
        }
        if (!best || score > best_score) {
            best = start->level();
            best_score = score;
        }
    }
    if (!best) {
        throw Error("no layout of the pins was found that is tangled and that the ropes can reach");
    }
    return *best;
}

} // namespace tangle
