#include "rules/classic/game_id.h"

#include <algorithm>

#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view id_characters = "0123456789,- \t";

/// `#5:0-1,…` is the end of a link.
bool is_remark(std::string_view line) {
    return line.starts_with('#') && (line.size() == 1 || !is_digit(line[1]));
}

/// The text without comments, and with an ID that a mail program or terminal has wrapped rejoined.
std::string unwrapped(std::string_view text) {
    std::string joined;
    for (const std::string_view line : split(text, '\n')) {
        if (!is_remark(line)) {
            const bool continues =
                !line.empty() && line.find_first_not_of(id_characters) == nowhere;
            joined += continues ? "" : "\n";
            joined += line;
        }
    }
    return joined;
}

std::string_view number_ending(std::string_view text) {
    text = trim(text);
    return text.substr(text.find_last_not_of(digits) + 1);
}

bool starts_with_a_pair(std::string_view text) {
    text = trim(text);
    const std::size_t end = text.find_first_not_of(digits);
    return end != 0 && end != nowhere && trim(text.substr(end)).starts_with('-');
}

/// Where the colon of each ID stands.
std::vector<std::size_t> id_colons(std::string_view text) {
    std::vector<std::size_t> colons;
    for (std::size_t at = text.find(':'); at != nowhere; at = text.find(':', at + 1)) {
        if (!number_ending(text.substr(0, at)).empty() && starts_with_a_pair(text.substr(at + 1))) {
            colons.push_back(at);
        }
    }
    return colons;
}

bool has_between_digits(std::string_view text, char mark) {
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == mark && is_digit(text[at - 1]) && is_digit(text[at + 1])) {
            return true;
        }
    }
    return false;
}

/// The pairs at the start of `text`, without the words or punctuation that may follow a link.
std::string_view leading_pairs(std::string_view text) {
    text = trim(text);
    std::size_t end = std::min(text.find_first_not_of(id_characters), text.size());
    for (std::size_t at = 1; at + 1 < end; ++at) {
        if (is_digit(text[at - 1]) && text[at] == ' ' && is_digit(text[at + 1])) {
            end = at;
        }
    }

    // More pairs after the break, or a letter hard against it, mean damage and not a sentence.
    const std::string_view rest = text.substr(end, text.find('\n', end + 1) - end);
    const bool runs_on = !rest.empty() && is_letter(rest[0]) && text[end - 1] != ' ';
    if (runs_on || has_between_digits(rest, '-')) {
        throw Error("the game ID breaks off at " + quote(trim(rest)));
    }
    return text.substr(0, end);
}

Line read_pair(std::string_view pair, std::int64_t points) {
    const std::vector<std::string_view> ends = split(pair, '-');
    const std::optional<std::int64_t> a = whole_number(ends.front());
    const std::optional<std::int64_t> b = whole_number(ends.back());
    if (ends.size() != 2 || !a || !b) {
        throw Error(quote(pair) + " is not a pair of points such as 3-7");
    }
    if (std::max(*a, *b) >= points) {
        throw Error("the line " + quote(pair) + " is out of range: the points are 0 to " +
                    std::to_string(points - 1));
    }
    if (*a == *b) {
        throw Error("the line " + quote(pair) + " is a loop from a point to itself");
    }
    return {static_cast<int>(*a), static_cast<int>(*b)};
}

} // namespace

Graph read_description(std::string_view points, std::string_view pairs) {
    const std::optional<std::int64_t> count = whole_number(points);
    if (!count) {
        throw Error(quote(points) + " is not a number of points");
    }
    check_point_count(*count);

    Graph graph;
    for (int point = 0; point < *count; ++point) {
        graph.names.push_back(std::to_string(point));
    }
    for (const std::string_view pair : split(pairs, ',')) {
        if (!pair.empty()) {
            graph.lines.push_back(read_pair(pair, *count));
        }
    }
    tidy(graph.lines);
    return graph;
}

bool is_meant_as_game_id(std::string_view text) {
    const std::string plain = unwrapped(percent_decoded(text));
    const std::string_view view = trim(plain);
    const std::vector<std::size_t> colons = id_colons(view);
    const auto has_second_pair = [&](std::size_t colon) {
        const std::string_view pairs = view.substr(colon + 1);
        const std::size_t comma = pairs.find_first_not_of("0123456789- ");
        return comma != nowhere && pairs[comma] == ',' &&
               starts_with_a_pair(pairs.substr(comma + 1));
    };
    if (std::any_of(colons.begin(), colons.end(), has_second_pair)) {
        return true;
    }

    // A cell of a table may hold a time such as 9:00-17:00, or a link. A table has several lines.
    return trim(text).find('\n') == nowhere &&
           (!colons.empty() || has_between_digits(view, '#') || view.find("://") != nowhere);
}

Graph read_game_id(std::string_view text) {
    const std::string plain = unwrapped(percent_decoded(text));
    const std::string_view view = plain;

    const std::vector<std::size_t> colons = id_colons(view);
    if (colons.size() > 1) {
        throw Error("there are " + std::to_string(colons.size()) +
                    " game IDs here; import one at a time");
    }
    if (colons.size() == 1) {
        return read_description(number_ending(view.substr(0, colons[0])),
                                leading_pairs(view.substr(colons[0] + 1)));
    }

    if (has_between_digits(view, '#')) {
        throw Error("this is a random seed, whose meaning depends on the version of "
                    "Untangle; copy the game ID from Game > Specific instead");
    }
    throw Error("the link holds no game ID of Untangle, such as #6:0-2,0-4,1-3");
}

} // namespace tangle::classic
