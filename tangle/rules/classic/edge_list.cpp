#include "rules/classic/edge_list.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <map>

#include "rules/classic/gist.h"
#include "rules/classic/puzzle.h"
#include "rules/classic/rows.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

/// The rows that hold edges, and the two columns that hold their ends.
struct Table {
    std::span<const Row> rows;
    std::array<std::size_t, 2> columns{0, 1};
    bool columns_are_named = false;
};

/// A spreadsheet may write 7 as 7.0 or 7.00E+00.
std::optional<std::int64_t> point_number(std::string_view cell) {
    if (cell.empty() || cell.find_first_not_of("0123456789.+-eE") != nowhere) {
        return std::nullopt;
    }
    if (const std::optional<std::int64_t> number = whole_number(cell)) {
        return number;
    }
    const std::string text(cell);
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    const bool is_whole = *end == '\0' && std::abs(value) < 1e15 && value == std::floor(value);
    return is_whole ? std::optional(static_cast<std::int64_t>(value)) : std::nullopt;
}

bool is_numbered(const Row& row, const Table& table) {
    return point_number(row.cell(table.columns[0])) && point_number(row.cell(table.columns[1]));
}

bool mostly_numbered(const Table& table) {
    const auto numbered = std::count_if(table.rows.begin(), table.rows.end(),
                                        [&](const Row& row) { return is_numbered(row, table); });
    return 2 * static_cast<std::size_t>(numbered) > table.rows.size();
}

std::optional<Table> under_named_columns(std::span<const Row> rows) {
    constexpr std::size_t most_title_rows = 10;
    constexpr std::array<std::array<std::string_view, 2>, 6> headings{{{"source", "target"},
                                                                       {"from", "to"},
                                                                       {"src", "dst"},
                                                                       {"node1", "node2"},
                                                                       {"vertex1", "vertex2"},
                                                                       {"id1", "id2"}}};

    for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
        const std::vector<std::string_view>& cells = rows[index].cells;
        const auto column = [&](std::string_view heading) -> std::size_t {
            const auto is_it = [&](std::string_view cell) { return gist(cell) == heading; };
            return std::find_if(cells.begin(), cells.end(), is_it) - cells.begin();
        };
        for (const auto& [from, to] : headings) {
            if (std::max(column(from), column(to)) < cells.size()) {
                return Table{rows.subspan(index + 1), {column(from), column(to)}, true};
            }
        }
    }
    return std::nullopt;
}

/// Whether the first row gives the numbers of points and of edges, as in `6 9`.
bool starts_with_counts(std::span<const Row> rows) {
    const std::optional<std::int64_t> points = point_number(rows[0].cell(0));
    const std::optional<std::int64_t> edges = point_number(rows[0].cell(1));
    const auto is_a_point = [&](std::string_view cell) {
        return point_number(cell) && point_number(cell) <= points;
    };
    return rows[0].cells.size() == 2 && edges >= points &&
           edges == static_cast<std::int64_t>(rows.size()) - 1 &&
           std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
               return is_a_point(row.cell(0)) && is_a_point(row.cell(1));
           });
}

Table find_table(std::span<const Row> rows) {
    if (const std::optional<Table> table = under_named_columns(rows)) {
        return *table;
    }
    Table table{rows};
    if (!rows.empty() && starts_with_counts(rows)) {
        table.rows = rows.subspan(1);
    } else if (mostly_numbered(table)) {
        while (!is_numbered(table.rows.front(), table)) {
            table.rows = table.rows.subspan(1);
        }
    }
    return table;
}

void check_shape(const Table& table) {
    if (table.rows.empty()) {
        throw Error("there is no game ID, save or edge here");
    }
    const bool numbered = mostly_numbered(table);
    const Row& first = table.rows.front();

    for (const Row& row : table.rows) {
        if (row.cell(table.columns[0]).empty() || row.cell(table.columns[1]).empty()) {
            row.refuse("expected a game ID, a save of Untangle, or an edge such as \"3 7\"");
        }
        if (numbered && !is_numbered(row, table)) {
            row.refuse("expected two whole numbers, as on the other lines");
        }
        if (!table.columns_are_named && row.cells.size() != first.cells.size()) {
            row.refuse("it has " + std::to_string(row.cells.size()) + " columns, and line " +
                       std::to_string(first.line) + " has " + std::to_string(first.cells.size()) +
                       "; give one edge a line");
        }
    }
}

std::string name_in(const Row& row, std::size_t column) {
    const std::optional<std::int64_t> number = point_number(row.cell(column));
    return number ? std::to_string(*number) : std::string(row.cell(column));
}

/// Numbers are kept in their order; names in the order in which they first appear.
std::vector<std::string> point_names(const Table& table) {
    std::vector<std::string> names;
    for (const Row& row : table.rows) {
        for (const std::size_t column : table.columns) {
            std::string name = name_in(row, column);
            if (std::find(names.begin(), names.end(), name) == names.end()) {
                names.push_back(std::move(name));
            }
        }
        if (names.size() > max_points) {
            row.refuse("a puzzle has at most " + std::to_string(max_points) + " points");
        }
    }
    if (mostly_numbered(table)) {
        std::sort(names.begin(), names.end(),
                  [](const auto& a, const auto& b) { return whole_number(a) < whole_number(b); });
    }
    return names;
}

void note_a_likely_slip(Graph& graph) {
    std::map<std::string, std::string_view> seen;
    for (const std::string& name : graph.names) {
        if (const auto earlier = seen.emplace(gist(name), name); !earlier.second) {
            graph.notes.push_back(quote(earlier.first->second) + " and " + quote(name) +
                                  " were taken as two points.");
            return;
        }
    }
}

} // namespace

Graph read_edge_list(std::string_view text) {
    const std::vector<Row> rows = read_rows(text);
    const Table table = find_table(rows);
    check_shape(table);

    Graph graph{.names = point_names(table)};
    if (const std::size_t skipped = rows.size() - table.rows.size();
        skipped > 0 && !table.columns_are_named) {
        graph.notes.push_back("Everything up to " + quote(rows[skipped - 1].text) +
                              " was taken as a heading.");
    }
    if (table.rows.front().cells.size() > 2 && !table.columns_are_named) {
        graph.notes.emplace_back("Only the first two columns were read.");
    }
    note_a_likely_slip(graph);

    const auto point_in = [&](const Row& row, std::size_t column) {
        const auto name = std::find(graph.names.begin(), graph.names.end(), name_in(row, column));
        return static_cast<int>(name - graph.names.begin());
    };
    for (const Row& row : table.rows) {
        const Line line{point_in(row, table.columns[0]), point_in(row, table.columns[1])};
        if (line.a == line.b) {
            row.refuse("it is a loop from a point to itself");
        }
        graph.lines.push_back(line);
    }
    tidy(graph.lines);
    check_point_count(static_cast<std::int64_t>(graph.names.size()));
    return graph;
}

} // namespace tangle::classic
