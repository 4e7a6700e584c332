#include "rules/bots/sloppy.h"

#include <algorithm>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"
#include "rules/random.h"

namespace tangle {
namespace {

constexpr double slip = 0.8; ///< Units on each axis: three pixels on a phone.
constexpr double slip_along = 0.015;
constexpr int slip_ticks = 4;

/// With fewer, a change that was merely lucky is often kept.
constexpr int steadying_trials = 48;
constexpr int tolerable_losses = 2;
constexpr int losses_per_move = 2; ///< What an added move must save.

std::vector<Move> sloppily(std::vector<Move> moves, Random& random) {
    for (Move& move : moves) {
        const Point off = random.near({}, slip);
        for (Point& point : move.path) {
            point = point + off;
        }
        move.hold.share =
            std::clamp(move.hold.share + random.between(-slip_along, slip_along), 0.0, 1.0);
        move.wait = std::max(0, move.wait + random.below(2 * slip_ticks + 1) - slip_ticks);
    }
    return moves;
}

struct Losses {
    int count = 0;
    std::vector<int> caught{}; ///< The spans that lost games left crossed, with repeats.
};

/// It stops counting at `enough`. The first trials are those of `sloppy_wins`, and count double.
Losses sloppy_losses(const Board& start, const std::vector<Move>& moves, int enough) {
    Random random(1);
    Losses losses;
    for (int trial = 0; trial < steadying_trials && losses.count < enough; ++trial) {
        const Board end = after(start, sloppily(moves, random));
        if (!end.won()) {
            losses.count += trial < sloppy_trials ? 2 : 1;
        }
        for (const Marker& marker : end.markers()) {
            losses.caught.push_back(marker.crossing.span);
            losses.caught.push_back(std::max(marker.crossing.span, marker.crossing.over_span));
        }
    }
    return losses;
}

/// A last move gathers the span to where it should hang, as a person would on seeing it caught.
std::vector<Move> tidied(const Board& start, std::vector<Move> moves, int span, Random& random) {
    Move move = shake_out(after(start, moves), span);
    move.shake = random.chance(0.7);
    moves.push_back(std::move(move));
    return moves;
}

/// One move ends elsewhere, waits longer, changes places with the next, or is made again last.
std::vector<Move> varied(std::vector<Move> moves, Random& random) {
    auto index = static_cast<std::size_t>(random.below(moves.size()));
    // Shakes go wrong most often, so they are drawn more often.
    for (int draw = 0; draw < 3 && !moves[index].shake; ++draw) {
        index = static_cast<std::size_t>(random.below(moves.size()));
    }
    Move& move = moves[index];
    const bool alone = !move.keep && (index == 0 || !moves[index - 1].keep);
    const double kind = random.between(0, 1);
    if (kind < 0.15 && alone && index + 1 < moves.size() && !moves[index + 1].keep) {
        std::swap(move, moves[index + 1]);
    } else if (kind < 0.25 && alone) {
        moves.push_back(Move(move));
    } else if (kind < 0.4 || move.path.empty()) {
        move.wait += 30;
    } else {
        const Point end = random.near(move.path.back(), random.between(2, move.shake ? 24 : 8));
        move.path.back() = rounded(clamp(end, pin_min, pin_max), 1);
    }
    return moves;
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
    Random random(1);
    Losses losses = sloppy_losses(start, moves, 2 * steadying_trials);
    for (int change = 0; change < changes && losses.count > tolerable_losses; ++change) {
        std::vector<Move> other = !losses.caught.empty() && random.chance(0.25)
                                      ? tidied(start, moves, random.pick(losses.caught), random)
                                      : varied(moves, random);
        if (!wins(start, other) || (allowed && !allowed(other))) {
            continue;
        }
        const int to_beat = losses.count - (other.size() > moves.size() ? losses_per_move : 0);
        Losses others = sloppy_losses(start, other, to_beat);
        if (others.count < to_beat) {
            moves = std::move(other);
            losses = std::move(others);
        }
    }
    return moves;
}

} // namespace tangle
