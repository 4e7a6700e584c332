#include <memory>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "formats/json.h"
#include "rules/geometry/polyline.h"

namespace bight::cli {
namespace {

using formats::Json;

struct Arguments {
    std::vector<std::string> files;
    bool json = false;
};

Json spans_of(const tangle::Board& board) {
    Json spans = Json::array();
    for (const tangle::Polyline& curve : board.curves()) {
        Json points = Json::array();
        for (const tangle::Point exact : curve) {
            const tangle::Point point = tangle::rounded(exact, 1000);
            points.push_back(Json::array({point.x, point.y}));
        }
        spans.push_back(std::move(points));
    }
    return spans;
}

bool check(const std::string& path, const tangle::Level& level, bool json) {
    const tangle::Board start(level);
    tangle::Board end = start;
    tangle::play(end, level.solution);
    tangle::settle(end);

    if (json) {
        const Json line = Json::object({{"file", path},
                                        {"title", level.title},
                                        {"start_crossings", start.count()},
                                        {"moves", level.solution.size()},
                                        {"solved", end.won()},
                                        {"start", spans_of(start)},
                                        {"end", spans_of(end)}});
        print(line.dump() + "\n");
    } else if (end.won()) {
        print(path + ": " + counted(start.count(), "crossing") + ", solved in " +
              counted(level.solution.size(), "move") + "\n");
    } else if (level.solution.empty()) {
        print(path + ": NOT SOLVED: it has no solution; `bight level record` finds one\n");
    } else {
        print(path + ": NOT SOLVED: its solution leaves " + counted(end.count(), "crossing") +
              "\n");
    }
    return end.won();
}

int run(const Arguments& arguments) {
    const std::vector<tangle::Level> levels = load_levels(arguments.files);
    bool all_solved = true;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        all_solved = check(arguments.files[i], levels[i], arguments.json) && all_solved;
    }
    return all_solved ? exit_ok : exit_failed;
}

} // namespace

void add_level_check(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand("check", "Replay each level's recorded solution");
    command.option("FILE", arguments->files, "Levels; - is standard input").required();
    command.flag("--json", arguments->json, "Print a JSON object for each, with its spans' points");
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
