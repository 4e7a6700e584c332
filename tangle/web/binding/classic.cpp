// See classic.d.ts.
#include <emscripten/bind.h>

#include "errors.h"
#include "formats/json.h"
#include "rules/classic/advice.h"
#include "rules/classic/faces.h"
#include "rules/classic/game_json.h"
#include "rules/classic/generator.h"
#include "rules/classic/import.h"
#include "rules/classic/sending.h"
#include "rules/classic/with_ropes.h"
#include "rules/level/level_json.h"

namespace tangle::binding {
namespace {

using bight::formats::Json;
using bight::formats::json_text;
using emscripten::val;

/// Points, lines and moves are all made of ints.
template <class Item> val ints_of(const std::vector<Item>& items) {
    return val(emscripten::typed_memory_view(items.size() * sizeof(Item) / sizeof(int),
                                             reinterpret_cast<const int*>(items.data())));
}

std::string puzzle_text(const classic::Puzzle& puzzle) {
    return classic::write_game(classic::Game(puzzle));
}

class Classic {
public:
    explicit Classic(const std::string& save)
        : game_(guarded([&] { return classic::read_game(save, "The saved game"); })) {}

    [[nodiscard]] std::string title() const { return game_.puzzle().title; }
    [[nodiscard]] val points() const { return ints_of(game_.layout()); }
    [[nodiscard]] val lines() const { return ints_of(game_.puzzle().lines); }
    [[nodiscard]] val line_crossings() const { return ints_of(game_.line_crossings()); }
    [[nodiscard]] std::string save() const { return classic::write_game(game_); }

    [[nodiscard]] val status() const {
        val status = val::object();
        status.set("crossings", game_.crossings());
        status.set("moves", game_.moves_made());
        status.set("canUndo", game_.can_undo());
        status.set("canRedo", game_.moves_undone() > 0);
        status.set("won", game_.won());
        return status;
    }

    val marks() {
        marks_ = game_.marks();
        return ints_of(marks_);
    }

    [[nodiscard]] val faces() const {
        return parsed(json_text(classic::faces(game_.puzzle().lines, game_.layout())));
    }

    void carry(int point, double x, double y) {
        guarded([&] { game_.carry(point, classic::on_table(x, y)); });
    }

    void release(int point) { game_.release(point); }
    void put_back(int point) { game_.put_back(point); }
    void undo() { game_.undo(); }
    void redo() { game_.redo(); }
    void restart() { game_.restart(); }
    void rewind() { game_.rewind(); }

    val hint() {
        plan_ = classic::plan(game_.puzzle(), game_.layout(), plan_);
        return ints_of(plan_);
    }

    void solve() {
        const classic::Layout solution = classic::shown_solution(game_.puzzle(), game_.layout());
        for (int point = 0; point < static_cast<int>(solution.size()); ++point) {
            game_.carry(point, solution[point]);
        }
        game_.release_all();
    }

    [[nodiscard]] std::string puzzle() const { return puzzle_text(game_.puzzle()); }
    [[nodiscard]] std::string game_id() const { return classic::game_id_of(game_.puzzle()); }

private:
    classic::Game game_;
    classic::Layout marks_;
    std::vector<classic::Move> plan_;
};

std::string new_classic(int points, std::uint32_t seed) {
    return guarded([&] { return puzzle_text(classic::generate(points, seed)); });
}

Json json_of(const classic::Import& found) {
    return {{"puzzle", puzzle_text(found.puzzle)}, {"notes", found.notes}};
}

val import_graph(const std::string& bytes, const std::string& source) {
    return guarded(
        [&] { return parsed(json_text(json_of(classic::import_graph(bytes, source)))); });
}

classic::Choices choices_of(const val& given) {
    classic::Choices choices;
    if (!given["separator"].isUndefined()) {
        choices.separator = classic::separator_named(given["separator"].as<std::string>());
    }
    if (!given["heading"].isUndefined()) {
        choices.heading = given["heading"].as<bool>();
    }
    if (const val columns = given["columns"]; !columns.isUndefined()) {
        choices.columns = {columns[0].as<std::size_t>(), columns[1].as<std::size_t>()};
    }
    return choices;
}

Json json_of(const classic::Choices& choices) {
    Json json = Json::object();
    if (choices.separator) {
        json["separator"] =
            classic::separator_names.at(static_cast<std::size_t>(*choices.separator));
    }
    if (choices.heading) {
        json["heading"] = *choices.heading;
    }
    if (choices.columns) {
        json["columns"] = *choices.columns;
    }
    return json;
}

val read_edges(const std::string& bytes, const std::string& source, const val& given) {
    return guarded([&] {
        const classic::Choices choices = choices_of(given);
        const std::optional<classic::Preview> preview =
            classic::preview_edges(bytes, source, choices);
        if (!preview) {
            return val::null();
        }
        Json list = {{"reading", json_of(preview->reading)},
                     {"firstRow", preview->first_row},
                     {"edges", preview->edges},
                     {"doubts", preview->doubts}};
        try {
            list["graph"] = json_of(
                classic::import_graph(bytes, source, choices, classic::InDoubt::take_likelier));
        } catch (const bight::formats::InputError& refusal) {
            list["refusal"] = refusal.what();
        }
        return parsed(json_text(list));
    });
}

std::string with_ropes(const std::string& puzzle, const val& on_progress) {
    const auto tell = [&](std::string_view stage, double done) {
        on_progress(std::string(stage), done);
    };
    return guarded([&] {
        const classic::Game game = classic::read_game(puzzle, "The puzzle");
        return write_level(classic::with_ropes(game.puzzle(), tell));
    });
}

} // namespace

EMSCRIPTEN_BINDINGS(classic) {
    emscripten::class_<Classic>("Classic")
        .constructor<std::string>()
        .function("title", &Classic::title)
        .function("status", &Classic::status)
        .function("points", &Classic::points)
        .function("lines", &Classic::lines)
        .function("lineCrossings", &Classic::line_crossings)
        .function("marks", &Classic::marks)
        .function("faces", &Classic::faces)
        .function("carry", &Classic::carry)
        .function("release", &Classic::release)
        .function("putBack", &Classic::put_back)
        .function("undo", &Classic::undo)
        .function("redo", &Classic::redo)
        .function("restart", &Classic::restart)
        .function("rewind", &Classic::rewind)
        .function("hint", &Classic::hint)
        .function("solve", &Classic::solve)
        .function("puzzle", &Classic::puzzle)
        .function("gameId", &Classic::game_id)
        .function("save", &Classic::save);
    emscripten::function("newClassic", &new_classic);
    emscripten::function("importGraph", &import_graph);
    emscripten::function("readEdges", &read_edges);
    emscripten::function("withRopes", &with_ropes);
    emscripten::constant("maxRopePoints", classic::max_rope_points);
}

} // namespace tangle::binding
