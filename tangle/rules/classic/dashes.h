// Edges as people type them: `A - B`, `1. A -> B`, or `A-B, B-C` with several on a line.
#pragma once

#include <string_view>
#include <vector>

#include "rules/classic/rows.h"

namespace tangle::classic {

/// A row of two cells for each edge, and of one for anything that is no edge.
std::vector<Row> dashed_rows(std::string_view text);

/// Whether most lines are of edges with an arrow or dash in them, and of nothing else but numbers.
bool is_dashed(std::string_view text);

/// Whether the text has an arrow, which a name would hardly hold.
bool has_arrow(std::string_view text);

/// If the rows are like `A -> B 3`, moves each weight to a cell of its own.
void split_off_weights(std::vector<Row>& rows);

} // namespace tangle::classic
