// Finds moves that win, by playing them on copies of the board.
#pragma once

#include <optional>

#include "rules/bots/attempt.h"

namespace tangle {

struct SolverOptions {
    std::uint64_t seed = 1;
    int budget = 30'000;     ///< Ticks that it may play.
    bool holds_ropes = true; ///< Otherwise it only carries pins and beads, and shakes nothing.
    bool shakes = true;      ///< Otherwise it may drag anything anywhere, but shakes nothing.
    bool knows_level = true; ///< Whether it may try the level's key and recorded solution.
    /// Moves that won on an earlier board, of which the first may have been made since.
    std::vector<Move> last_line{};
    OnProgress on_progress{};
};

std::optional<std::vector<Move>> solve(const Board& board, const SolverOptions& options = {});

} // namespace tangle
