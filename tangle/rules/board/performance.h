// Moves, played as a player's fingers would play them. Bots, hints and recorded solutions reach the
// board only through these commands.
#pragma once

#include <span>
#include <vector>

#include "rules/board/board.h"

namespace tangle {

class Performance {
public:
    explicit Performance(std::vector<Move> moves = {}) : moves_(std::move(moves)) {}

    [[nodiscard]] bool over() const { return move_ == moves_.size(); }

    /// The commands for the coming tick. Call it once a tick, until it is over.
    std::span<const Command> next(const Board& board);

private:
    [[nodiscard]] Point hand(const Move& move) const;

    std::vector<Move> moves_;
    std::size_t move_ = 0;
    int elapsed_ = 0; ///< Ticks since the move began.
    int finger_ = 0;
    Polyline way_;
    int travel_ = 0; ///< Ticks to the end of the way.
    std::vector<Command> commands_;
};

/// The same move on this board, but held still for as long as it would be shaken.
Move unshaken(const Board& board, const Move& move);

/// How many moves are made before both fingers are up again: more than one if the first is kept.
std::size_t moves_together(std::span<const Move> moves);

/// Plays moves, with their waits. It stops early at a win.
void play(Board& board, std::vector<Move> moves);

/// Lets a board come to rest, or win.
void settle(Board& board);

/// The board once the moves are played and it has settled.
Board after(Board board, const std::vector<Move>& moves);

} // namespace tangle
