#pragma once

#include <string_view>

#include "rules/classic/graph.h"

namespace tangle::classic {

/// Reads one edge a row, as two numbers or names with a space, tab, comma, semicolon, dash or arrow
/// between them; or `0-1,1-2` or `[[0, 1], [1, 2]]` on any number of rows. Skips comments, headings
/// and further columns. Throws `Error`, naming the row, on anything else.
Graph read_edge_list(std::string_view text);

} // namespace tangle::classic
