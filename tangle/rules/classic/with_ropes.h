#pragma once

#include "rules/bots/attempt.h"
#include "rules/classic/puzzle.h"

namespace tangle::classic {

/// More pins than this do not fit on the board with room for their ropes to hang.
constexpr int max_rope_points = 12;

/// The puzzle's graph as a tangled rope level, with a solution that has won in the real physics.
/// Throws `Error` if it has too many points, or no winning rest is found.
Level with_ropes(const Puzzle& puzzle, const OnProgress& on_progress = {});

} // namespace tangle::classic
