#include "rules/bots/hint.h"

#include "rules/bots/solver.h"

namespace tangle {

Hint find_hint(Game game, const HintOptions& options) {
    const auto solve_here = [&](const SolverOptions& how) {
        Board board = game.board();
        settle(board);
        return solve(board, how);
    };

    if (const auto line = solve_here({.budget = options.budget,
                                      .last_line = options.last_line,
                                      .on_progress = part_of(options.on_progress, 0, 0.5)})) {
        return {.kind = line->empty() ? Hint::Kind::wait : Hint::Kind::move,
                .next = {line->data(), line->data() + moves_together(*line)},
                .line = *line};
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
        if (solve_here({.budget = options.budget / 4,
                        .on_progress = part_of(options.on_progress, done, done + 0.03)})) {
            return {.kind = Hint::Kind::undo, .undos = undos};
        }
    }
    return {};
}

} // namespace tangle
