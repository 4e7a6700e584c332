// Cuts a list of edges into rows and cells. Which of them are edges is for `edge_table.h` to say.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tangle::classic {

/// What stands between the two ends of an edge. `dash` takes arrows too.
enum class Separator : std::uint8_t { tab, semicolon, comma, bar, space, dash };

inline constexpr std::array<std::string_view, 6> separator_names{"tab", "semicolon", "comma",
                                                                 "bar", "space",     "dash"};

std::optional<Separator> separator_named(std::string_view name);

struct Row {
    int line = 0;
    std::string_view text;          ///< As it was written, for messages.
    std::vector<std::string> cells; ///< Trimmed. The last is not empty.

    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view{};
    }

    /// How many cells are not empty.
    [[nodiscard]] std::size_t filled() const;

    /// `line 3, "a,b"`.
    [[nodiscard]] std::string place() const;

    /// Throws `Error`, naming the row.
    [[noreturn]] void refuse(const std::string& cause) const;
};

/// Adds a row unless it is empty. Throws `Error` past the limit of rows.
void add_row(std::vector<Row>& rows, Row row);

/// A row for each record of a table, with quotes as in CSV, and without its comments. Any of
/// `separators` ends a cell.
std::vector<Row> table_rows(std::string_view text, std::string_view separators);

/// A row for each innermost pair of brackets.
std::vector<Row> bracketed_rows(std::string_view text);

} // namespace tangle::classic
