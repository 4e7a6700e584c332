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

Graph read_graph(std::string_view text, Kind kind, const Choices& choices, InDoubt in_doubt) {
    if (kind == Kind::untangle_save) {
        return read_untangle_save(text);
    }
    if (kind == Kind::game_id) {
        return read_game_id(text);
    }

    const EdgeTable table = find_edges(text, kind, choices);
    if (in_doubt == InDoubt::refuse && !table.doubts.empty()) {
        std::string message;
        for (const Doubt& doubt : table.doubts) {
            message += (message.empty() ? "cannot tell " : "; nor ") + doubt.question + ": add " +
                       doubt.flags;
        }
        throw Error(message);
    }
    return graph_of(table);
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

Preview preview_of(const EdgeTable& table, Kind kind) {
    Preview preview{.first_row = table.first.cells};
    preview.first_row.resize(table.width());
    if (kind != Kind::graphviz) {
        preview.reading = {table.separator, table.heading, table.columns};
    }
    for (const Row& row : table.rows) {
        preview.edges.push_back({table.end(row, 0), table.end(row, 1)});
    }
    for (const Doubt& doubt : table.doubts) {
        preview.doubts.push_back(doubt.question);
    }
    return preview;
}

/// Calls `read` with the text and its kind, and puts `source` before any refusal.
template <class Read> auto with_text(std::string_view bytes, std::string_view source, Read read) {
    const std::string text = pasted_text(bytes, source);
    try {
        return read(text, kind_of(text));
    } catch (const Error& refusal) {
        throw bight::formats::InputError(source, refusal.what());
    }
}

} // namespace

Import import_graph(std::string_view bytes, std::string_view source, const Choices& choices,
                    InDoubt in_doubt) {
    return with_text(bytes, source, [&](std::string_view text, Kind kind) {
        return kind == Kind::classic_file ? Import{.puzzle = read_game(text, source).puzzle()}
                                          : puzzle_of(read_graph(text, kind, choices, in_doubt));
    });
}

std::optional<Preview> preview_edges(std::string_view bytes, std::string_view source,
                                     const Choices& choices) {
    return with_text(bytes, source, [&](std::string_view text, Kind kind) {
        const bool lists_edges =
            kind == Kind::graphviz || kind == Kind::bracketed_edges || kind == Kind::edge_lines;
        return lists_edges ? std::optional(preview_of(find_edges(text, kind, choices), kind))
                           : std::nullopt;
    });
}

} // namespace tangle::classic
