#pragma once

#include <string_view>
#include <vector>

#include "rules/classic/rows.h"

namespace tangle::classic {

struct Separation {
    Separator likeliest = Separator::space;

    /// The text reads as edges with `Separator::dash` too.
    bool may_be_dashed = false;
};

/// What separates the cells of most lines.
Separation find_separator(std::string_view text);

std::vector<Row> rows_by(Separator separator, std::string_view text);

} // namespace tangle::classic
