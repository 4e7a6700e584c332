// Game IDs of Simon Tatham's Untangle: `N:a-b,c-d,…`, with points numbered from zero.
#pragma once

#include <optional>
#include <string_view>

#include "rules/classic/graph.h"

namespace tangle::classic {

/// Finds a game ID, alone or in a link or a message. Gives nothing if the text holds none, and
/// throws `Error` if it holds a damaged one, several, or a random seed.
std::optional<Graph> read_game_id(std::string_view text);

/// The graph of the two halves of an ID.
Graph read_description(std::string_view points, std::string_view pairs);

} // namespace tangle::classic
