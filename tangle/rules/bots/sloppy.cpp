#include "rules/bots/sloppy.h"

#include <algorithm>
#include <memory>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"
#include "rules/random.h"

namespace tangle {
namespace {

constexpr double slip = 0.8; ///< Units on each axis: three pixels on a phone.
constexpr double slip_along = 0.015;
constexpr int slip_ticks = 4;

/// With fewer, a change that was merely lucky is often kept.
constexpr int steadying_trials = 80;
constexpr int tolerable_losses = 1;
constexpr int losses_per_move = 2; ///< What an added move must save.

Move sloppily(Move move, Random& random) {
    const Point off = random.near({}, slip);
    for (Point& point : move.path) {
        point = point + off;
    }
    move.hold.share =
        std::clamp(move.hold.share + random.between(-slip_along, slip_along), 0.0, 1.0);
    move.wait = std::max(0, move.wait + random.below(2 * slip_ticks + 1) - slip_ticks);
    return move;
}

std::vector<Move> sloppily(std::vector<Move> moves, Random& random) {
    for (Move& move : moves) {
        move = sloppily(move, random);
    }
    return moves;
}

/// One sloppy playing. It keeps its boards, so that changed moves are played only from the change.
struct Trial {
    std::uint64_t seed = 0;
    /// The board before each move and after the last, or null while a finger is kept down.
    std::vector<std::shared_ptr<const Board>> boards{};
    bool won = false;
    std::vector<int> caught{}; ///< The spans that it left crossed, with repeats.
};

/// The trial with other moves, which are the same as its own up to the index `changed`.
Trial replayed(Trial trial, const std::vector<Move>& moves, std::size_t changed) {
    Random random(trial.seed);
    const std::vector<Move> made = sloppily(moves, random);
    while (!trial.boards[changed]) {
        --changed;
    }
    trial.boards.resize(changed + 1);
    trial.boards.resize(made.size() + 1);

    Board board = *trial.boards[changed];
    for (std::size_t first = changed; first < made.size();) {
        const std::size_t end = first + moves_together(std::span(made).subspan(first));
        play(board, {made.data() + first, made.data() + end});
        trial.boards[end] = std::make_shared<const Board>(board);
        first = end;
    }
    settle(board);

    trial.won = board.won();
    trial.caught.clear();
    for (const Marker& marker : board.markers()) {
        trial.caught.push_back(marker.crossing.span);
        trial.caught.push_back(std::max(marker.crossing.span, marker.crossing.over_span));
    }
    return trial;
}

/// Puts the lost trials first, and counts them.
int sort_out(std::vector<Trial>& trials) {
    const auto lost = [](const Trial& trial) { return !trial.won; };
    return static_cast<int>(std::stable_partition(trials.begin(), trials.end(), lost) -
                            trials.begin());
}

/// The trials with other moves, or none as soon as more than `most` are lost.
std::vector<Trial> retried(const std::vector<Trial>& trials, const std::vector<Move>& moves,
                           std::size_t changed, int most) {
    std::vector<Trial> others;
    for (const Trial& trial : trials) {
        others.push_back(replayed(trial, moves, changed));
        if (!others.back().won && --most < 0) {
            return {};
        }
    }
    return others;
}

struct Change {
    std::vector<Move> moves;
    std::size_t first = 0; ///< The first move that is not as it was.
};

/// A last move gathers the span to where it should hang, as a person would on seeing it caught.
Change tidied(const Board& end, std::vector<Move> moves, int span, Random& random) {
    Move move = shake_out(end, span);
    move.shake = random.chance(0.7);
    moves.push_back(std::move(move));
    return {moves, moves.size() - 1};
}

/// One move ends elsewhere, waits longer, changes places with the next, or is made again last.
/// Moves that hold the span which was `caught`, or one of its ends, are the likeliest.
Change varied(const Board& start, std::vector<Move> moves, int caught, Random& random) {
    const auto is_suspect = [&](const Hold& hold) {
        const DrawnSpan& span = start.spans()[caught];
        return hold.span == caught || hold.node == span.from || hold.node == span.to;
    };
    auto index = static_cast<std::size_t>(random.below(moves.size()));
    for (int draw = 0; draw < 8 && !is_suspect(moves[index].hold); ++draw) {
        index = static_cast<std::size_t>(random.below(moves.size()));
    }
    Move& move = moves[index];
    const bool alone = !move.keep && (index == 0 || !moves[index - 1].keep);
    const double kind = random.between(0, 1);
    if (kind < 0.15 && alone && index + 1 < moves.size() && !moves[index + 1].keep) {
        std::swap(move, moves[index + 1]);
    } else if (kind < 0.25 && alone) {
        moves.push_back(Move(move));
        index = moves.size() - 1;
    } else if (kind < 0.35 || move.path.empty()) {
        move.wait += 30;
    } else {
        const Point end = random.near(move.path.back(), random.between(2, move.shake ? 24 : 8));
        move.path.back() = rounded(clamp(end, pin_min, pin_max), 1);
    }
    return {moves, index};
}

} // namespace

int sloppy_wins(const Board& start, const std::vector<Move>& moves, std::uint64_t seed,
                int trials) {
    Random random(seed);
    int won = 0;
    for (int trial = 0; trial < trials; ++trial) {
        won += wins(start, sloppily(moves, random)) ? 1 : 0;
    }
    return won;
}

std::vector<Move> steadied(const Board& start, std::vector<Move> moves, int changes,
                           const std::function<bool(const std::vector<Move>&)>& allowed) {
    if (moves.empty()) {
        return moves;
    }
    std::vector<Trial> trials;
    const auto first_board = std::make_shared<const Board>(start);
    for (std::uint64_t seed = 2; trials.size() < steadying_trials; ++seed) {
        trials.push_back(replayed({seed, {first_board}}, moves, 0));
    }

    Random random(1);
    int losses = sort_out(trials);
    for (int tried = 0; tried < changes && losses > tolerable_losses; ++tried) {
        const Trial& lost = trials[random.below(losses)];
        const int caught = random.pick(lost.caught);
        const Change change = random.chance(0.25)
                                  ? tidied(*lost.boards.back(), moves, caught, random)
                                  : varied(start, moves, caught, random);
        if (!wins(start, change.moves)) {
            continue;
        }
        // A change must save a third of the losses, and so most are turned down in a few trials.
        const int least = change.moves.size() > moves.size() ? losses_per_move : 1;
        std::vector<Trial> others =
            retried(trials, change.moves, change.first, losses - std::max(least, losses / 3));
        if (!others.empty() && sloppy_wins(start, change.moves) == sloppy_trials &&
            (!allowed || allowed(change.moves))) {
            moves = change.moves;
            trials = std::move(others);
            losses = sort_out(trials);
        }
    }
    return moves;
}

} // namespace tangle
