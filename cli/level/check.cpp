#include <algorithm>
#include <memory>
#include <variant>

#include "cli/level/files.h"
#include "cli/level/level.h"
#include "formats/json.h"
#include "rules/bots/sloppy.h"
#include "rules/classic/game_json.h"
#include "rules/geometry/polyline.h"

namespace bight::cli {
namespace {

using formats::Json;

/// Not the seed by which `record` chose the solution.
constexpr std::uint64_t sloppy_seed = 1'000'000;

struct Arguments {
    std::vector<std::string> files;
    bool json = false;
    int sloppy = 0;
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

bool check(const std::string& path, const tangle::Level& level, const Arguments& arguments) {
    const tangle::Board start(level);
    const tangle::Board end = tangle::after(start, level.solution);
    const int trials = end.won() ? arguments.sloppy : 0;
    const int sloppy_wins = tangle::sloppy_wins(start, level.solution, sloppy_seed, trials);
    const bool dependable = 10 * sloppy_wins >= 9 * trials;

    if (arguments.json) {
        Json line = Json::object({{"file", path},
                                  {"title", level.title},
                                  {"start_crossings", start.count()},
                                  {"moves", level.solution.size()},
                                  {"solved", end.won()},
                                  {"start", spans_of(start)},
                                  {"end", spans_of(end)}});
        if (trials > 0) {
            line["sloppy_wins"] = sloppy_wins;
        }
        print(formats::json_text(line) + "\n");
    } else if (end.won()) {
        std::string text = path + ": " + counted(start.count(), "crossing") + ", solved in " +
                           counted(level.solution.size(), "move");
        if (trials > 0) {
            text += ", and " + counted(sloppy_wins, "time") + " in " + std::to_string(trials) +
                    " when sloppy";
        }
        print(text + (dependable ? "\n" : ": TOO SELDOM\n"));
    } else if (level.solution.empty()) {
        print(path + ": NOT SOLVED: it has no solution; `bight level record` finds one\n");
    } else {
        print(path + ": NOT SOLVED: its solution leaves " + counted(end.count(), "crossing") +
              "\n");
    }
    return end.won() && dependable;
}

Json spans_of(const tangle::classic::Puzzle& puzzle, const tangle::classic::Layout& layout) {
    Json spans = Json::array();
    for (const tangle::classic::Line line : puzzle.lines) {
        spans.push_back(Json::array({Json::array({layout[line.a].x, layout[line.a].y}),
                                     Json::array({layout[line.b].x, layout[line.b].y})}));
    }
    return spans;
}

bool check(const std::string& path, const tangle::classic::Puzzle& puzzle,
           const Arguments& arguments) {
    tangle::classic::Game game(puzzle);
    const int crossings = game.crossings();
    for (int point = 0; point < static_cast<int>(puzzle.solution.size()); ++point) {
        game.carry(point, puzzle.solution[point]);
        game.release(point);
    }

    if (arguments.json) {
        const Json line = Json::object({{"file", path},
                                        {"title", puzzle.title},
                                        {"start_crossings", crossings},
                                        {"moves", game.moves_made()},
                                        {"solved", game.won()},
                                        {"start", spans_of(puzzle, puzzle.start)},
                                        {"end", spans_of(puzzle, game.layout())}});
        print(formats::json_text(line) + "\n");
    } else {
        print(path + ": " + counted(crossings, "crossing") + ", solved in " +
              counted(game.moves_made(), "move") + "\n");
    }
    return game.won();
}

using AnyLevel = std::variant<tangle::Level, tangle::classic::Puzzle>;

AnyLevel load_any(const std::string& path) {
    const std::string text = formats::clean_text(formats::read_file(path), path);
    if (tangle::classic::is_classic_file(text)) {
        return tangle::classic::read_game(text, path).puzzle();
    }
    return tangle::read_level(text, path);
}

int run(const Arguments& arguments) {
    std::vector<AnyLevel> levels;
    std::transform(arguments.files.begin(), arguments.files.end(), std::back_inserter(levels),
                   load_any);

    bool all_solved = true;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const auto solved = [&](const auto& level) {
            return check(arguments.files[i], level, arguments);
        };
        all_solved = std::visit(solved, levels[i]) && all_solved;
    }
    return all_solved ? exit_ok : exit_failed;
}

} // namespace

void add_level_check(Command level) {
    const auto arguments = std::make_shared<Arguments>();
    const Command command = level.subcommand("check", "Replay each level's recorded solution");
    command.option("FILE", arguments->files, "Levels; - is standard input").required();
    command.flag("--json", arguments->json, "Print a JSON object for each, with its spans' points");
    command.option("--sloppy", arguments->sloppy,
                   "Play it so many times more, a few pixels and frames off; nine in ten must win",
                   1, 10'000);
    command.on_run([arguments] { return run(*arguments); });
}

} // namespace bight::cli
