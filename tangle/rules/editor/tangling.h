// Makes a puzzle of a draft, as hard as its maker asks.
#pragma once

#include "rules/bots/attempt.h"
#include "rules/editor/findings.h"

namespace tangle::editor {

enum class Challenge : std::uint8_t { easy, middling, hard };
inline constexpr std::array<std::string_view, 3> challenge_names{"easy", "middling", "hard"};

/// One of the two is set.
struct Tangling {
    std::optional<Level> level{};
    std::optional<Finding> trouble{};
};

/// Finds a layout that wins, and throws a few of its pins into a tangle: more of them for a harder
/// level. So the number of moves follows the challenge, however many pins the picture has. The
/// level has a solution if one was soon found.
Tangling tangle_up(Level level, Challenge challenge, std::uint64_t seed,
                   const OnProgress& on_progress = {});

} // namespace tangle::editor
