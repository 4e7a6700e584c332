#include "rules/game/save.h"

#include <algorithm>
#include <charconv>

#include "formats/field.h"

namespace tangle {
namespace {

using bight::formats::Field;

constexpr std::string_view save_format = "tangle-save";
constexpr int save_version = 2;    ///< It has coils and wound rope.
constexpr double pose_parts = 100; ///< Positions are saved in hundredths of a unit.
constexpr int largest = 1'000'000'000;
constexpr std::size_t command_size = 5;

/// Tells levels apart by what a save depends on: not by title, colours or solution.
std::int64_t fingerprint(const Board& board) {
    std::uint32_t hash = 2166136261U;
    const auto add = [&](double value) {
        hash = (hash ^ static_cast<std::uint32_t>(std::lround(value))) * 16777619U;
    };
    for (const Node& node : board.level().nodes) {
        add(static_cast<int>(node.kind));
        add(start_of(node).x);
        add(start_of(node).y);
    }
    for (const DrawnSpan& span : board.spans()) {
        add(span.from);
        add(span.to);
        add(span.length);
    }
    return hash;
}

// A save is written in the middle of a drag, and is nearly all whole numbers. Building a JSON value
// of each would cost a frame.
void write_number(std::string& text, std::int64_t number) {
    std::array<char, 24> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), number).ptr);
}

void write_field(std::string& text, std::string_view name, std::int64_t number) {
    text.append("\"").append(name).append("\":");
    write_number(text, number);
    text += ',';
}

void write_numbers(std::string& text, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t& number : numbers) {
        if (&number != numbers.begin()) {
            text += ',';
        }
        write_number(text, number);
    }
}

template <class Items, class Write>
void write_list(std::string& text, const Items& items, Write write) {
    text += '[';
    for (const auto& item : items) {
        if (&item != items.data()) {
            text += ',';
        }
        write(item);
    }
    text += ']';
}

void write_points(std::string& text, const Polyline& points) {
    write_list(text, points, [&](Point point) {
        write_numbers(text, {std::lround(point.x * pose_parts), std::lround(point.y * pose_parts)});
    });
}

Polyline read_points(Field field) {
    constexpr int margin = 2000;
    const std::vector<Field> numbers = field.items(2, 4000);
    if (numbers.size() % 2 != 0) {
        field.fail("ends in the middle of a point");
    }
    Polyline points;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        points.push_back(
            {numbers[i].number(-margin, board_width * pose_parts + margin) / pose_parts,
             numbers[i + 1].number(-margin, board_height * pose_parts + margin) / pose_parts});
    }
    return points;
}

void write_coil(std::string& text, const LiveCoil& coil) {
    text += '{';
    write_field(text, "span", coil.span);
    write_field(text, "next", coil.next);
    if (is_holding(coil)) {
        write_field(text, coil.clasped ? "clasps" : "hitches", coil.held.span);
        text += R"("at":)" + bight::formats::number_text(coil.held.share) + ',';
    }
    text += R"("share":)" + bight::formats::number_text(coil.share);
    text += R"(,"goal":)" + bight::formats::number_text(coil.goal);
    text += R"(,"size":)" + bight::formats::number_text(coil.size) + '}';
}

LiveCoil read_coil(Field field) {
    field.allow({"span", "next", "share", "goal", "size", "hitches", "clasps", "at"});
    const auto clasped = field.find("clasps");
    Hold held;
    if (const auto span = clasped ? clasped : field.find("hitches")) {
        held = {.span = span->integer(0, max_spans), .share = field["at"].number(0, 1)};
    }
    return {.span = field["span"].integer(0, max_spans),
            .share = field["share"].number(0, 1),
            .size = field["size"].number(-largest_coil, largest_coil),
            .goal = field["goal"].number(0, 1),
            .next = field["next"].integer(-1, max_spans),
            .held = held,
            .clasped = clasped.has_value()};
}

void write_pose(std::string& text, const Pose& pose) {
    text += R"({"nodes":)";
    write_points(text, pose.nodes);
    text += R"(,"spans":)";
    write_list(text, pose.spans, [&](const Polyline& span) { write_points(text, span); });
    text += R"(,"lengths":)";
    write_list(text, pose.lengths,
               [&](double length) { text += bight::formats::number_text(length); });
    if (!pose.coils.empty()) {
        text += R"(,"coils":)";
        write_list(text, pose.coils, [&](const LiveCoil& coil) { write_coil(text, coil); });
    }
    if (!pose.wound.empty()) {
        text += R"(,"wound":)";
        write_list(text, pose.wound, [&](const Wound& wound) {
            text += '[' + bight::formats::number_text(wound[0]) + ',' +
                    bight::formats::number_text(wound[1]) + ']';
        });
    }
    text += pose.won ? R"(,"won":true})" : R"(,"won":false})";
}

Pose read_pose(Field field, const Board& board) {
    field.allow({"nodes", "spans", "lengths", "coils", "wound", "won"});
    const std::size_t spans = board.spans().size();
    Pose pose{.nodes = read_points(field["nodes"]), .won = field["won"].boolean()};
    for (const Field span : field["spans"].items(spans, spans)) {
        pose.spans.push_back(read_points(span));
    }
    for (const Field length : field["lengths"].items(spans, spans)) {
        pose.lengths.push_back(length.positive());
    }
    for (const Field coil : field.items_or_none("coils", max_span_coils * spans)) {
        pose.coils.push_back(read_coil(coil));
    }
    for (const Field span : field.items_or_none("wound", spans)) {
        const std::vector<Field> ends = span.items(2, 2);
        pose.wound.push_back({ends[0].number(0, largest), ends[1].number(0, largest)});
    }
    if (!board.fits(pose)) {
        field.fail("these are not the positions of this level's nodes and ropes");
    }
    return pose;
}

/// Five numbers a command: ticks since the last, kind, finger, and two that depend on the kind.
void write_commands(std::string& text, const std::vector<Command>& commands) {
    int tick = 0;
    write_list(text, commands, [&](const Command& command) {
        const Hold& hold = command.hold;
        std::pair<long, long> what{hold.node, -1};
        if (command.kind != Command::Kind::grab) {
            what = {std::lround(command.to.x * place_parts),
                    std::lround(command.to.y * place_parts)};
        } else if (hold.node < 0) {
            what = {hold.span, std::lround(hold.share * share_parts)};
        }
        write_numbers(text, {command.tick - tick, static_cast<int>(command.kind), command.finger,
                             what.first, what.second});
        tick = command.tick;
    });
}

std::vector<Command> read_commands(Field field, int ticks) {
    const std::vector<Field> numbers = field.items(0, command_size * max_saved_commands);
    if (numbers.size() % command_size != 0) {
        field.fail("ends in the middle of a command");
    }
    std::vector<Command> commands;
    int tick = 0;
    for (std::size_t i = 0; i < numbers.size(); i += command_size) {
        tick += numbers[i].integer(0, ticks - tick);
        Command command{.tick = tick,
                        .kind = static_cast<Command::Kind>(numbers[i + 1].integer(0, 2)),
                        .finger = numbers[i + 2].integer(0, finger_count - 1)};
        const int first = numbers[i + 3].integer(-largest, largest);
        const int second = numbers[i + 4].integer(-largest, largest);
        if (command.kind != Command::Kind::grab) {
            command.to = {first / place_parts, second / place_parts};
        } else if (second < 0) {
            command.hold.node = first;
        } else {
            command.hold = {.span = first, .share = second / share_parts};
        }
        commands.push_back(command);
    }
    return commands;
}

Mark read_mark(Field field, const History& history) {
    Mark mark{.take = static_cast<int>(field["take"].index(history.size(), "takes"))};
    const Take& take = history[mark.take];
    mark.commands = field["commands"].integer(0, static_cast<int>(take.commands.size()));
    mark.tick = field["tick"].integer(0, take.ticks);
    mark.moves = field["moves"].integer(0, largest);
    return mark;
}

/// The first version that can hold the save.
int version_for(const Save& save, const Level& level) {
    const auto begins_wound = [](const Take& take) {
        return take.origin && !take.origin->wound.empty();
    };
    const auto is_wound = [](const SavedMoment& moment) { return !moment.pose.wound.empty(); };
    const bool wound = std::any_of(save.history.begin(), save.history.end(), begins_wound) ||
                       std::any_of(save.moments.begin(), save.moments.end(), is_wound);
    return wound || has_coils(level) ? save_version : 1;
}

} // namespace

std::string write_save(const Save& save, const Board& board) {
    std::string text = R"({"format":")" + std::string(save_format) + "\",";
    write_field(text, "version", version_for(save, board.level()));
    write_field(text, "level", fingerprint(board));

    text += R"("takes":)";
    write_list(text, save.history, [&](const Take& take) {
        text += '{';
        write_field(text, "ticks", take.ticks);
        text += R"("commands":)";
        write_commands(text, take.commands);
        if (take.origin) {
            text += R"(,"origin":)";
            write_pose(text, *take.origin);
        }
        text += '}';
    });

    text += R"(,"moments":)";
    write_list(text, save.moments, [&](const SavedMoment& moment) {
        text += '{';
        write_field(text, "take", moment.mark.take);
        write_field(text, "commands", moment.mark.commands);
        write_field(text, "tick", moment.mark.tick);
        write_field(text, "moves", moment.mark.moves);
        text += R"("pose":)";
        write_pose(text, moment.pose);
        text += '}';
    });
    return text + '}';
}

Save read_save(std::string_view text, const Board& board) {
    const bight::formats::Document document(text, "the save");
    const Field root = document.root();
    static_cast<void>(root["format"].choice({save_format}));
    root.version("version", save_version);
    root.allow({"format", "version", "level", "takes", "moments"});
    if (root["level"].integer64(0, std::int64_t{1} << 32U) != fingerprint(board)) {
        root["level"].fail("it was made on another level");
    }

    Save save;
    for (const Field field : root["takes"].items(1, max_saved_takes)) {
        field.allow({"ticks", "commands", "origin"});
        Take take{.ticks = field["ticks"].integer(0, largest)};
        take.commands = read_commands(field["commands"], take.ticks);
        if (const auto origin = field.find("origin")) {
            take.origin = read_pose(*origin, board);
        }
        save.history.push_back(std::move(take));
    }
    for (const Field field : root["moments"].items(1, 100)) {
        field.allow({"take", "commands", "tick", "moves", "pose"});
        const Mark mark = read_mark(field, save.history);
        if (!save.moments.empty() && mark < save.moments.back().mark) {
            field.fail("is earlier than the moment before it");
        }
        save.moments.push_back({mark, read_pose(field["pose"], board)});
    }
    return save;
}

} // namespace tangle
