// What becomes of a level in careless hands.
#pragma once

#include <string>

#include "rules/bots/attempt.h"

namespace tangle::editor {

struct Mischief {
    int games = 0;
    int locked = 0;      ///< Games that ended with a rope locked round a peg.
    int stuck = 0;       ///< Games that ended with no lock, and no way on that the solver found.
    std::string fault{}; ///< What went wrong with the physics, or empty.
};

/// Has the idiot play a few short games, and the solver go on from each.
Mischief make_mischief(const Level& level, const OnProgress& on_progress = {});

} // namespace tangle::editor
