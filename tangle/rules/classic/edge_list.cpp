#include "rules/classic/edge_list.h"

#include <algorithm>
#include <array>
#include <map>

#include "rules/classic/puzzle.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

/// Enough for every pair of the most points, in both directions.
constexpr std::size_t max_rows = std::size_t{max_points} * max_points;

struct Row {
    int number = 0;
    std::string_view text;
    std::vector<std::string_view> cells;
};

[[noreturn]] void refuse(const Row& row, const std::string& cause) {
    throw Error("line " + std::to_string(row.number) + ", " + quote(row.text) + ": " + cause);
}

std::string_view unquoted(std::string_view cell) {
    const bool quoted =
        cell.size() >= 2 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell.front();
    return quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

/// The cells that are not empty, split at any of `separators` outside double quotes.
std::vector<std::string_view> cells_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> cells;
    bool in_quotes = false;
    std::size_t from = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i == text.size() || (!in_quotes && separators.find(text[i]) != nowhere)) {
            const std::string_view cell = unquoted(trim(text.substr(from, i - from)));
            if (!cell.empty()) {
                cells.push_back(cell);
            }
            from = i + 1;
        } else if (text[i] == '"') {
            in_quotes = !in_quotes;
        }
    }
    return cells;
}

std::vector<std::string_view> cells_of(std::string_view text) {
    for (const std::string_view separator : {"\t", ";", ",", "|"}) {
        if (std::vector<std::string_view> cells = cells_of(text, separator); cells.size() > 1) {
            return cells;
        }
    }

    text = trim(text.substr(0, text.find_last_not_of(",;") + 1));
    for (const std::string_view arrow : {"<->", "->", "--", " - ", "–", "—", "→"}) {
        if (const std::size_t at = text.find(arrow); at != nowhere) {
            return {unquoted(trim(text.substr(0, at))),
                    unquoted(trim(text.substr(at + arrow.size())))};
        }
    }
    std::vector<std::string_view> cells = cells_of(text, " ");
    return cells.size() == 1 ? cells_of(cells[0], "-") : cells;
}

/// The edges that one row holds: more than one in `0-1, 1-2` and in `(0, 1), (1, 2)`.
std::vector<std::string_view> edges_in(std::string_view text) {
    if (text.find_first_of("[]()") == 0) {
        std::vector<std::string_view> edges = cells_of(text, "[]()");
        std::erase(edges, ",");
        return edges;
    }

    const std::vector<std::string_view> pairs = cells_of(text, ",; \t");
    const auto is_pair = [](std::string_view pair) {
        return is_digit(pair.front()) && is_digit(pair.back()) &&
               std::count(pair.begin(), pair.end(), '-') == 1;
    };
    return std::all_of(pairs.begin(), pairs.end(), is_pair) ? pairs : std::vector{text};
}

std::string_view without_comment(std::string_view text) {
    if (text.starts_with('#') || text.starts_with('%') || text.starts_with("//")) {
        return {};
    }
    // NetworkX writes an edge's data in braces.
    return trim(text.substr(0, std::min({text.find(" #"), text.find("\t#"), text.find(" {")})));
}

std::vector<Row> read_rows(std::string_view text) {
    std::vector<Row> rows;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        for (const std::string_view edge : edges_in(without_comment(line))) {
            if (rows.size() == max_rows) {
                throw Error("an edge list has at most " + std::to_string(max_rows) + " edges");
            }
            if (Row row{number, edge, cells_of(edge)}; !row.cells.empty()) {
                rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

bool is_numbered(const Row& row) {
    return row.cells.size() >= 2 && whole_number(row.cells[0]) && whole_number(row.cells[1]);
}

bool mostly_numbered(const std::vector<Row>& rows) {
    return 2 * std::count_if(rows.begin(), rows.end(), is_numbered) >
           static_cast<std::ptrdiff_t>(rows.size());
}

bool names_columns(const Row& row) {
    constexpr std::array<std::string_view, 9> headings{
        "source target", "from to",         "src dst",   "start end", "node1 node2",
        "node_1 node_2", "vertex1 vertex2", "tail head", "id1 id2"};
    std::string words = std::string(row.cells.front());
    words += row.cells.size() > 1 ? " " + std::string(row.cells[1]) : "";
    std::transform(words.begin(), words.end(), words.begin(), lower_case);
    return std::find(headings.begin(), headings.end(), words) != headings.end();
}

/// Whether the first row gives the numbers of points and of edges, as in `6 9`.
bool starts_with_counts(const std::vector<Row>& rows) {
    const std::optional<std::int64_t> points = whole_number(rows[0].cells.front());
    const std::optional<std::int64_t> edges = whole_number(rows[0].cells.back());
    const auto is_a_point = [&](std::string_view cell) { return whole_number(cell) <= points; };
    return rows[0].cells.size() == 2 && points && edges >= points &&
           edges == static_cast<std::int64_t>(rows.size()) - 1 &&
           std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
               return is_numbered(row) && is_a_point(row.cells[0]) && is_a_point(row.cells[1]);
           });
}

/// How many rows stand above the first edge.
std::ptrdiff_t heading_rows(const std::vector<Row>& rows) {
    if (const auto columns = std::find_if(rows.begin(), rows.end(), names_columns);
        columns != rows.end()) {
        return columns - rows.begin() + 1;
    }
    if (starts_with_counts(rows)) {
        return 1;
    }
    const auto first = std::find_if(rows.begin(), rows.end(), is_numbered);
    return mostly_numbered(rows) ? first - rows.begin() : 0;
}

void check_shape(const std::vector<Row>& rows) {
    const bool numbered = mostly_numbered(rows);
    for (const Row& row : rows) {
        if (row.cells.size() < 2 || row.cells[0].empty() || row.cells[1].empty()) {
            refuse(row, "expected a game ID, a save of Untangle, or an edge such as \"3 7\"");
        }
        if (numbered && !is_numbered(row)) {
            refuse(row, "expected two whole numbers, as on the other lines");
        }
        if (row.cells.size() != rows[0].cells.size()) {
            refuse(row, "it has " + std::to_string(row.cells.size()) + " columns, and line " +
                            std::to_string(rows[0].number) + " has " +
                            std::to_string(rows[0].cells.size()) + "; give one edge a line");
        }
    }
}

/// Numbers are kept in their order; names in the order in which they first appear.
std::vector<std::string> point_names(const std::vector<Row>& rows) {
    std::vector<std::string> names;
    for (const Row& row : rows) {
        for (const std::string_view name : {row.cells[0], row.cells[1]}) {
            if (std::find(names.begin(), names.end(), name) == names.end()) {
                names.emplace_back(name);
            }
        }
        if (names.size() > max_points) {
            refuse(row, "a puzzle has at most " + std::to_string(max_points) + " points");
        }
    }
    if (std::all_of(rows.begin(), rows.end(), is_numbered)) {
        std::stable_sort(names.begin(), names.end(), [](const auto& a, const auto& b) {
            return whole_number(a) < whole_number(b);
        });
    }
    return names;
}

} // namespace

Graph read_edge_list(std::string_view text) {
    Graph graph;
    std::vector<Row> rows = read_rows(text);
    if (const std::ptrdiff_t headings = rows.empty() ? 0 : heading_rows(rows); headings > 0) {
        graph.notes.push_back("Everything up to " + quote(rows[headings - 1].text) +
                              " was taken as a heading.");
        rows.erase(rows.begin(), rows.begin() + headings);
    }
    if (rows.empty()) {
        throw Error("there is no game ID, save or edge here");
    }

    check_shape(rows);
    if (rows[0].cells.size() > 2) {
        graph.notes.emplace_back("Only the first two columns were read.");
    }

    graph.names = point_names(rows);
    std::map<std::string_view, int> points;
    for (const std::string& name : graph.names) {
        points.emplace(name, static_cast<int>(points.size()));
    }
    for (const Row& row : rows) {
        if (row.cells[0] == row.cells[1]) {
            refuse(row, "it is a loop from a point to itself");
        }
        graph.lines.push_back({points[row.cells[0]], points[row.cells[1]]});
    }
    tidy(graph.lines);
    check_point_count(static_cast<std::int64_t>(graph.names.size()));
    return graph;
}

} // namespace tangle::classic
