// A player who flings, wraps, hoards and shakes at random, to show that nothing breaks the board.
#pragma once

#include <string>

#include "rules/bots/attempt.h"

namespace tangle {

struct Rampage {
    Board board;       ///< As it was left, at rest.
    std::string fault; ///< What went wrong with the physics in any tick, or empty.
};

Rampage run_amok(const Board& start, std::uint64_t seed, int moves);

enum class Outcome : std::uint8_t {
    solvable,
    locked, ///< The solver found no way on, and the board shows a lock.
    stuck,  ///< The solver found no way on, and only a hint would tell the player to undo.
};

Outcome outcome_of(const Board& board, const OnProgress& on_progress = {});

/// Whether a rope passed over a point between two ticks.
bool swept_over(const Polyline& before, const Polyline& after, Point point);

} // namespace tangle
