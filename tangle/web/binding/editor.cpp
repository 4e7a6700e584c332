// See editor.d.ts.
#include <algorithm>

#include <emscripten/bind.h>

#include "errors.h"
#include "formats/text.h"
#include "rules/editor/details.h"
#include "rules/editor/draft.h"
#include "rules/editor/edits.h"
#include "rules/editor/mischief.h"
#include "rules/editor/parts.h"
#include "rules/editor/share_link.h"
#include "rules/editor/strokes.h"
#include "rules/level/drawing.h"
#include "rules/level/level_json.h"
#include "rules/level/names.h"
#include "values.h"

namespace tangle::binding {
namespace {

using editor::Draft;
using emscripten::val;

constexpr std::string_view source = "The draft";

Draft open_draft(const std::string& level) {
    return guarded([&] { return Draft(level.empty() ? Level{} : read_draft(level, source)); });
}

void edit(Draft& draft, const Draft::Edit& change) {
    guarded([&] { draft.preview(change); });
}

void describe_picture(const Level& level, val& state) {
    std::vector<Polyline> curves;
    val strokes = val::array();
    for (const DrawnSpan& span : draw_spans(level)) {
        curves.push_back(span.stroke);
        for (const Point point : span.stroke) {
            strokes.call<void>("push", point.x, point.y);
        }
    }
    state.set("info", describe(level, curves));
    state.set("strokes", strokes);
}

val state_of(const Draft& draft) {
    const Level& level = draft.level();
    std::vector<double> slacks;
    for (const Rope& rope : level.ropes) {
        slacks.push_back(rope.slack.value_or(level.slack));
    }
    const std::vector<int> loose = editor::loose_nodes(level);

    val state = val::object();
    describe_picture(level, state);
    state.set("loose", val::array(loose.begin(), loose.end()));
    state.set("slack", level.slack);
    state.set("ropeSlacks", val::array(slacks.begin(), slacks.end()));
    state.set("tangled", editor::is_tangled(level));
    state.set("solutionMoves", level.solution.size());
    state.set("play", editor::how_it_plays(level));
    state.set("obstacle", editor::obstacle(level));
    state.set("canUndo", draft.can_undo());
    state.set("canRedo", draft.can_redo());
    return state;
}

val pick(const Draft& draft, double x, double y, double reach) {
    const editor::Part part = editor::part_near(draft.level(), {x, y}, reach);
    if (part.node < 0 && part.span < 0) {
        return val::null();
    }
    val found = val::object();
    found.set("node", part.node);
    found.set("span", part.span);
    found.set("rope", part.rope);
    found.set("x", part.at.x);
    found.set("y", part.at.y);
    return found;
}

Polyline line_of(const val& drawn) {
    Polyline line;
    for (int i = 0; i < drawn["length"].as<int>(); ++i) {
        line.push_back({drawn[i][0].as<double>(), drawn[i][1].as<double>()});
    }
    return line;
}

void add_stroke(Draft& draft, const val& drawn) {
    edit(draft, [&](Level& level) { editor::add_stroke(level, line_of(drawn)); });
}

void add_detail(Draft& draft, const val& drawn, const std::string& colour) {
    edit(draft, [&](Level& level) { editor::add_detail(level, line_of(drawn), colour); });
}

void place(Draft& draft, const std::string& name, double x, double y, double reach) {
    const auto kind =
        std::find(kind_names.begin(), kind_names.end() - 1, name) - kind_names.begin();
    edit(draft, [&](Level& level) {
        editor::place_node(level, static_cast<NodeKind>(kind), {x, y}, reach);
    });
}

void move_node(Draft& draft, int node, double x, double y) {
    edit(draft, [&](Level& level) { editor::move_node(level, node, {x, y}); });
}

void bend(Draft& draft, int span, double from_x, double from_y, double to_x, double to_y) {
    edit(draft, [&](Level& level) {
        editor::bend_span(level, span, {from_x, from_y}, {to_x, to_y});
    });
}

void erase(Draft& draft, double x, double y, double reach) {
    edit(draft, [&](Level& level) { editor::erase_at(level, {x, y}, reach); });
}

void paint(Draft& draft, double x, double y, double reach, const std::string& colour) {
    edit(draft, [&](Level& level) { editor::paint_at(level, {x, y}, reach, colour); });
}

void set_slack(Draft& draft, int rope, double slack) {
    edit(draft, [&](Level& level) { editor::set_slack(level, rope, slack); });
}

void set_title(Draft& draft, const std::string& title) {
    edit(draft, [&](Level& level) { level.title = bight::formats::trim(title); });
}

void untangle(Draft& draft) { edit(draft, editor::untangle); }

void replace(Draft& draft, const std::string& level) {
    guarded([&] { draft.preview(read_draft(level, source)); });
}

void start_as(Draft& draft, const std::string& level) {
    guarded([&] { draft.preview_start(read_draft(level, source)); });
}

std::string share_code(const std::string& level) {
    return guarded([&] { return editor::share_code(read_level(level, source)); });
}

val find_level(const std::string& bytes, const std::string& name) {
    return guarded([&] {
        const std::optional<Level> level = editor::find_level(bytes, name);
        return level ? val(write_level(*level)) : val::null();
    });
}

val make_mischief(const std::string& level, const val& on_progress) {
    const auto tell = [&](std::string_view stage, double done) {
        on_progress(std::string(stage), done);
    };
    const editor::Mischief mischief =
        guarded([&] { return editor::make_mischief(read_level(level, source), tell); });

    val result = val::object();
    result.set("games", mischief.games);
    result.set("locked", mischief.locked);
    result.set("stuck", mischief.stuck);
    result.set("fault", mischief.fault);
    return result;
}

} // namespace

EMSCRIPTEN_BINDINGS(editor) {
    emscripten::class_<Draft>("Draft")
        .constructor(&open_draft)
        .function("text", &Draft::text)
        .function("state", &state_of)
        .function("pick", &pick)
        .function("addStroke", &add_stroke)
        .function("addDetail", &add_detail)
        .function("place", &place)
        .function("moveNode", &move_node)
        .function("bend", &bend)
        .function("erase", &erase)
        .function("paint", &paint)
        .function("setSlack", &set_slack)
        .function("setTitle", &set_title)
        .function("untangle", &untangle)
        .function("replace", &replace)
        .function("startAs", &start_as)
        .function("commit", &Draft::commit)
        .function("cancel", &Draft::cancel)
        .function("undo", &Draft::undo)
        .function("redo", &Draft::redo);
    emscripten::function("shareCode", &share_code);
    emscripten::function("makeMischief", &make_mischief);
    emscripten::function("findLevel", &find_level);
}

} // namespace tangle::binding
