// What the bots make of a draft, told to its maker.
#pragma once

#include "rules/bots/attempt.h"
#include "rules/editor/findings.h"

namespace tangle::editor {

struct Verdict {
    Level level{}; ///< With the solution that was found, if any.
    std::vector<Finding> findings{};
};

/// Whether the level has a recorded solution, and playing it wins.
bool solution_wins(const Level& level);

/// The solver looks for a solution, greedy play measures the difficulty, and the blind strategies
/// try to win. Then the idiot plays a few short games, and the solver goes on from each.
Verdict examine(const Level& level, const OnProgress& on_progress = {});

} // namespace tangle::editor
