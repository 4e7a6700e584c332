// Levels made from play, for the editor.
#pragma once

#include "rules/game/game.h"

namespace tangle {

/// The game's level, with the moves so far as its solution. If they have won, its pins' places
/// become their homes.
Level with_solution(const Game& game);

/// The board's level, starting as the board lies now, and without a solution.
Level starting_here(const Board& board);

} // namespace tangle
