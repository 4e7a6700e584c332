// Moves that are worth trying on a board. Only playing them tells whether they help.
#pragma once

#include "rules/bots/attempt.h"
#include "rules/random.h"

namespace tangle {

/// Of `looks` random moves of pins, the `keep` that leave the fewest crossings in a sketch.
std::vector<Move> promising_pin_moves(const Board& board, int looks, int keep, Random& random);

/// Small moves of the pins whose spans are crossed, which a sketch thinks well of.
std::vector<Move> nudges(const Board& board, Random& random);

/// Gathers a span to where it would hang if nothing held it, and shakes it there.
Move shake_out(const Board& board, int span, double share = 0.5);

/// Holds a thing where it is, for as long as a shake takes.
inline Move hold_still(const Hold& hold) { return {.hold = hold, .ticks = 75}; }

/// Pulls all the slack that rings will give into one span.
Move hoard(const Board& board, int span);

/// Carries a pin round a peg by so many turns, clockwise if positive.
Move circle_peg(const Board& board, int pin, int peg, double turns);

/// Moves that might clear the board's crossings by way of its ropes, rings and pegs, the likeliest
/// first.
std::vector<Move> rope_moves(const Board& board, Random& random);

/// Moves that might take a rope off a peg that it hangs on or is wound round.
std::vector<Move> freeing_moves(const Board& board, Random& random);

/// How much rope is bent round pegs, in quarter turns.
int wound_on_pegs(const Board& board);

std::vector<int> nodes_of_kind(const Level& level, NodeKind kind);

} // namespace tangle
