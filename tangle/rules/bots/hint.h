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

/// `budget` is the ticks that it may play from the present board; it spends a quarter as many on
/// each earlier one. Most hints take a tenth of the default.
Hint find_hint(Game game, const OnProgress& on_progress = {}, int budget = 12'000);

} // namespace tangle
