// Players without a plan. A level that they win is not much of a puzzle.
#pragma once

#include <array>
#include <string>

#include "rules/bots/attempt.h"

namespace tangle {

/// Ways to move pins without looking at the ropes, and last, shaking every rope where it hangs.
enum class Blind : std::uint8_t { spread, bunch, corners, circle, random, shake };

inline constexpr std::array<std::string_view, 6> blind_names{"spread", "bunch",  "corners",
                                                             "circle", "random", "shake"};

/// Whether a strategy wins within twenty moves.
bool blind_wins(const Board& start, Blind strategy);

/// The names of those that do.
std::vector<std::string> blind_winners(const Board& start, const OnProgress& on_progress = {});

struct GreedyGame {
    bool won = false;
    int moves = 0;
    int first_cleared = 0; ///< Crossings that its first move cleared.
};

/// Plays the pin move that clears the most of those it looks at, until none clears any.
GreedyGame play_greedily(const Board& start, std::uint64_t seed);

} // namespace tangle
