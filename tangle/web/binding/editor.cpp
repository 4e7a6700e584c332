// See editor.d.ts.
#include <algorithm>

#include <emscripten/bind.h>

#include "errors.h"
#include "formats/text.h"
#include "rules/editor/details.h"
#include "rules/editor/draft.h"
#include "rules/editor/edits.h"
#include "rules/editor/fills.h"
#include "rules/editor/paint.h"
#include "rules/editor/parts.h"
#include "rules/editor/selection.h"
#include "rules/editor/share_link.h"
#include "rules/editor/start.h"
#include "rules/editor/strokes.h"
#include "rules/editor/tangling.h"
#include "rules/editor/verdict.h"
#include "rules/error.h"
#include "rules/level/level_json.h"
#include "rules/level/names.h"
#include "values.h"

namespace tangle::binding {
namespace {

using editor::Aids;
using editor::Draft;
using editor::Finding;
using editor::Selection;
using emscripten::val;
using emscripten::vecFromJSArray;

constexpr std::string_view source = "The draft";

template <class Kind, class Names> Kind named(const Names& names, const std::string& name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
        throw Error("Nothing is called " + name + ".");
    }
    return static_cast<Kind>(found - names.begin());
}

template <class Item> val list_of(const std::vector<Item>& items) {
    return val::array(items.begin(), items.end());
}

// How each argument of a tool is read. Those that are not listed come as they are.

template <class Value> struct Argument {
    using Given = Value;
    static Value read(const Value& given) { return given; }
};

template <> struct Argument<std::span<const Point>> {
    using Given = val;
    static Polyline read(const val& given) { return vecFromJSArray<Point>(given); }
};

template <> struct Argument<std::optional<double>> {
    using Given = val;
    static std::optional<double> read(const val& given) {
        return given.isNull() ? std::nullopt : std::optional(given.as<double>());
    }
};

template <> struct Argument<Selection> {
    using Given = val;
    static Selection read(const val& given) {
        return {vecFromJSArray<int>(given["nodes"]), vecFromJSArray<int>(given["details"])};
    }
};

template <> struct Argument<Finding> {
    using Given = val;
    static Finding read(const val& given) {
        return {.remedy =
                    named<editor::Remedy>(editor::remedy_names, given["remedy"].as<std::string>()),
                .places = vecFromJSArray<Point>(given["places"]),
                .spans = vecFromJSArray<int>(given["spans"])};
    }
};

template <> struct Argument<editor::Brush> {
    using Given = val;
    static editor::Brush read(const val& given) {
        return {given["colour"].as<std::string>(), given["width"].as<double>(),
                named<editor::Layer>(editor::layer_names, given["layer"].as<std::string>())};
    }
};

template <class Kind, const auto& names> struct NamedArgument {
    using Given = std::string;
    static Kind read(const std::string& given) { return named<Kind>(names, given); }
};

template <> struct Argument<NodeKind> : NamedArgument<NodeKind, kind_names> {};
template <>
struct Argument<editor::Figure> : NamedArgument<editor::Figure, editor::figure_names> {};
template <>
struct Argument<editor::Scenery> : NamedArgument<editor::Scenery, editor::scenery_names> {};

template <class Value> using Given = typename Argument<std::decay_t<Value>>::Given;

template <class Value> val shown(const Value& value) { return val(value); }

val shown(const Selection& selection) {
    val item = val::object();
    item.set("nodes", list_of(selection.nodes));
    item.set("details", list_of(selection.details));
    return item;
}

val shown(const Finding& finding) {
    val item = val::object();
    item.set("words", finding.words);
    item.set("remedy", std::string(editor::remedy_names[static_cast<int>(finding.remedy)]));
    item.set("places", list_of(finding.places));
    item.set("spans", list_of(finding.spans));
    item.set("good", finding.good);
    return item;
}

/// Makes a method of a draft from a function that edits a level, or one that only looks at it.
template <auto function> struct Method;

template <class Result, class... Values, Result (*function)(Level&, Values...)>
struct Method<function> {
    static val call(Draft& draft, Given<Values>... given) {
        val result = val::undefined();
        const auto edit = [&](Level& level) {
            if constexpr (std::is_void_v<Result>) {
                function(level, Argument<std::decay_t<Values>>::read(given)...);
            } else {
                result = shown(function(level, Argument<std::decay_t<Values>>::read(given)...));
            }
        };
        guarded([&] { draft.preview(edit); });
        return result;
    }
};

template <class Result, class... Values, Result (*function)(const Level&, Values...)>
struct Method<function> {
    static val call(Draft& draft, Given<Values>... given) {
        return guarded([&] {
            return shown(function(draft.level(), Argument<std::decay_t<Values>>::read(given)...));
        });
    }
};

Draft open_draft(const std::string& level) {
    return guarded([&] { return Draft(level.empty() ? Level{} : read_draft(level, source)); });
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
    val slacks = val::array();
    for (const Rope& rope : level.ropes) {
        slacks.call<void>("push", rope.slack ? val(*rope.slack) : val::null());
    }
    const std::optional<Finding> obstacle = editor::obstacle(level);

    // A level that has been won may keep its crossings as they are, as many shipped ones do.
    const std::optional<Finding> finding =
        obstacle || !level.solution.empty() ? obstacle : editor::untied(level);

    val state = val::object();
    describe_picture(level, state);
    state.set("slack", level.slack);
    state.set("ropeSlacks", slacks);
    state.set("tangled", editor::is_tangled(level));
    state.set("solutionMoves", level.solution.size());
    state.set("play", editor::how_it_plays(level));
    state.set("obstacle", obstacle ? obstacle->words : "");
    state.set("finding", finding ? shown(*finding) : val::null());
    state.set("canUndo", draft.can_undo());
    state.set("canRedo", draft.can_redo());
    return state;
}

void set_title(Level& level, const std::string& title) {
    level.title = bight::formats::trim(title);
}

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

val tangle_up(const std::string& level, const std::string& challenge, double seed,
              const val& on_progress) {
    return guarded([&] {
        const editor::Tangling made = editor::tangle_up(
            read_draft(level, source), named<editor::Challenge>(editor::challenge_names, challenge),
            seed_of(seed), listener(on_progress));
        return made.level ? val(write_level(*made.level)) : shown(made.trouble.value());
    });
}

bool solution_wins(const std::string& level, const val& /*on_progress*/) {
    return guarded([&] { return editor::solution_wins(read_draft(level, source)); });
}

val examine(const std::string& level, const val& on_progress) {
    const editor::Verdict verdict =
        guarded([&] { return editor::examine(read_level(level, source), listener(on_progress)); });
    val findings = val::array();
    for (const Finding& finding : verdict.findings) {
        findings.call<void>("push", shown(finding));
    }
    val result = val::object();
    result.set("level", write_level(verdict.level));
    result.set("findings", findings);
    return result;
}

} // namespace

EMSCRIPTEN_BINDINGS(editor) {
    using editor::Box;
    using editor::Part;
    using editor::Placement;
    using emscripten::value_object;

    value_object<Point>("Place").field("x", &Point::x).field("y", &Point::y);
    value_object<Box>("Box").field("low", &Box::low).field("high", &Box::high);
    value_object<Aids>("Aids")
        .field("zoom", &Aids::zoom)
        .field("snap", &Aids::snap)
        .field("mirror", &Aids::mirror);
    value_object<Part>("Part")
        .field("node", &Part::node)
        .field("span", &Part::span)
        .field("rope", &Part::rope)
        .field("at", &Part::at);
    value_object<Placement>("Placement")
        .field("about", &Placement::about)
        .field("shift", &Placement::shift)
        .field("scale", &Placement::scale)
        .field("flip", &Placement::flip);

    emscripten::class_<Draft>("Draft")
        .constructor(&open_draft)
        .function("text", &Draft::text)
        .function("state", &state_of)
        .function("partNear", &Method<editor::part_near>::call)
        .function("spanNear", &Method<editor::span_near>::call)
        .function("detailAt", &Method<editor::detail_at>::call)
        .function("colourAt", &Method<editor::colour_at>::call)
        .function("piecesAt", &Method<editor::pieces_at>::call)
        .function("piecesIn", &Method<editor::pieces_in>::call)
        .function("paintIn", &Method<editor::paint_in>::call)
        .function("boxRound", &Method<editor::box_round>::call)
        .function("addStroke", &Method<editor::add_stroke>::call)
        .function("placeNode", &Method<editor::place_node>::call)
        .function("moveNode", &Method<editor::move_node>::call)
        .function("moveStart", &Method<editor::move_start>::call)
        .function("bendSpan", &Method<editor::bend_span>::call)
        .function("eraseAt", &Method<editor::erase_at>::call)
        .function("setSlack", &Method<editor::set_slack>::call)
        .function("setRopeSlack", &Method<editor::set_rope_slack>::call)
        .function("paintAt", &Method<editor::paint_at>::call)
        .function("addLine", &Method<editor::add_line>::call)
        .function("addShape", &Method<editor::add_shape>::call)
        .function("addFigure", &Method<editor::add_figure>::call)
        .function("setScenery", &Method<editor::set_scenery>::call)
        .function("place", &Method<editor::place>::call)
        .function("erase", &Method<editor::erase>::call)
        .function("recolour", &Method<editor::recolour_all>::call)
        .function("duplicate", &Method<editor::duplicate>::call)
        .function("raise", &Method<editor::raise>::call)
        .function("lower", &Method<editor::lower>::call)
        .function("mend", &Method<editor::mend>::call)
        .function("setTitle", &Method<set_title>::call)
        .function("untangle", &Method<editor::untangle>::call)
        .function("replace", &replace)
        .function("startAs", &start_as)
        .function("commit", &Draft::commit)
        .function("cancel", &Draft::cancel)
        .function("undo", &Draft::undo)
        .function("redo", &Draft::redo);
    emscripten::function("shareCode", &share_code);
    emscripten::function("findLevel", &find_level);
    emscripten::function("tangleUp", &tangle_up);
    emscripten::function("solutionWins", &solution_wins);
    emscripten::function("examine", &examine);
}

} // namespace tangle::binding
