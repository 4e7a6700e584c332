#pragma once

#include <string_view>
#include <vector>

#include "rules/classic/rows.h"

namespace tangle::classic {

/// A row for each edge of a graph in Graphviz's DOT language. Attributes, ports and lone nodes are
/// left out. Throws `Error` for an edge to a whole subgraph, as in `a -- {b c}`.
std::vector<Row> graphviz_rows(std::string_view text);

} // namespace tangle::classic
