#include "rules/classic/rows.h"

#include <algorithm>

#include <boost/token_functions.hpp>

#include "rules/classic/puzzle.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

/// Enough for every pair of the most points, in both directions.
constexpr std::size_t max_rows = std::size_t{max_points} * max_points;

/// Enough for every line of the largest puzzle on one row, in both directions.
constexpr std::size_t max_columns = 2000;

/// Takes the first cell, and the separator or line end after it, off `text`. As in a spreadsheet,
/// quotes count only in a cell that starts with one.
std::string take_cell(std::string_view& text, const std::string& ends) {
    const std::string_view start = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    const bool is_apostrophe = start.starts_with('\'') && start.find('\'', 1) >= start.find('\n');
    const bool is_quoted = start.starts_with('"') || (start.starts_with('\'') && !is_apostrophe);
    boost::escaped_list_separator<char> csv("", ends, is_quoted ? std::string(1, start[0]) : "");

    std::string cell;
    const char* next = is_quoted ? start.data() : text.data();
    csv(next, text.data() + text.size(), cell);
    const std::string_view taken = text.substr(0, next - text.data());
    if (is_quoted && std::count(taken.begin(), taken.end(), start[0]) % 2 != 0) {
        throw Error("the quotation mark at " + quote(start) + " is never closed");
    }
    text.remove_prefix(taken.size());
    return std::string(trim(cell));
}

/// A line such as `|---|---|`.
bool is_ruling(std::string_view line) { return line.find_first_not_of("-=+|: ") == nowhere; }

/// Takes the first record, which is one line unless a quoted cell holds more, off `text`.
std::vector<std::string> take_record(std::string_view& text, std::string_view separators) {
    const std::string ends = std::string(separators) + '\n';
    const bool by_spaces = separators.starts_with(' ');
    const std::string_view line = trim(text.substr(0, text.find('\n')));

    std::vector<std::string> cells;
    bool in_comment = is_comment(line) || is_ruling(line);
    for (bool ended = false; !ended && !in_comment && !text.empty();) {
        if (by_spaces) {
            text.remove_prefix(std::min(text.find_first_not_of(separators), text.size() - 1));
        }
        std::string cell = take_cell(text, ends);
        ended = *(text.data() - 1) == '\n';
        if (const std::size_t comment = cell.find(" # "); comment != nowhere) {
            cell.resize(comment);
        }
        if (!by_spaces || !cell.empty()) {
            cells.push_back(std::move(cell));
        }
        if (cells.size() > max_columns) {
            throw Error("a table has at most " + std::to_string(max_columns) + " columns");
        }

        // NetworkX writes an edge's data in braces.
        in_comment = by_spaces && !ended && cells.size() > 1 &&
                     (text.starts_with('#') || text.starts_with('{'));
    }
    if (in_comment) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    return cells;
}

} // namespace

std::optional<Separator> separator_named(std::string_view name) {
    const auto* found = std::find(separator_names.begin(), separator_names.end(), name);
    return found == separator_names.end()
               ? std::nullopt
               : std::optional(static_cast<Separator>(found - separator_names.begin()));
}

std::size_t Row::filled() const {
    return cells.size() - static_cast<std::size_t>(std::count(cells.begin(), cells.end(), ""));
}

std::string Row::place() const { return "line " + std::to_string(line) + ", " + quote(text); }

void Row::refuse(const std::string& cause) const { throw Error(place() + ": " + cause); }

void add_row(std::vector<Row>& rows, Row row) {
    while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
    }
    if (row.cells.empty()) {
        return;
    }
    if (rows.size() == max_rows) {
        throw Error("an edge list has at most " + std::to_string(max_rows) + " edges");
    }
    rows.push_back(std::move(row));
}

std::vector<Row> table_rows(std::string_view text, std::string_view separators) {
    std::vector<Row> rows;
    for (int line = 1; !text.empty();) {
        const std::string_view before = text;
        std::vector<std::string> cells = take_record(text, separators);
        const std::string_view record = before.substr(0, before.size() - text.size());
        add_row(rows, {line, trim(record), std::move(cells)});
        line += static_cast<int>(std::count(record.begin(), record.end(), '\n'));
    }
    return rows;
}

std::vector<Row> bracketed_rows(std::string_view text) {
    std::vector<Row> rows;
    std::size_t opened = nowhere;
    int depth = 0;
    int line = 1;
    char in_quotes = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        line += letter == '\n' ? 1 : 0;
        if (in_quotes != 0) {
            in_quotes = letter == in_quotes || letter == '\n' ? '\0' : in_quotes;
        } else if (letter == '"' || letter == '\'') {
            in_quotes = letter;
        } else if (letter == '[' || letter == '(') {
            opened = at;
            ++depth;
        } else if (letter == ']' || letter == ')') {
            --depth;
            if (opened != nowhere) {
                std::string inside(text.substr(opened + 1, at - opened - 1));
                std::replace(inside.begin(), inside.end(), '\n', ' ');
                std::string_view record = inside;
                add_row(rows,
                        {line, text.substr(opened, at + 1 - opened), take_record(record, ",")});
            }
            opened = nowhere;
        }
    }
    if (depth != 0) {
        throw Error("its brackets do not match; is it cut off?");
    }
    return rows;
}

} // namespace tangle::classic
