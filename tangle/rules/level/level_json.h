// Levels as text. The format is in docs/levels.md.
#pragma once

#include <string>
#include <string_view>

#include "rules/level/level.h"

namespace tangle {

/// Reads and validates a level. Throws `bight::formats::InputError`, which names `source`, the
/// field and the cause.
Level read_level(std::string_view text, std::string_view source = "the level");

/// Reads a level that may be unfinished, such as an editor's draft: its fields are checked, but
/// not that it can be played.
Level read_draft(std::string_view text, std::string_view source = "the level");

/// One node, rope or move a line. Numbers are rounded to hundredths.
std::string write_level(const Level& level);

} // namespace tangle
