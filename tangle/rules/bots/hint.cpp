#include "rules/bots/hint.h"

#include "rules/bots/solver.h"

namespace tangle {

Hint find_hint(Game game, const OnProgress& on_progress, int budget) {
    const auto solve_here = [&](int ticks, const OnProgress& part) {
        Board board = game.board();
        settle(board);
        return solve(board, {.budget = ticks, .on_progress = part});
    };

    if (const auto moves = solve_here(budget, part_of(on_progress, 0, 0.5))) {
        if (moves->empty()) {
            return {.kind = Hint::Kind::wait};
        }
        return {Hint::Kind::move, moves->front(), static_cast<int>(moves->size())};
    }

    int undone = 0;
    for (const int steps : {1, 2, 3, 5, 8, 12}) {
        for (; undone < steps && game.undo_steps() > 0; ++undone) {
            game.undo();
        }
        if (undone < steps) {
            break;
        }
        const double done = 0.5 + steps / 27.0;
        if (solve_here(budget / 4, part_of(on_progress, done, done + 0.03))) {
            return {.kind = Hint::Kind::undo, .steps = steps};
        }
    }
    return {};
}

} // namespace tangle
