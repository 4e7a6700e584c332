#pragma once

#include "rules/bots/attempt.h"

namespace tangle {

inline constexpr int fewest_ropes = 3;
inline constexpr int most_ropes = 12;
inline constexpr int most_crossings = 30;

struct KnotOptions {
    std::uint64_t seed = 1;
    int ropes = 7;
    int crossings = 12;
    OnProgress on_progress{};
};

/// A level with exactly so many ropes and starting crossings, and a solution. Of the first few that
/// it makes, it takes one that neither spreading the pins, nor a circle, nor a little greedy play
/// wins. Throws `Error` for numbers out of range.
Level generate(const KnotOptions& options);

} // namespace tangle
