// A game in progress, as text. It holds positions as well as commands, so that it opens as it was
// left even after the physics has changed. See docs/rules.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game/history.h"

namespace tangle {

inline constexpr std::size_t max_saved_takes = 40;
inline constexpr std::size_t max_saved_commands = 60'000; ///< A quarter of an hour of dragging.

struct SavedMoment {
    Mark mark{};
    Pose pose{};
};

struct Save {
    History history{};
    std::vector<SavedMoment> moments{}; ///< Those that undo goes back to, and last the present.
};

std::string write_save(const Save& save, const Board& board);

/// Throws `bight::formats::InputError` if the text is damaged, or not a save of the board's level.
Save read_save(std::string_view text, const Board& board);

} // namespace tangle
