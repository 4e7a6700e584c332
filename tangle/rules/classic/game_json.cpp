#include "rules/classic/game_json.h"

#include <algorithm>

#include "formats/field.h"
#include "formats/json.h"

namespace tangle::classic {
namespace {

using bight::formats::Field;
using bight::formats::Json;

constexpr std::string_view format_name = "tangle-classic";
constexpr int version = 2;
constexpr int version_without_restarts = 1; ///< Written where it will do, as more can read it.
constexpr std::size_t max_title_bytes = 200;

Point read_point(Field x, Field y) {
    return {x.integer(-table_reach, table_reach), y.integer(-table_reach, table_reach)};
}

Layout read_layout(Field field, std::size_t least, std::size_t most) {
    Layout layout;
    for (const Field point : field.items(least, most)) {
        const std::vector<Field> xy = point.items(2, 2);
        layout.push_back(read_point(xy[0], xy[1]));
    }
    return layout;
}

std::vector<Line> read_lines(Field field, std::size_t points) {
    std::vector<Line> lines;
    for (const Field item : field.items(2, max_lines)) {
        const std::vector<Field> ends = item.items(2, 2);
        const Line line{static_cast<int>(ends[0].index(points, "points")),
                        static_cast<int>(ends[1].index(points, "points"))};
        if (line.a == line.b) {
            item.fail("it is a loop from a point to itself");
        }
        if (std::any_of(lines.begin(), lines.end(), [&](Line earlier) {
                return earlier == line || earlier == Line{line.b, line.a};
            })) {
            item.fail("an earlier line joins the same points");
        }
        lines.push_back(line);
    }
    return lines;
}

Puzzle read_puzzle(Field root) {
    Puzzle puzzle{.title = root.text_or("title", "", max_title_bytes)};
    puzzle.start = read_layout(root["points"], min_points, max_points);
    puzzle.lines = read_lines(root["lines"], puzzle.start.size());
    puzzle.solution = read_layout(root["solution"], puzzle.start.size(), puzzle.start.size());

    if (count_crossings(puzzle.lines, puzzle.start) == 0) {
        root["points"].fail("no lines cross, so the puzzle would start solved");
    }
    if (count_crossings(puzzle.lines, puzzle.solution) > 0) {
        root["solution"].fail("lines cross in it");
    }
    return puzzle;
}

Move read_move(Field field, std::size_t points) {
    if (field.items(0, 3).empty()) {
        return restart_move;
    }
    const std::vector<Field> move = field.items(3, 3);
    return {static_cast<int>(move[0].index(points, "points")), read_point(move[1], move[2])};
}

Json layout_json(const Layout& layout) {
    Json points = Json::array();
    for (const Point point : layout) {
        points.push_back(Json::array({point.x, point.y}));
    }
    return points;
}

} // namespace

bool is_classic_file(std::string_view text) {
    const std::string quoted = '"' + std::string(format_name) + '"';
    return text.find(quoted) != std::string_view::npos &&
           text.find("\"nodes\"") == std::string_view::npos;
}

Game read_game(std::string_view bytes, std::string_view source) {
    const bight::formats::Document document(bytes, source);
    const Field root = document.root();
    static_cast<void>(root["format"].choice({format_name}));
    root.version("version", version);
    root.allow({"format", "version", "title", "points", "lines", "solution", "moves", "undone"});

    const Puzzle puzzle = read_puzzle(root);
    std::vector<Move> moves;
    for (const Field item : root.items_or_none("moves", max_moves)) {
        moves.push_back(read_move(item, puzzle.start.size()));
    }
    return Game(puzzle, moves, root.integer_or("undone", 0, 0, static_cast<int>(moves.size())));
}

std::string write_game(Game game) {
    game.release_all();
    const Puzzle& puzzle = game.puzzle();

    Json json = Json::object({{"format", format_name},
                              {"version", version_without_restarts},
                              {"title", puzzle.title},
                              {"points", layout_json(puzzle.start)},
                              {"lines", Json::array()},
                              {"solution", layout_json(puzzle.solution)}});
    for (const Line line : puzzle.lines) {
        json["lines"].push_back(Json::array({line.a, line.b}));
    }
    for (const Move move : game.moves()) {
        if (move == restart_move) {
            json["version"] = version;
            json["moves"].push_back(Json::array());
        } else {
            json["moves"].push_back(Json::array({move.point, move.to.x, move.to.y}));
        }
    }
    if (game.moves_undone() > 0) {
        json["undone"] = game.moves_undone();
    }
    return bight::formats::json_text(json);
}

} // namespace tangle::classic
