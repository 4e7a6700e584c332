// The words of the level format.
#pragma once

#include <array>
#include <string_view>

#include "rules/level/level.h"

namespace tangle {

inline constexpr std::string_view level_format = "tangle-level";

/// Version 2 has coils. A level that version 1 can hold is written as that.
inline constexpr int level_version = 2;

inline constexpr std::array<std::string_view, 5> kind_names{"pin", "anchor", "peg", "ring", "bead"};

inline constexpr std::array<std::string_view, 6> claim_names{"no-blind-win",      "greedy-fails",
                                                             "needs-slack",       "needs-shake",
                                                             "punishes-hoarding", "shake-pays"};

inline std::string_view name_of(NodeKind kind) { return kind_names[static_cast<int>(kind)]; }
inline std::string_view name_of(Claim claim) { return claim_names[static_cast<int>(claim)]; }

} // namespace tangle
