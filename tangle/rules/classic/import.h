#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/classic/puzzle.h"

namespace tangle::classic {

struct Import {
    Puzzle puzzle;

    /// What the user should know of how it was read, a sentence each.
    std::vector<std::string> notes;
};

/// Makes a puzzle of a game ID or save of Simon Tatham's Untangle, an edge list, or a Classic file.
/// Throws `formats::InputError`, naming `source` and the cause.
Import import_graph(std::string_view bytes, std::string_view source);

} // namespace tangle::classic
