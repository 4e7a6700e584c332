// A whole level in the letters and digits of a link. The format is in docs/editor.md.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/level/level.h"

namespace tangle::editor {

/// What follows `#/shared/` in a link to the level.
std::string share_code(const Level& level);

/// The level of the first share code in `bytes`, whatever stands round it. Throws
/// `formats::InputError`, naming `source` and the cause.
Level read_share_link(std::string_view bytes, std::string_view source);

/// The level in a share link, or in a level's file, which may be unfinished. Gives nothing if
/// `bytes` is neither, and throws as above if it is a damaged one.
std::optional<Level> find_level(std::string_view bytes, std::string_view source);

} // namespace tangle::editor
