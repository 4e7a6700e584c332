// Cuts an edge list into rows and cells, whichever way it was typed or exported.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tangle::classic {

struct Row {
    int line = 0;
    std::string_view text;
    std::vector<std::string_view> cells; ///< The last is not empty.

    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view{};
    }

    /// Throws `Error`, naming the row.
    [[noreturn]] void refuse(const std::string& cause) const;
};

/// A row for each line, or for each pair in `0-1, 1-2` and `[[0, 1], [1, 2]]`. Comments and empty
/// rows are left out.
std::vector<Row> read_rows(std::string_view text);

} // namespace tangle::classic
