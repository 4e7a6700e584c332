#include <algorithm>

#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/decimal.h"
#include "rules/level/drawing.h"
#include "rules/level/level.h"

namespace tangle {
namespace {

constexpr double most_rope = 4000; ///< In all: four times what a large level has.

bool within(Point point, Point low, Point high) {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
}

bool names(int index, std::size_t count) { return index >= 0 && index < static_cast<int>(count); }

void check_node(const Level& level, const Node& node) {
    const std::string field = "nodes." + node.name;
    if (!within(node.at, {0, 0}, {board_width, board_height}) ||
        !within(start_of(node), {0, 0}, {board_width, board_height})) {
        throw Error(field + ": is off the board, which is 100 wide and 160 high");
    }
    if (node.kind == NodeKind::pin && (!within(start_of(node), pin_min, pin_max) ||
                                       !within(node.home.value_or(pin_min), pin_min, pin_max))) {
        throw Error(field + ": a pin must be within x 5 to 95 and y 5 to 150");
    }
    for (const Node& peg : level.nodes) {
        if (peg.kind == NodeKind::peg && &peg != &node &&
            distance(start_of(peg), start_of(node)) < radius_of(peg.kind) + rope_width) {
            throw Error(field + ": starts inside the peg " + peg.name);
        }
    }
}

void check_ties(const Level& level) {
    std::vector<bool> tied(level.nodes.size());
    int spans = 0;
    for (std::size_t index = 0; index < level.ropes.size(); ++index) {
        const std::string field = "ropes[" + std::to_string(index) + "].path: ";
        const Rope& rope = level.ropes[index];
        if (rope.spans.empty()) {
            throw Error(field + "needs two nodes or more");
        }
        int end = rope.spans.front().from;
        for (const Span& span : rope.spans) {
            if (span.from != end || !names(span.from, tied.size()) ||
                !names(span.to, tied.size())) {
                throw Error(field + "does not run from node to node");
            }
            for (const int node : {span.from, span.to}) {
                if (level.nodes[node].kind == NodeKind::peg) {
                    throw Error(field + "nothing can be tied to the peg " + level.nodes[node].name);
                }
                tied[node] = true;
            }
            end = span.to;
            ++spans;
        }
    }
    if (spans == 0 || spans > max_spans) {
        throw Error("ropes: a level needs 1 to " + std::to_string(max_spans) + " spans");
    }
    for (std::size_t node = 0; node < tied.size(); ++node) {
        if (!tied[node] && level.nodes[node].kind != NodeKind::peg) {
            throw Error("nodes." + level.nodes[node].name + ": no rope is tied to it");
        }
    }
}

std::string described(const Level& level, const DrawnSpan& span) {
    return "ropes[" + std::to_string(span.rope) + "].path: the span from " +
           level.nodes[span.from].name + " to " + level.nodes[span.to].name + " is " +
           decimal(span.length) + " long";
}

void check_lengths(const Level& level, const std::vector<DrawnSpan>& spans) {
    double total = 0;
    for (const DrawnSpan& span : spans) {
        if (!(span.length >= shortest_span && span.length <= longest_span)) {
            throw Error(described(level, span) + ", and must be 6 to 400");
        }
        total += span.length;
    }
    if (total > most_rope) {
        throw Error("ropes: " + decimal(total) + " long in all, and the limit is 4000");
    }
}

void check_reach(const Level& level, const DrawnSpan& span) {
    const Polyline way = starting_way(level, span);
    if (arc_length(way) > allowed_overreach * span.length) {
        throw Error(described(level, span) + ", but must reach " + decimal(arc_length(way)) +
                    " at the start");
    }
}

void check_moves(const Level& level, const std::vector<Move>& moves, std::size_t spans,
                 const std::string& name) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Hold& hold = moves[index].hold;
        const bool holds_node =
            names(hold.node, level.nodes.size()) && !is_fixed(level.nodes[hold.node].kind);
        if (hold.node >= 0 ? !holds_node : !names(hold.span, spans)) {
            throw Error(name + "[" + std::to_string(index) +
                        "]: must hold a pin, a bead, or a span from 0 to " +
                        std::to_string(spans - 1));
        }
    }
}

} // namespace

void validate_drawing(const Level& level) {
    if (level.nodes.size() > max_nodes) {
        throw Error("nodes: the limit is " + std::to_string(max_nodes));
    }
    for (const Node& node : level.nodes) {
        check_node(level, node);
    }
    check_ties(level);

    const std::vector<DrawnSpan> spans = draw_spans(level);
    check_lengths(level, spans);
    check_moves(level, level.key, spans.size(), "key");
    check_moves(level, level.solution, spans.size(), "solution");
}

void validate(const Level& level) {
    validate_drawing(level);
    for (const DrawnSpan& span : draw_spans(level)) {
        check_reach(level, span);
    }
}

} // namespace tangle
