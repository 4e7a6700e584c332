// What all the bots share: a line of play, and the count of ticks that they may spend on such
// lines.
#pragma once

#include <functional>
#include <string_view>

#include "rules/board/performance.h"
#include "rules/sketch/sketch.h"

namespace tangle {

/// Told a stage's name, and the share of the whole job that is done.
using OnProgress = std::function<void(std::string_view stage, double done)>;

/// Reports a part of a job, from the share `from` to the share `to`, as progress of the whole.
OnProgress part_of(const OnProgress& whole, double from, double to);

void report(const OnProgress& on_progress, std::string_view stage, double done);

/// With more crossings than this, half a second after a move, a board will not clear by itself.
inline constexpr int hopeful_count = 2;

/// The crossings that are neither going nor curls, which go by themselves.
int lasting_count(const Board& board);

struct Attempt {
    Board board;
    std::vector<Move> moves{};
    bool wins = false; ///< Whether the board wins if it is now left alone.
    int ticks = 0;     ///< What the last moves cost to play and judge.

    /// A copy that has made more moves.
    [[nodiscard]] Attempt then(const std::vector<Move>& more) const;

    [[nodiscard]] int count() const { return wins ? 0 : std::max(board.count(), 1); }
};

/// Whether the moves, and then waiting, win.
bool wins(Board board, const std::vector<Move>& moves);

/// A sketch of the board, with its spans as long as they are now, and its pegs in their loops.
Sketch sketch_of(const Board& board);

/// A move that carries a pin straight to a place.
Move carry(int pin, Point to);

} // namespace tangle
