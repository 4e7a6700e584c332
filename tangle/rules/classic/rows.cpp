#include "rules/classic/rows.h"

#include <algorithm>

#include "rules/classic/puzzle.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

using Cells = std::vector<std::string_view>;

/// Enough for every pair of the most points, in both directions.
constexpr std::size_t max_rows = std::size_t{max_points} * max_points;

std::string_view unquoted(std::string_view cell) {
    cell = trim(cell);
    const bool quoted =
        cell.size() >= 2 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell.front();
    return quoted ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

/// Splits at any of `separators` outside double quotes.
Cells cut(std::string_view text, std::string_view separators) {
    Cells cells;
    bool in_quotes = false;
    std::size_t from = 0;
    for (std::size_t i = 0; i <= text.size(); ++i) {
        if (i == text.size() || (!in_quotes && separators.find(text[i]) != nowhere)) {
            cells.push_back(unquoted(text.substr(from, i - from)));
            from = i + 1;
        } else if (text[i] == '"') {
            in_quotes = !in_quotes;
        }
    }
    return cells;
}

Cells words_of(std::string_view text, std::string_view separators) {
    Cells cells = cut(text, separators);
    std::erase(cells, "");
    return cells;
}

/// For a row of a file that has no separator of its own.
Cells loose_cells(std::string_view text) {
    if (Cells cells = words_of(text, "\t;,|"); cells.size() != 1) {
        return cells;
    }

    text = trim(text.substr(0, text.find_last_not_of(",;") + 1));
    for (const std::string_view arrow : {"<->", "->", "--", " - ", "–", "—", "→"}) {
        if (const std::size_t at = text.find(arrow); at != nowhere) {
            return {unquoted(text.substr(0, at)), unquoted(text.substr(at + arrow.size()))};
        }
    }
    Cells cells = words_of(text, " ");
    return cells.size() == 1 ? words_of(cells[0], "-") : cells;
}

Cells edges_in(std::string_view text) {
    if (text.find_first_of("[]()") == 0) {
        Cells edges = words_of(text, "[]()");
        std::erase(edges, ",");
        return edges;
    }

    const Cells pairs = words_of(text, ",; \t");
    const auto is_pair = [](std::string_view pair) {
        return is_digit(pair.front()) && is_digit(pair.back()) &&
               std::count(pair.begin(), pair.end(), '-') == 1;
    };
    return std::all_of(pairs.begin(), pairs.end(), is_pair) ? pairs : Cells{text};
}

bool is_spreadsheet_error(std::string_view text) {
    const std::string_view cell = cut(text, ",;\t").front();
    return cell.find(' ') == nowhere &&
           (cell == "#N/A" || cell.ends_with('!') || cell.ends_with('?'));
}

std::string_view without_comment(std::string_view text) {
    if ((text.starts_with('#') && !is_spreadsheet_error(text)) || text.starts_with('%') ||
        text.starts_with("//")) {
        return {};
    }
    // NetworkX writes an edge's data in braces.
    return trim(text.substr(0, std::min({text.find(" #"), text.find("\t#"), text.find(" {")})));
}

/// The character that divides most rows, or nothing.
std::string_view separator_of(const std::vector<Row>& rows) {
    for (const std::string_view separator : {"\t", ";", ",", "|"}) {
        const auto divided = std::count_if(rows.begin(), rows.end(), [&](const Row& row) {
            return words_of(row.text, separator).size() > 1;
        });
        if (2 * static_cast<std::size_t>(divided) > rows.size()) {
            return separator;
        }
    }
    return {};
}

} // namespace

void Row::refuse(const std::string& cause) const {
    throw Error("line " + std::to_string(line) + ", " + quote(text) + ": " + cause);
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
            rows.push_back({.line = number, .text = edge});
        }
    }

    // Tabs may only line the columns up, but between two commas a cell is missing.
    const std::string_view separator = separator_of(rows);
    for (Row& row : rows) {
        if (separator.empty()) {
            row.cells = loose_cells(row.text);
        } else {
            row.cells =
                separator == "\t" ? words_of(row.text, separator) : cut(row.text, separator);
        }
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
    }
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
    return rows;
}

} // namespace tangle::classic
