// Moves that get rid of coils.
#pragma once

#include "rules/bots/attempt.h"
#include "rules/random.h"

namespace tangle {

/// Shakes that throw off a coil, with those that throw off the most first.
std::vector<Move> coil_shakes(const Board& board, bool clasps_only = false);

int count_clasps(const Board& board);

/// Drags that pull a coiled span tight, in a random order.
std::vector<Move> coil_pulls(const Board& board, Random& random);

/// The most pulls that the board's coils could take, if each were passed on as often as it can be.
int pulls_left(const Board& board);

} // namespace tangle
