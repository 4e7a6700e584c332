// All the bots' verdicts on one level.
#pragma once

#include <string>

#include "rules/bots/record.h"

namespace tangle {

inline constexpr int greedy_games = 6;

struct Difficulty {
    double score = 0; ///< One figure to order levels by; see docs/bots.md.
    int moves = 0;
    double greedy_fails = 0;     ///< A share of greedy games.
    double best_move_clears = 0; ///< A share of the starting crossings.
    double slack_moves = 0;      ///< The share of the solution's moves that hold a rope.
};

struct Review {
    Level level{}; ///< With the solution that was found, if any.
    bool solved = false;
    int start_crossings = 0;
    int legible_crossings = 0;
    int sloppy_wins = 0;
    double seconds = 0; ///< From the solution's first move to the win.
    int start_coils = 0;
    /// If `shake_pays` was tested: the moves of the best line without a shake, or 0 for none.
    std::optional<int> unshaken_moves{};
    std::vector<std::string> blind_wins{};
    std::optional<Difficulty> difficulty{};
    std::vector<Claim> holds{};          ///< The claims that were tested and found true.
    std::vector<std::string> problems{}; ///< In words fit to show.
};

struct ReviewOptions {
    bool afresh = false;     ///< As in `RecordOptions`.
    bool quick = false;      ///< Whether to stop once it has a solution.
    bool all_claims = false; ///< Whether to test the costly claims that the level does not make.
    int steadying = 0;       ///< How many changes `steadied` may try.
    OnProgress on_progress{};
};

Review review(const Level& level, const ReviewOptions& options = {});

int count_legible(const Board& board);

} // namespace tangle
