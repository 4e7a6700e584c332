// Finds the edges in a table: what separates its cells, whether it has a heading, and which two
// columns hold the ends. The user may say each of these. What the text cannot settle is a doubt.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/classic/kind.h"
#include "rules/classic/rows.h"

namespace tangle::classic {

/// Counted from 0.
using Columns = std::array<std::size_t, 2>;

/// What the user has said of a table.
struct Choices {
    std::optional<Separator> separator;
    std::optional<bool> heading;
    std::optional<Columns> columns;
};

struct Doubt {
    std::string question; ///< Follows "cannot tell".
    std::string flags;    ///< What settles it on a command line.
};

/// It holds views of the text.
struct EdgeTable {
    /// Empty where the format leaves no choice.
    std::optional<Separator> separator;

    /// The first row of the table, which is also `rows[0]` unless it is a heading.
    Row first;
    bool heading = false;
    Columns columns{0, 1};
    bool columns_are_said = false; ///< By the user, or by name in the heading.

    /// One for each edge.
    std::vector<Row> rows;

    /// Where there is one, the table is read in the likelier way.
    std::vector<Doubt> doubts;

    /// What was left out, a sentence each.
    std::vector<std::string> notes;

    /// The point at one end, 0 or 1, of a row's edge. A number is written in its plainest way.
    [[nodiscard]] std::string end(const Row& row, std::size_t which) const;

    /// How many columns there are.
    [[nodiscard]] std::size_t width() const;

    /// Whether most rows join two whole numbers.
    [[nodiscard]] bool is_numbered() const;
    [[nodiscard]] bool is_numbered(const Row& row) const;
};

/// `kind` is one of the three that list edges. Throws `Error` if there is no row with two cells, or
/// if the table is an adjacency list or matrix. Faults in single rows are left to its reader.
EdgeTable find_edges(std::string_view text, Kind kind, const Choices& choices);

} // namespace tangle::classic
