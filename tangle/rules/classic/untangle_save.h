// Saves of Simon Tatham's Untangle: a series of `KEY     :length:value` records.
#pragma once

#include <optional>
#include <string_view>

#include "rules/classic/graph.h"

namespace tangle::classic {

/// The graph, with its points where the moves in force left them. Gives nothing if the text is not
/// a save, and throws `Error` if it is a damaged one or another game's.
std::optional<Graph> read_untangle_save(std::string_view text);

} // namespace tangle::classic
