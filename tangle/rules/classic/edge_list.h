#pragma once

#include "rules/classic/edge_table.h"
#include "rules/classic/graph.h"

namespace tangle::classic {

/// The graph of a table's edges. Throws `Error`, naming the row, if one is no edge.
Graph graph_of(const EdgeTable& table);

} // namespace tangle::classic
