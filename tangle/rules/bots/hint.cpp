#include "rules/bots/hint.h"

#include "rules/bots/solver.h"
#include "rules/bots/uncoiling.h"

namespace tangle {
namespace {

constexpr double noticeable = 3; ///< Units by which a board must change for a move to be seen.

std::vector<Move> first_of(const std::vector<Move>& line) {
    return {line.data(), line.data() + moves_together(line)};
}

bool looks_the_same(const Board& a, const Board& b) {
    for (std::size_t span = 0; span < a.curves().size(); ++span) {
        for (std::size_t i = 0; i < a.curves()[span].size(); ++i) {
            if (distance(a.curves()[span][i], b.curves()[span][i]) > noticeable) {
                return false;
            }
        }
    }
    return a.count() == b.count();
}

bool rope_has_run(const Board& a, const Board& b) {
    for (int span = 0; span < static_cast<int>(a.spans().size()); ++span) {
        if (std::abs(a.length(span) - b.length(span)) > noticeable) {
            return true;
        }
    }
    return false;
}

/// The hint for a line that wins. Moves at its start that change nothing to be seen are left out.
Hint hint_of(const Board& board, std::vector<Move> line) {
    // Curls wind in after any touch, which is no thanks to the move.
    const Board woken =
        board.curls().empty() ? board : after(board, {{.hold = {.span = 0, .share = 0}}});
    for (; !line.empty(); line.erase(line.begin(), line.begin() + std::ssize(first_of(line)))) {
        const Board next = after(board, first_of(line));
        if (next.won() || !looks_the_same(woken, next)) {
            if (const auto gone = std::ssize(board.coils()) - std::ssize(next.coils()); gone > 0) {
                const bool parts = count_clasps(next) < count_clasps(board);
                return {.kind = Hint::Kind::move,
                        .next = first_of(line),
                        .line = line,
                        .purpose = parts ? Hint::Purpose::part : Hint::Purpose::uncoil,
                        .cleared = static_cast<int>(gone)};
            }
            const int cleared = std::max(board.count() - next.count(), 0);
            const auto other =
                rope_has_run(board, next) ? Hint::Purpose::slack : Hint::Purpose::room;
            return {.kind = Hint::Kind::move,
                    .next = first_of(line),
                    .line = line,
                    .purpose = cleared > 0 ? Hint::Purpose::clear : other,
                    .cleared = cleared};
        }
    }
    return {.kind = Hint::Kind::wait};
}

} // namespace

Hint find_hint(Game game, const HintOptions& options) {
    const auto settled = [&] { return after(game.board(), {}); };

    const Board board = settled();
    if (const auto line = solve(board, {.budget = options.budget,
                                        .last_line = options.last_line,
                                        .on_progress = part_of(options.on_progress, 0, 0.5)})) {
        const Hint hint = hint_of(board, *line);
        if (hint.kind == Hint::Kind::move || line->empty()) {
            return hint;
        }
    }

    int undone = 0;
    for (const int undos : {1, 2, 3, 5, 8, 12}) {
        for (; undone < undos && game.undo_steps() > 0; ++undone) {
            game.undo();
        }
        if (undone < undos) {
            break;
        }
        const double done = 0.5 + undos / 27.0;
        if (solve(settled(), {.budget = options.budget / 4,
                              .on_progress = part_of(options.on_progress, done, done + 0.03)})) {
            return {.kind = Hint::Kind::undo, .undos = undos};
        }
    }
    return {};
}

} // namespace tangle
