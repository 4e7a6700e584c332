#include "rules/classic/dashes.h"

#include <algorithm>
#include <array>
#include <set>

#include "rules/classic/words.h"

namespace tangle::classic {
namespace {

using Names = std::vector<std::string>;

/// Where two start at one place, the longer comes first.
constexpr std::array<std::string_view, 15> arrows{
    "<-->", "<->", "<--", "<-", "<=>", "--->", "-->", "---", "--", "->", "=>", "↔", "→", "←", "⟶"};
constexpr std::array<std::string_view, 3> long_dashes{" - ", "—", "–"};

std::string unquoted(std::string_view name) {
    name = trim(name);
    const bool is_quoted =
        name.size() >= 2 && (name[0] == '"' || name[0] == '\'') && name.back() == name.front();
    return std::string(is_quoted ? trim(name.substr(1, name.size() - 2)) : name);
}

/// The names between any of `joiners`.
template <class Joiners> Names joined_by(std::string_view text, const Joiners& joiners) {
    Names names;
    std::size_t from = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto joiner = std::find_if(joiners.begin(), joiners.end(), [&](std::string_view one) {
            return text.substr(at).starts_with(one);
        });
        if (joiner != joiners.end()) {
            names.push_back(unquoted(text.substr(from, at - from)));
            from = at + joiner->size();
            at = from - 1;
        }
    }
    names.push_back(unquoted(text.substr(from)));
    return names;
}

/// Digits, with any sign, point or exponent.
bool is_weight(std::string_view word) {
    return word.find_first_not_of("0123456789.eE+", word.starts_with('-') ? 1 : 0) == nowhere &&
           std::any_of(word.begin(), word.end(), is_digit);
}

bool is_hyphenated(std::string_view text) {
    return std::count(text.begin(), text.end(), '-') == 1 && !text.starts_with('-') &&
           !text.ends_with('-');
}

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words = split(text, ' ');
    std::erase(words, "");
    return words;
}

/// Without the `1.`, `1)` or bullet of an item in a list.
std::string_view unlisted(std::string_view item) {
    const std::string_view first = item.substr(0, item.find(' '));
    const bool is_count = (first.ends_with('.') || first.ends_with(')')) &&
                          whole_number(first.substr(0, first.size() - 1));
    const bool is_mark = is_count || first == "-" || first == "*" || first == "•";
    return is_mark ? trim(item.substr(first.size())) : item;
}

/// The edges of what stands between two commas: none if it has no arrow or dash.
std::vector<Names> edges_of(std::string_view item) {
    Names chain = joined_by(item, arrows);
    if (chain.size() == 1) {
        chain = joined_by(item, long_dashes);
    }
    std::vector<Names> edges;
    for (std::size_t i = 1; i < chain.size(); ++i) {
        edges.push_back({chain[i - 1], chain[i]});
    }
    if (!edges.empty()) {
        return edges;
    }

    constexpr std::array<std::string_view, 1> hyphen{"-"};
    if (is_hyphenated(item)) {
        return {joined_by(item, hyphen)};
    }
    for (const std::string_view word : words_in(item)) {
        if (!is_hyphenated(word)) {
            return {};
        }
        edges.push_back(joined_by(word, hyphen));
    }
    return edges;
}

/// What stands between the commas of a line, weights aside.
std::vector<std::string_view> items_of(std::string_view line) {
    line = is_comment(line) ? "" : line.substr(0, std::min(line.find(" # "), line.find(" {")));
    std::vector<std::string_view> items;
    for (std::size_t from = 0; from < line.size();) {
        const std::size_t to = std::min(line.find_first_of(",;\t", from), line.size());
        const std::string_view item = unlisted(trim(line.substr(from, to - from)));
        if (!item.empty() && (items.empty() || !is_weight(item))) {
            items.push_back(item);
        }
        from = to + 1;
    }
    return items;
}

/// Where the ` 3`, ` 3 km`, `: 3`, ` (3)` or ` [3]` after a name starts.
std::size_t weight_start(std::string_view name) {
    const std::size_t mark = std::min({name.find(" ("), name.find(" ["), name.find(": ")});
    for (std::size_t at = name.size(); mark == nowhere && at-- > 1;) {
        if (name[at - 1] == ' ' && is_weight(name.substr(at, name.find(' ', at) - at))) {
            return at - 1;
        }
    }
    return mark;
}

} // namespace

bool has_arrow(std::string_view text) {
    return std::any_of(arrows.begin(), arrows.end(),
                       [&](std::string_view arrow) { return text.find(arrow) != nowhere; });
}

std::vector<Row> dashed_rows(std::string_view text) {
    std::vector<Row> rows;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        for (const std::string_view item : items_of(line)) {
            std::vector<Names> edges = edges_of(item);
            if (edges.empty()) {
                // Among edges, two bare words are one more. Before them, they are a title.
                const std::vector<std::string_view> words = words_in(item);
                const bool is_edge =
                    words.size() == 2 && !rows.empty() && rows.back().filled() == 2;
                edges = {is_edge ? Names(words.begin(), words.end()) : Names{std::string(item)}};
            }
            for (Names& ends : edges) {
                add_row(rows, {number, item, std::move(ends)});
            }
        }
    }
    return rows;
}

bool is_dashed(std::string_view text) {
    int lead = 0;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> items = items_of(line);
        if (items.empty()) {
            continue;
        }

        // `Jean-Luc Ann` is two names with a space between, but `A-B 3` is an edge and its weight.
        const auto is_edge = [](std::string_view item) {
            const std::vector<std::string_view> words = words_in(item);
            const bool is_two_names = words.size() == 2 && is_hyphenated(item) &&
                                      !is_weight(words[1]) && !has_arrow(item);
            return !is_two_names && !edges_of(item).empty();
        };
        const bool is_edges = (has_arrow(items[0]) && is_edge(items[0])) ||
                              std::all_of(items.begin(), items.end(), is_edge);
        lead += is_edges ? 1 : -1;
    }
    return lead > 0;
}

// A name may end in a number too, as in `Room 1 -> Room 2`. The number is a weight only if the
// name is found at the start of an edge without it, and never with it.
void split_off_weights(std::vector<Row>& rows) {
    std::set<std::string_view> firsts;
    for (const Row& row : rows) {
        firsts.insert(row.cell(0));
    }

    bool found_without = false;
    for (const Row& row : rows) {
        if (const std::size_t at = weight_start(row.cell(1)); at != nowhere) {
            if (firsts.contains(row.cell(1))) {
                return;
            }
            found_without = found_without || firsts.contains(trim(row.cell(1).substr(0, at)));
        }
    }

    for (Row& row : rows) {
        const std::string last(row.cell(1));
        if (const std::size_t at = weight_start(last); found_without && at != nowhere) {
            row.cells = {row.cells[0], unquoted(last.substr(0, at)), unquoted(last.substr(at + 1))};
        }
    }
}

} // namespace tangle::classic
