#include "rules/bots/hint.h"

#include "rules/bots/solver.h"

namespace tangle {
namespace {

// Ticks. Most hints take a tenth of the first; a player should not wait long to be told to undo.
constexpr int budget_here = 16'000;
constexpr int budget_back = 5'000;

} // namespace

Hint find_hint(Game game, const OnProgress& on_progress) {
    const auto solve_here = [&](int budget, const OnProgress& part) {
        Board board = game.board();
        settle(board);
        return solve(board, {.budget = budget, .on_progress = part});
    };

    if (const auto moves = solve_here(budget_here, part_of(on_progress, 0, 0.5))) {
        if (moves->empty()) {
            return {.kind = Hint::Kind::wait};
        }
        return {Hint::Kind::move, moves->front(), static_cast<int>(moves->size())};
    }

    int undone = 0;
    for (const int steps : {1, 2, 3, 5, 8}) {
        for (; undone < steps && game.undo_steps() > 0; ++undone) {
            game.undo();
        }
        if (undone < steps) {
            break;
        }
        const double done = 0.5 + steps / 18.0;
        if (solve_here(budget_back, part_of(on_progress, done, done + 0.05))) {
            return {.kind = Hint::Kind::undo, .steps = steps};
        }
    }
    return {};
}

} // namespace tangle
