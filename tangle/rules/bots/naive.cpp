#include "rules/bots/naive.h"

#include <algorithm>

#include "rules/bots/ideas.h"
#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

constexpr int blind_moves = 20;
constexpr double least_move = 3; ///< Units. A pin that is nearer its place is left alone.
constexpr Point centre{50, 75};

// Greedy sizes up many moves by eye, on a sketch, and tries the best few.
constexpr int greedy_looks = 60;
constexpr int greedy_tries = 4;

/// Rises with the angle from +x, clockwise, from 0 to 4.
double bearing(Point way) {
    const double share = way.x / std::max(std::abs(way.x) + std::abs(way.y), 1e-9);
    return way.y >= 0 ? 1 - share : 3 + share;
}

std::vector<Move> shake_all(const Board& board) {
    std::vector<Move> moves(board.spans().size());
    for (int span = 0; span < std::ssize(moves); ++span) {
        moves[span] = {.hold = {.span = span}, .shake = true};
    }
    return moves;
}

/// One move for each pin, or for each span.
std::vector<Move> blind_round(const Board& board, Blind strategy, Random& random) {
    if (strategy == Blind::shake) {
        return shake_all(board);
    }
    std::vector<int> pins = nodes_of_kind(board.level(), NodeKind::pin);
    const auto count = static_cast<double>(pins.size());
    Point middle{};
    for (const int pin : pins) {
        middle = middle + (1 / count) * board.nodes()[pin];
    }
    std::stable_sort(pins.begin(), pins.end(), [&](int a, int b) {
        return bearing(board.nodes()[a] - middle) < bearing(board.nodes()[b] - middle);
    });

    std::vector<Move> moves;
    for (const int pin : pins) {
        const Point out = board.nodes()[pin] - middle;
        const Point round = direction((static_cast<double>(moves.size()) + 0.5) / count);
        switch (strategy) {
        case Blind::spread:
            moves.push_back(carry(pin, towards(board.nodes()[pin], middle + 100 * out, 30)));
            break;
        case Blind::bunch:
            moves.push_back(carry(pin, middle + 12 * round));
            break;
        case Blind::corners:
            moves.push_back(carry(pin, centre + 1000 * out));
            break;
        case Blind::circle:
            moves.push_back(carry(pin, centre + 42 * round));
            break;
        default:
            moves.push_back(carry(random.pick(pins), random.in_box(pin_min, pin_max)));
            break;
        }
    }
    return moves;
}

} // namespace

bool blind_wins(const Board& start, Blind strategy) {
    Random random(1);
    Attempt attempt{start};
    for (bool moving = true; moving;) {
        moving = false;
        for (const Move& move : blind_round(attempt.board, strategy, random)) {
            if (!move.shake &&
                distance(attempt.board.place(move.hold), move.path.back()) < least_move) {
                continue;
            }
            attempt = attempt.then({move});
            if (attempt.wins || attempt.moves.size() == blind_moves) {
                return attempt.wins;
            }
            moving = true;
        }
    }
    return false;
}

std::vector<std::string> blind_winners(const Board& start, const OnProgress& on_progress) {
    std::vector<std::string> winners;
    for (std::size_t strategy = 0; strategy < blind_names.size(); ++strategy) {
        report(on_progress, "playing blind", static_cast<double>(strategy) / blind_names.size());
        if (blind_wins(start, static_cast<Blind>(strategy))) {
            winners.emplace_back(blind_names[strategy]);
        }
    }
    return winners;
}

GreedyGame play_greedily(const Board& start, std::uint64_t seed) {
    Random random(seed);
    Attempt attempt{start};
    GreedyGame game;
    while (!attempt.wins) {
        std::optional<Attempt> best;
        for (const Move& move :
             promising_pin_moves(attempt.board, greedy_looks, greedy_tries, random)) {
            Attempt next = attempt.then({move});
            if (next.count() < (best ? *best : attempt).count()) {
                best = std::move(next);
            }
        }
        if (!best) {
            return game;
        }
        attempt = std::move(*best);
        if (++game.moves == 1) {
            game.first_cleared = start.count() - attempt.count();
        }
    }
    game.won = true;
    return game;
}

} // namespace tangle
