#include "rules/classic/import.h"

#include "rules/classic/edge_list.h"
#include "rules/classic/game_id.h"
#include "rules/classic/game_json.h"
#include "rules/classic/generator.h"
#include "rules/classic/planarity.h"
#include "rules/classic/untangle_save.h"
#include "rules/classic/words.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

Graph read_graph(std::string_view text) {
    if (std::optional<Graph> save = read_untangle_save(text)) {
        return *save;
    }
    if (std::optional<Graph> id = read_game_id(text)) {
        return *id;
    }
    return read_edge_list(text);
}

void check_planar(const Graph& graph) {
    const std::vector<int> corners = obstruction(static_cast<int>(graph.names.size()), graph.lines);
    if (corners.empty()) {
        return;
    }

    std::string names;
    for (const int corner : corners) {
        names += (names.empty() ? "" : ", ") + quote(graph.names[corner]);
    }
    throw Error("the graph is not planar, so it cannot be untangled: the points " + names +
                " are joined like " + (corners.size() == 5 ? "K5" : "K3,3"));
}

Import puzzle_of(Graph graph) {
    check_planar(graph);

    const auto points = static_cast<int>(graph.names.size());
    Layout start = graph.layout.empty() ? start_circle(points) : graph.layout;
    if (count_crossings(graph.lines, start) == 0) {
        const std::optional<Layout> shuffled = tangled_circle(points, graph.lines, 0);
        if (!shuffled) {
            throw Error("there is nothing to untangle: no two of its lines can cross");
        }
        start = *shuffled;
        graph.notes.emplace_back("No lines crossed, so the points were shuffled.");
    }

    return {.puzzle = {.title = std::to_string(points) + " points",
                       .lines = graph.lines,
                       .start = start,
                       .solution = untangled_layout(points, graph.lines)},
            .notes = graph.notes};
}

} // namespace

Import import_graph(std::string_view bytes, std::string_view source) {
    const std::string text = pasted_text(bytes, source);
    if (is_json(text)) {
        return {.puzzle = read_game(text, source).puzzle()};
    }
    try {
        return puzzle_of(read_graph(text));
    } catch (const Error& refusal) {
        throw bight::formats::InputError(source, refusal.what());
    }
}

} // namespace tangle::classic
