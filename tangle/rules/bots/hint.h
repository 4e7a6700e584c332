#pragma once

#include "rules/bots/attempt.h"
#include "rules/game/game.h"

namespace tangle {

struct Hint {
    enum class Kind : std::uint8_t { move, undo, restart, wait };
    /// What `next` does: clear crossings, draw rope through a ring, make room for a later move, get
    /// rid of coils, or part two that hold each other.
    enum class Purpose : std::uint8_t { clear, slack, room, uncoil, part };

    Kind kind = Kind::restart;
    std::vector<Move> next{}; ///< The start of `line`: one move, or more that take two fingers.
    std::vector<Move> line{}; ///< Moves that have been played to a win.
    Purpose purpose = Purpose::room;
    int cleared = 0; ///< How many fewer crossings, or for `uncoil` coils, there are after `next`.
    int undos = 0;   ///< Back to a board that has such a line.
};

struct HintOptions {
    /// The line of the last hint. Keeping to it stops hints from pulling different ways.
    std::vector<Move> last_line{};
    /// Ticks that it may play from the present board, and four times those for each earlier one.
    int budget = 12'000;
    OnProgress on_progress{};
};

Hint find_hint(Game game, const HintOptions& options = {});

} // namespace tangle
