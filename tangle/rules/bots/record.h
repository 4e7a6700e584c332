// Solutions that a person could repeat.
#pragma once

#include <optional>

#include "rules/bots/sloppy.h"

namespace tangle {

struct Recording {
    std::vector<Move> moves{};
    int sloppy_wins = 0;
};

struct RecordOptions {
    int searches = 6;    ///< It stops after two if it has no solution, or one that never slips.
    int budget = 20'000; ///< Ticks for each search.
    bool afresh =
        false; ///< Whether to look for a shorter solution even if the level's still holds.
    OnProgress on_progress{};
};

/// The most dependable solution found, and of those the shortest.
std::optional<Recording> record(const Board& start, const RecordOptions& options = {});

/// The shortest line that as many searches find, which may drag anything anywhere but not shake.
std::optional<std::vector<Move>> shortest_without_shaking(const Board& start,
                                                          const RecordOptions& options = {});

/// The solution or the level's key, without the moves that only make it dependable.
std::vector<Move> shortest_known(const Board& start, const std::vector<Move>& solution);

/// The board's level with this solution. Pins without a home get the places where it leaves them.
Level solved_by(const Board& start, const std::vector<Move>& moves);

} // namespace tangle
