#include "rules/classic/edge_list.h"

#include <algorithm>
#include <map>

#include "rules/classic/gist.h"
#include "rules/classic/puzzle.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

void check_columns(const EdgeTable& table) {
    const std::size_t last = std::max(table.columns[0], table.columns[1]) + 1;
    if (last > std::max<std::size_t>(table.width(), 2)) {
        throw Error("there is no column " + std::to_string(last) + ": the table has " +
                    std::to_string(table.width()));
    }
    if (table.columns[0] == table.columns[1]) {
        throw Error("the two ends of an edge must be in different columns");
    }
}

void check_rows(const EdgeTable& table) {
    const bool numbered = table.is_numbered();
    for (const Row& row : table.rows) {
        if (table.end(row, 0).empty() || table.end(row, 1).empty()) {
            row.refuse("expected an edge with two ends, such as \"3 7\" or \"hall,kitchen\"");
        }
        if (numbered && !table.is_numbered(row)) {
            row.refuse("expected two whole numbers, as on the other lines");
        }
        if (table.end(row, 0) == table.end(row, 1)) {
            row.refuse("it is a loop from a point to itself");
        }

        // With only spaces between cells, a name of two words would shift the columns.
        const Row& model = table.rows.front();
        if (table.separator == Separator::space && !table.columns_are_said &&
            row.cells.size() != model.cells.size()) {
            row.refuse("it has " + std::to_string(row.cells.size()) + " words, and line " +
                       std::to_string(model.line) + " has " + std::to_string(model.cells.size()) +
                       "; give one edge a line, with a comma between names that have spaces");
        }
    }
}

/// Numbers are kept in their order; names in the order in which they first appear.
std::vector<std::string> point_names(const EdgeTable& table) {
    std::vector<std::string> names;
    for (const Row& row : table.rows) {
        for (const std::string& name : {table.end(row, 0), table.end(row, 1)}) {
            if (std::find(names.begin(), names.end(), name) == names.end()) {
                names.push_back(name);
            }
        }
        if (names.size() > max_points) {
            row.refuse("a puzzle has at most " + std::to_string(max_points) + " points");
        }
    }
    if (table.is_numbered()) {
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

/// A second heading, or a line of totals, becomes such an edge.
void note_an_edge_apart(Graph& graph) {
    const std::vector<int> degree = degrees(static_cast<int>(graph.names.size()), graph.lines);
    for (const Line line : graph.lines) {
        if (degree[line.a] == 1 && degree[line.b] == 1) {
            graph.notes.push_back(quote(graph.names[line.a]) + " and " +
                                  quote(graph.names[line.b]) + " are joined only to each other.");
            return;
        }
    }
}

} // namespace

Graph graph_of(const EdgeTable& table) {
    check_columns(table);
    check_rows(table);

    Graph graph{.names = point_names(table), .notes = table.notes};
    const auto point_in = [&](const Row& row, std::size_t which) {
        const auto name = std::find(graph.names.begin(), graph.names.end(), table.end(row, which));
        return static_cast<int>(name - graph.names.begin());
    };
    for (const Row& row : table.rows) {
        graph.lines.push_back({point_in(row, 0), point_in(row, 1)});
    }
    tidy(graph.lines);
    check_point_count(static_cast<std::int64_t>(graph.names.size()));
    note_a_likely_slip(graph);
    note_an_edge_apart(graph);
    return graph;
}

} // namespace tangle::classic
