#include "rules/classic/separator.h"

#include <algorithm>
#include <set>

#include "rules/classic/dashes.h"
#include "rules/classic/words.h"

namespace tangle::classic {
namespace {

/// In the order of `Separator`.
constexpr std::array<std::string_view, 5> separator_signs{"\t", ";", ",", "|", " \t"};

/// The first sign that divides most records outside their quotes, or else spaces.
Separator table_separator(std::string_view text) {
    constexpr std::string_view signs = "\t;,|";
    std::array<std::size_t, signs.size()> divided{};
    std::size_t records = 0;
    bool in_quotes = false;
    for (const std::string_view line : split(text, '\n')) {
        if (!in_quotes && is_comment(line)) {
            continue;
        }
        const std::size_t start = line.find_first_not_of(signs);
        const std::size_t end = std::min(line.find_last_not_of(signs), line.find(" {"));
        records += in_quotes || start == nowhere ? 0 : 1;

        std::array<bool, signs.size()> seen{};
        for (std::size_t at = start; at < line.size() && at <= end; ++at) {
            const bool starts_cell =
                at == 0 || line[at - 1] == ' ' || signs.find(line[at - 1]) != nowhere;
            const bool is_doubled = at > 0 && line[at - 1] == '"';
            if (line[at] == '"' && (in_quotes || starts_cell || is_doubled)) {
                in_quotes = !in_quotes;
            } else if (const std::size_t sign = signs.find(line[at]);
                       sign != nowhere && !in_quotes) {
                divided[sign] += seen[sign] ? 0 : 1;
                seen[sign] = true;
            }
        }
    }
    const auto* sign = std::find_if(divided.begin(), divided.end(),
                                    [&](std::size_t count) { return 2 * count > records; });
    return static_cast<Separator>(sign - divided.begin());
}

/// Whether the first two cells of the rows hold any name twice, as those of a graph do.
bool repeats_a_name(const std::vector<Row>& rows) {
    std::set<std::string_view> seen;
    return std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
        const bool is_two_names =
            row.cell(0).find('-') != nowhere && row.cell(1).find('-', 1) != nowhere;
        return is_two_names &&
               (!seen.insert(row.cell(0)).second || !seen.insert(row.cell(1)).second);
    });
}

/// In a list that was typed with spaces, some lines may have a comma or an arrow instead.
void recut_odd_lines(std::vector<Row>& rows) {
    for (Row& row : rows) {
        const bool has_sign =
            row.cells[0].find_first_of(",;") != nowhere && !row.text.starts_with('"');
        std::vector<Row> recut;
        if (is_dashed(row.text) && row.cells.size() != 2) {
            recut = dashed_rows(row.text);
        } else if (has_sign && row.cells.size() <= 2) {
            recut = table_rows(row.text, ",;");
        }
        if (recut.size() == 1 && recut[0].filled() == 2) {
            row.cells = recut[0].cells;
        }
    }
}

} // namespace

Separation find_separator(std::string_view text) {
    const Separator table = table_separator(text);
    if (!is_dashed(text)) {
        return {table};
    }

    // `A-B, A-C` is two edges, but `pc-1,hub-1` may be one.
    const bool may_be_names = !has_arrow(text) && repeats_a_name(rows_by(table, text));
    return may_be_names ? Separation{table, true} : Separation{Separator::dash};
}

std::vector<Row> rows_by(Separator separator, std::string_view text) {
    if (separator == Separator::dash) {
        std::vector<Row> rows = dashed_rows(text);
        split_off_weights(rows);
        return rows;
    }

    std::vector<Row> rows =
        table_rows(text, separator_signs.at(static_cast<std::size_t>(separator)));
    if (separator == Separator::space) {
        recut_odd_lines(rows);
    }
    const auto has_two = [](const Row& row) { return row.filled() <= 2; };
    if (separator == Separator::tab && std::all_of(rows.begin(), rows.end(), has_two)) {
        // The tabs only line two columns up.
        for (Row& row : rows) {
            std::erase(row.cells, "");
        }
    }
    return rows;
}

} // namespace tangle::classic
