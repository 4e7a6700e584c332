#include "rules/classic/untangle_save.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "rules/classic/game_id.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

struct Record {
    std::string_view key;
    std::string_view value;
};

std::vector<Record> read_records(std::string_view text) {
    std::vector<Record> records;
    for (text = trim(text); !text.empty(); text = trim(text)) {
        const std::size_t first = text.find(':');
        const std::size_t second = first < text.size() ? text.find(':', first + 1) : first;
        const std::optional<std::int64_t> length =
            second < text.size() ? whole_number(trim(text.substr(first + 1, second - first - 1)))
                                 : std::nullopt;
        if (!length || *length < 0) {
            throw Error("the save is damaged at " + quote(text) + ": expected KEY:length:value");
        }

        const std::string_view key = trim(text.substr(0, first));
        text.remove_prefix(second + 1);
        if (*length > static_cast<std::int64_t>(text.size())) {
            throw Error("the save is cut short in its " + quote(key) + " record");
        }
        const auto size = static_cast<std::size_t>(*length);
        if (size < text.size() && !trim(text.substr(size, 1)).empty()) {
            throw Error("the save's " + quote(key) + " record is not the length it states");
        }
        records.push_back({key, text.substr(0, size)});
        text.remove_prefix(size);
    }
    return records;
}

std::optional<std::string_view> find(const std::vector<Record>& records, std::string_view key) {
    const auto found = std::find_if(records.begin(), records.end(),
                                    [&](const Record& record) { return record.key == key; });
    return found == records.end() ? std::nullopt : std::optional(found->value);
}

std::string_view require(const std::vector<Record>& records, std::string_view key) {
    const std::optional<std::string_view> value = find(records, key);
    if (!value) {
        throw Error("the save has no " + std::string(key) + " record; it may be cut short");
    }
    return *value;
}

/// Reads `P<point>:<x>,<y>/<denominator>` and moves that point.
void place(std::string_view step, Layout& layout) {
    std::string_view rest = step.substr(1);
    const auto number_before = [&](char mark) {
        const std::size_t end = std::min(rest.find(mark), rest.size());
        const std::optional<std::int64_t> number = whole_number(rest.substr(0, end));
        if (!number || step[0] != 'P') {
            throw Error("the save's move " + quote(step) + " is not like P3:148,115/64");
        }
        rest.remove_prefix(std::min(end + 1, rest.size()));
        return static_cast<double>(*number);
    };
    const double point = number_before(':');
    const double x = number_before(',');
    const double y = number_before('/');
    const double denominator = number_before(';');

    const auto points = static_cast<double>(layout.size());
    if (point < 0 || point >= points || denominator <= 0) {
        throw Error("the save's move " + quote(step) + " is out of range");
    }

    // Untangle's board is this many tiles wide, and its circle's radius is 3/7 of that.
    const double tiles = std::floor(std::sqrt(3 * points));
    const double scale = start_radius / (tiles * 3 / 7);
    layout[static_cast<std::size_t>(point)] =
        on_table((x / denominator - tiles / 2) * scale, (y / denominator - tiles / 2) * scale);
}

void play(const Record& move, Layout& layout) {
    if (move.key == "RESTART") {
        layout = start_circle(static_cast<int>(layout.size()));
        return;
    }
    for (const std::string_view step : split(move.value, ';')) {
        if (!step.empty() && step != "S") {
            place(step, layout);
        }
    }
}

std::vector<Record> moves_in_force(const std::vector<Record>& records) {
    std::vector<Record> moves;
    std::copy_if(records.begin(), records.end(), std::back_inserter(moves), [](const Record& r) {
        return r.key == "MOVE" || r.key == "SOLVE" || r.key == "RESTART";
    });

    const std::string_view stated = require(records, "STATEPOS");
    const std::optional<std::int64_t> position = whole_number(stated);
    if (!position || *position < 1) {
        throw Error("the save's STATEPOS is " + quote(stated) + ", not a count from 1");
    }
    if (*position - 1 > static_cast<std::int64_t>(moves.size())) {
        throw Error("the save is cut short: STATEPOS needs " + std::to_string(*position - 1) +
                    " moves, and it has " + std::to_string(moves.size()));
    }
    moves.resize(static_cast<std::size_t>(*position - 1));
    return moves;
}

} // namespace

Graph read_untangle_save(std::string_view text) {
    const std::size_t start = text.find("SAVEFILE");

    // The first record is skipped: a word processor may have curled its apostrophe.
    const std::vector<Record> records =
        read_records(text.substr(std::min(text.find('\n', start), text.size())));
    if (const std::string_view game = require(records, "GAME"); game != "Untangle") {
        throw Error("this is a save of " + quote(game) + ", not of Untangle");
    }

    // CPARAMS describes the game in play, and PARAMS the next new one. Usually they agree.
    const std::optional<std::string_view> current = find(records, "CPARAMS");
    Graph graph =
        read_description(current ? *current : require(records, "PARAMS"), require(records, "DESC"));

    graph.layout = start_circle(static_cast<int>(graph.names.size()));
    for (const Record& move : moves_in_force(records)) {
        play(move, graph.layout);
    }
    return graph;
}

} // namespace tangle::classic
