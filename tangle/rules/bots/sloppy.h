// Moves as a person makes them: each a few pixels and a few frames off.
#pragma once

#include <cstdint>

#include "rules/bots/attempt.h"

namespace tangle {

inline constexpr int sloppy_trials = 6;

/// How many sloppy playings of the moves win. Solutions are chosen by the default seed, so only
/// another seed tests them fairly.
int sloppy_wins(const Board& start, const std::vector<Move>& moves, std::uint64_t seed = 1,
                int trials = sloppy_trials);

/// Tries up to so many small changes to winning moves, and keeps those by which sloppy play wins
/// more often, unless `allowed` refuses the result.
std::vector<Move> steadied(const Board& start, std::vector<Move> moves, int changes,
                           const std::function<bool(const std::vector<Move>&)>& allowed = {});

} // namespace tangle
