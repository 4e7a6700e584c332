#pragma once

#include "rules/bots/attempt.h"
#include "rules/game/game.h"

namespace tangle {

struct Hint {
    enum class Kind : std::uint8_t { move, undo, restart, wait };

    Kind kind = Kind::restart;
    Move move{};   ///< The first of a line that has been played to a win.
    int steps = 0; ///< The moves in that line, or the undos back to a board that has one.
};

Hint find_hint(Game game, const OnProgress& on_progress = {});

} // namespace tangle
