// Game IDs of Simon Tatham's Untangle: `N:a-b,c-d,…`, with points numbered from zero.
#pragma once

#include <string_view>

#include "rules/classic/graph.h"

namespace tangle::classic {

/// Whether the text holds a game ID, sound or not, or is only a link or a random seed.
bool is_meant_as_game_id(std::string_view text);

/// Finds the game ID in such a text, alone or in a link or a message. Throws `Error` if it holds a
/// damaged one, several or none.
Graph read_game_id(std::string_view text);

/// The graph of the two halves of an ID.
Graph read_description(std::string_view points, std::string_view pairs);

} // namespace tangle::classic
