#include "rules/classic/edge_table.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <set>
#include <span>

#include "rules/classic/gist.h"
#include "rules/classic/graphviz.h"
#include "rules/classic/separator.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

using Rows = std::span<const Row>;

/// How far down a heading is looked for, and how far across the ends of the edges.
constexpr std::size_t most_title_rows = 10;
constexpr std::size_t most_columns_tried = 12;

/// With a decimal point or comma.
std::optional<double> number_in(std::string_view cell) {
    if (cell.empty() || cell.find_first_not_of("0123456789.,+-eE") != nowhere) {
        return std::nullopt;
    }
    std::string text(cell);
    std::replace(text.begin(), text.end(), ',', '.');
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    return *end == '\0' ? std::optional(value) : std::nullopt;
}

/// A spreadsheet may write 7 as 7.0 or 7.00E+00.
std::optional<std::int64_t> point_number(std::string_view cell) {
    if (const std::optional<std::int64_t> number = whole_number(cell)) {
        return number;
    }
    const std::optional<double> value = cell.find(',') == nowhere ? number_in(cell) : std::nullopt;
    const bool is_whole = value && std::abs(*value) < 1e15 && *value == std::floor(*value);
    return is_whole ? std::optional(static_cast<std::int64_t>(*value)) : std::nullopt;
}

std::string plain_name(std::string_view cell) {
    const std::optional<std::int64_t> number = point_number(cell);
    return number ? std::to_string(*number) : std::string(cell);
}

std::set<std::string> names_in(Rows rows, std::initializer_list<std::size_t> columns) {
    std::set<std::string> names;
    for (const Row& row : rows) {
        for (const std::size_t column : columns) {
            names.insert(plain_name(row.cell(column)));
        }
    }
    names.erase("");
    return names;
}

/// The columns that a row heads with "source" and "target", or the like.
std::optional<Columns> headed_columns(const Row& row) {
    constexpr std::array<std::array<std::string_view, 2>, 6> headings{{{"source", "target"},
                                                                       {"from", "to"},
                                                                       {"src", "dst"},
                                                                       {"node1", "node2"},
                                                                       {"vertex1", "vertex2"},
                                                                       {"id1", "id2"}}};
    std::vector<std::string> gists;
    std::transform(row.cells.begin(), row.cells.end(), std::back_inserter(gists), gist);
    const auto column = [&](std::string_view heading) -> std::size_t {
        return std::find(gists.begin(), gists.end(), heading) - gists.begin();
    };
    for (const auto& [from, to] : headings) {
        if (std::max(column(from), column(to)) < gists.size()) {
            return Columns{column(from), column(to)};
        }
    }
    return std::nullopt;
}

/// Whether either end of the first row's edge is a point of a later row.
bool is_joined_on(Rows rows, Columns columns) {
    const std::set<std::string> below = names_in(rows.subspan(1), {columns[0], columns[1]});
    return below.contains(plain_name(rows[0].cell(columns[0]))) ||
           below.contains(plain_name(rows[0].cell(columns[1])));
}

/// Whether the first row heads its columns by name. "Node 1, Node 2" may be an edge instead.
bool is_named_heading(Rows rows) {
    const std::optional<Columns> columns = headed_columns(rows[0]);
    return columns && !is_joined_on(rows, *columns);
}

/// Whether the first row gives the numbers of points and of edges, as in `6 9`.
bool starts_with_counts(Rows rows) {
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

/// Whether the first row has a word above a column of numbers.
bool heads_numbers(Rows rows) {
    for (std::size_t column = 0; rows.size() > 1 && column < rows[0].cells.size(); ++column) {
        const auto is_number = [&](const Row& row) {
            return number_in(row.cell(column)).has_value();
        };
        if (!rows[0].cell(column).empty() && !is_number(rows[0]) &&
            std::all_of(rows.begin() + 1, rows.end(), is_number)) {
            return true;
        }
    }
    return false;
}

/// How many rows stand above the table and its heading.
std::size_t title_rows(Rows rows) {
    for (std::size_t index = 0; index < std::min(rows.size(), most_title_rows); ++index) {
        if (is_named_heading(rows.subspan(index))) {
            return index;
        }
    }

    // In a table of numbers, all but the last row of words above it is a title.
    const auto is_numbers = [](const Row& row) {
        return number_in(row.cell(0)) && number_in(row.cell(1));
    };
    const std::size_t words = std::find_if(rows.begin(), rows.end(), is_numbers) - rows.begin();
    const bool is_of_numbers =
        2 * words < rows.size() &&
        std::all_of(rows.begin() + static_cast<std::ptrdiff_t>(words), rows.end(), is_numbers);
    std::size_t titles = is_of_numbers && words > 0 ? words - 1 : 0;
    while (titles < rows.size() && rows[titles].filled() < 2) {
        ++titles;
    }
    return titles;
}

/// Whether a column only numbers the rows.
bool counts_rows(Rows rows, std::size_t column) {
    const std::optional<std::int64_t> first = point_number(rows[0].cell(column));
    const auto is_in_step = [&](const Row& row) {
        return point_number(row.cell(column)) == *first + (&row - rows.data());
    };
    return first && *first >= 0 && *first <= 2 && rows.size() > 2 &&
           std::all_of(rows.begin(), rows.end(), is_in_step);
}

/// Whether the rows are numbered in a first column that has no heading, as pandas writes them.
bool has_unheaded_index(Rows rows) {
    return rows.size() > 1 && rows[0].cell(0).empty() && counts_rows(rows.subspan(1), 0);
}

/// Whether two columns have a name in common, as the two ends of edges have.
bool share_a_name(Rows rows, Columns columns) {
    const std::set<std::string> left = names_in(rows, {columns[0]});
    return std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
        return left.contains(plain_name(row.cell(columns[1])));
    });
}

bool could_be_ends(Rows rows, Columns columns) {
    const auto is_an_edge = [&](const Row& row) {
        const std::string_view from = row.cell(columns[0]);
        const std::string_view to = row.cell(columns[1]);
        return !from.empty() && !to.empty() && from != to;
    };
    return std::all_of(rows.begin(), rows.end(), is_an_edge) && share_a_name(rows, columns);
}

/// The first two columns, unless the names in them say otherwise. The first row is passed over,
/// since it may be a heading.
void find_columns(EdgeTable& table) {
    const Rows rows = Rows(table.rows).subspan(table.rows.size() > 1 ? 1 : 0);
    std::vector<std::size_t> used;
    const std::size_t width = std::min(table.width(), most_columns_tried);
    for (std::size_t column = has_unheaded_index(table.rows) ? 1 : 0; column < width; ++column) {
        if (!names_in(rows, {column}).empty()) {
            used.push_back(column);
        }
    }
    if (used.size() < 2) {
        return;
    }
    table.columns = {used[0], used[1]};

    const bool first_two_share = share_a_name(rows, table.columns);
    const bool is_indexed = used.size() > 2 && counts_rows(rows, used[0]);
    if (first_two_share && !is_indexed) {
        return;
    }
    for (std::size_t at = 0; at + 1 < used.size(); ++at) {
        const Columns other{used[at], used[at + 1]};
        if (at > 0 && could_be_ends(rows, other)) {
            table.columns = other;
            if (first_two_share || !is_indexed || at > 1) {
                const std::string flag =
                    std::to_string(other[0] + 1) + "," + std::to_string(other[1] + 1);
                table.doubts.push_back({"which two columns hold the ends of the edges",
                                        "--columns " + flag + " or the like"});
            }
            return;
        }
    }
    if (is_indexed && !first_two_share) {
        table.doubts.push_back({"whether the first column holds points or only numbers the rows",
                                "--columns 1,2 or --columns 2,3"});
    }
}

void find_heading(EdgeTable& table) {
    const Rows rows = table.rows;
    const bool stands_apart = !is_joined_on(rows, table.columns);
    if ((stands_apart && heads_numbers(rows)) || has_unheaded_index(rows) ||
        starts_with_counts(rows)) {
        table.heading = true;
        return;
    }

    // A row of names that are found nowhere else is a heading, or an edge that stands apart.
    const bool is_alone_on_its_line = rows.size() > 2 && rows[1].line != rows[0].line;
    if (stands_apart && is_alone_on_its_line && rows[0].filled() > 1 &&
        !table.is_numbered(rows[0])) {
        table.heading = true;
        table.doubts.push_back({"whether " + rows[0].place() + ", is a heading or an edge",
                                "--heading or --no-heading"});
    }
}

bool is_matrix(Rows rows) {
    const auto is_bit = [](const std::string& cell) {
        return plain_name(cell) == "0" || plain_name(cell) == "1";
    };
    return rows.size() > 3 && std::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
               return row.cells.size() + 1 >= rows.size() && row.cells.size() > 3 &&
                      std::all_of(row.cells.begin() + 1, row.cells.end(), is_bit);
           });
}

/// Whether each row is a point and all its neighbours. Small weights look like the numbers of
/// points, so rows of numbers that are all as long must also list each edge from both its ends.
bool is_adjacency_list(const EdgeTable& table) {
    const std::set<std::string> points = names_in(table.rows, {0, 1});
    std::set<std::pair<std::string, std::string>> pairs;
    std::size_t further = 0;
    std::size_t further_points = 0;
    bool is_ragged = false;
    for (const Row& row : table.rows) {
        is_ragged = is_ragged || row.cells.size() != table.first.cells.size();
        for (std::size_t column = 1; column < row.cells.size(); ++column) {
            pairs.emplace(plain_name(row.cells[0]), plain_name(row.cells[column]));
            further += column > 1 ? 1 : 0;
            further_points += column > 1 && points.contains(plain_name(row.cells[column])) ? 1 : 0;
        }
    }
    const bool is_mutual = std::all_of(pairs.begin(), pairs.end(), [&](const auto& pair) {
        return pairs.contains({pair.second, pair.first});
    });
    return 2 * further_points > further && share_a_name(table.rows, {0, 1}) &&
           names_in(table.rows, {0}).size() == table.rows.size() &&
           (is_mutual || is_ragged || !table.is_numbered());
}

void cut_into_rows(EdgeTable& table, std::string_view text, Kind kind, const Choices& choices) {
    if (kind != Kind::edge_lines) {
        table.rows = kind == Kind::graphviz ? graphviz_rows(text) : bracketed_rows(text);
        return;
    }

    const Separation found =
        choices.separator ? Separation{*choices.separator} : find_separator(text);
    table.separator = found.likeliest;
    table.rows = rows_by(found.likeliest, text);
    if (found.may_be_dashed) {
        const std::string name(separator_names.at(static_cast<std::size_t>(found.likeliest)));
        table.doubts.push_back({"whether the dashes join points or are part of their names",
                                "--separator dash or --separator " + name});
    }
}

void drop_titles(EdgeTable& table) {
    if (table.rows.empty()) {
        throw Error("there is no game ID, save or edge here");
    }
    const std::size_t titles = title_rows(table.rows);
    if (titles > 0 && titles < table.rows.size()) {
        table.notes.push_back("Everything up to " + quote(table.rows[titles - 1].text) +
                              " was taken as a title.");
        table.rows.erase(table.rows.begin(),
                         table.rows.begin() + static_cast<std::ptrdiff_t>(titles));
    }
    table.first = table.rows.front();
}

} // namespace

std::string EdgeTable::end(const Row& row, std::size_t which) const {
    return plain_name(row.cell(columns.at(which)));
}

std::size_t EdgeTable::width() const {
    std::size_t most = first.cells.size();
    for (const Row& row : rows) {
        most = std::max(most, row.cells.size());
    }
    return most;
}

bool EdgeTable::is_numbered(const Row& row) const {
    return point_number(row.cell(columns[0])) && point_number(row.cell(columns[1]));
}

bool EdgeTable::is_numbered() const {
    const auto numbered =
        std::count_if(rows.begin(), rows.end(), [&](const Row& row) { return is_numbered(row); });
    return 2 * static_cast<std::size_t>(numbered) > rows.size();
}

EdgeTable find_edges(std::string_view text, Kind kind, const Choices& choices) {
    EdgeTable table;
    cut_into_rows(table, text, kind, choices);
    drop_titles(table);
    if (kind == Kind::graphviz) {
        return table;
    }

    const bool is_named = is_named_heading(table.rows);
    if (choices.columns) {
        table.columns = *choices.columns;
    } else if (is_named) {
        table.columns = headed_columns(table.first).value();
    } else if (is_matrix(table.rows)) {
        refuse_format("an adjacency matrix");
    } else if (is_adjacency_list(table)) {
        refuse_format("an adjacency list");
    } else {
        find_columns(table);
    }

    table.heading = choices.heading.value_or(is_named);
    if (!choices.heading && !is_named) {
        find_heading(table);
    }
    if (table.heading) {
        table.rows.erase(table.rows.begin());
    }

    table.columns_are_said = is_named || choices.columns;
    if (table.heading && !is_named && !choices.heading && table.doubts.empty()) {
        table.notes.push_back(quote(table.first.text) + " was taken as a heading.");
    }
    if (table.width() > 2 && !table.columns_are_said) {
        table.notes.push_back("Only columns " + std::to_string(table.columns[0] + 1) + " and " +
                              std::to_string(table.columns[1] + 1) + " were read.");
    }
    return table;
}

} // namespace tangle::classic
