// Makes a puzzle of a drawing.
#pragma once

#include <optional>

#include "rules/bots/attempt.h"

namespace tangle {

/// The level with a home for each pin: a layout in which the ropes, left to hang in the real
/// physics, do not cross. A home that it has already is kept if it still wins.
std::optional<Level> with_home(const Level& level, std::uint64_t seed = 1, int searches = 16);

struct ScrambleOptions {
    std::uint64_t seed = 1;
    int crossings = 0;       ///< 0 asks for as many as the drawing can show clearly.
    std::vector<int> kept{}; ///< Pins that keep their start.
    /// How many starts the bots play, to choose the one that most resists blind and greedy play.
    int candidates = 1;
    /// If false, a drawing that no layout of pins can clear is scrambled all the same.
    bool needs_home = true;
    OnProgress on_progress{};
};

/// The level with a home and a new start, and without a solution. Throws `Error` if there is none.
Level scramble(const Level& level, const ScrambleOptions& options);

/// The level with its pins and beads starting as in `layout`, and ropes hanging from those moved.
Level starting_from(Level level, const Layout& layout);

} // namespace tangle
