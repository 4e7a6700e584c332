// Saves of Simon Tatham's Untangle: a series of `KEY     :length:value` records.
#pragma once

#include <string_view>

#include "rules/classic/graph.h"

namespace tangle::classic {

/// The graph of a text that has a SAVEFILE record, with its points where the moves in force left
/// them. Throws `Error` if the save is damaged, or another game's.
Graph read_untangle_save(std::string_view text);

} // namespace tangle::classic
