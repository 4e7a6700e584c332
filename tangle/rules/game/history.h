// All that has been done to a board, which is what a replay plays.
#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "rules/board/board.h"

namespace tangle {

/// An unbroken run of play. Restarting, or opening a save, begins a new one.
struct Take {
    std::optional<Pose> origin{}; ///< If not the level's start.
    std::vector<Command> commands{};
    int ticks = 0; ///< How long it ran.
};

/// A place in a history, and the number of moves made by then.
struct Mark {
    int take = 0;
    int commands = 0;
    int tick = 0;
    int moves = 0;

    friend bool operator<(const Mark& a, const Mark& b) {
        return std::tie(a.take, a.commands, a.tick) < std::tie(b.take, b.commands, b.tick);
    }
};

using History = std::vector<Take>;

/// The take with which the play in `take` began: the first since the restart before it.
inline std::size_t first_take(const History& history, std::size_t take) {
    while (take > 0 && history[take].origin) {
        --take;
    }
    return take;
}

/// The first take since the last restart.
inline std::size_t first_take(const History& history) {
    return first_take(history, history.size() - 1);
}

/// The commands since the last restart, as moves that a level can store.
std::vector<Move> as_moves(const History& history);

} // namespace tangle
