#include "rules/game/save.h"

#include "formats/field.h"

namespace tangle {
namespace {

using bight::formats::Field;
using bight::formats::Json;

constexpr std::string_view save_format = "tangle-save";
constexpr int save_version = 1;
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

Json written(const Polyline& points) {
    Json numbers = Json::array();
    for (const Point point : points) {
        numbers.push_back(std::lround(point.x * pose_parts));
        numbers.push_back(std::lround(point.y * pose_parts));
    }
    return numbers;
}

Polyline read_points(Field field) {
    constexpr int margin = 2000;
    const std::vector<Field> numbers = field.items(2, 4000);
    Polyline points;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
        points.push_back(
            {numbers[i].number(-margin, board_width * pose_parts + margin) / pose_parts,
             numbers[i + 1].number(-margin, board_height * pose_parts + margin) / pose_parts});
    }
    return points;
}

Json written(const Pose& pose) {
    Json spans = Json::array();
    for (const Polyline& span : pose.spans) {
        spans.push_back(written(span));
    }
    return Json::object({{"nodes", written(pose.nodes)},
                         {"spans", spans},
                         {"lengths", pose.lengths},
                         {"won", pose.won}});
}

Pose read_pose(Field field, const Board& board) {
    const std::size_t spans = board.spans().size();
    Pose pose{.nodes = read_points(field["nodes"]), .won = field["won"].boolean()};
    for (const Field span : field["spans"].items(spans, spans)) {
        pose.spans.push_back(read_points(span));
    }
    for (const Field length : field["lengths"].items(spans, spans)) {
        pose.lengths.push_back(length.positive());
    }
    if (!board.fits(pose)) {
        field.fail("these are not the positions of this level's nodes and ropes");
    }
    return pose;
}

/// Five numbers a command: ticks since the last, kind, finger, and two that depend on the kind.
Json written(const std::vector<Command>& commands) {
    Json numbers = Json::array();
    int tick = 0;
    for (const Command& command : commands) {
        numbers.push_back(command.tick - tick);
        numbers.push_back(static_cast<int>(command.kind));
        numbers.push_back(command.finger);
        if (command.kind != Command::Kind::grab) {
            numbers.push_back(std::lround(command.to.x * place_parts));
            numbers.push_back(std::lround(command.to.y * place_parts));
        } else if (command.hold.node >= 0) {
            numbers.push_back(command.hold.node);
            numbers.push_back(-1);
        } else {
            numbers.push_back(command.hold.span);
            numbers.push_back(std::lround(command.hold.share * share_parts));
        }
        tick = command.tick;
    }
    return numbers;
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

} // namespace

std::string write_save(const Save& save, const Board& board) {
    Json takes = Json::array();
    for (const Take& take : save.history) {
        Json json = Json::object({{"ticks", take.ticks}, {"commands", written(take.commands)}});
        if (take.origin) {
            json["origin"] = written(*take.origin);
        }
        takes.push_back(std::move(json));
    }

    Json moments = Json::array();
    for (const SavedMoment& moment : save.moments) {
        moments.push_back(Json::object({{"take", moment.mark.take},
                                        {"commands", moment.mark.commands},
                                        {"tick", moment.mark.tick},
                                        {"moves", moment.mark.moves},
                                        {"pose", written(moment.pose)}}));
    }

    Json json = Json::object(
        {{"format", save_format}, {"version", save_version}, {"level", fingerprint(board)}});
    json["takes"] = std::move(takes);
    json["moments"] = std::move(moments);
    return json.dump();
}

Save read_save(std::string_view text, const Board& board) {
    const bight::formats::Document document(text, "the save");
    const Field root = document.root();
    static_cast<void>(root["format"].choice({save_format}));
    root.version("version", save_version);
    if (root["level"].integer64(0, std::int64_t{1} << 32U) != fingerprint(board)) {
        root["level"].fail("it was made on another level");
    }

    Save save;
    for (const Field field : root["takes"].items(1, max_saved_takes)) {
        Take take{.ticks = field["ticks"].integer(0, largest)};
        take.commands = read_commands(field["commands"], take.ticks);
        if (const auto origin = field.find("origin")) {
            take.origin = read_pose(*origin, board);
        }
        save.history.push_back(std::move(take));
    }
    for (const Field field : root["moments"].items(1, 100)) {
        const Mark mark = read_mark(field, save.history);
        if (!save.moments.empty() && mark < save.moments.back().mark) {
            field.fail("is earlier than the moment before it");
        }
        save.moments.push_back({mark, read_pose(field["pose"], board)});
    }
    return save;
}

} // namespace tangle
