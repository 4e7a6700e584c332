#include "rules/editor/edits.h"

#include <algorithm>

#include "rules/editor/details.h"
#include "rules/editor/fills.h"
#include "rules/editor/parts.h"
#include "rules/editor/rings.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// A pull within this many units of a waypoint moves it, and further off adds another.
constexpr double waypoint_reach = 12;

/// A stroke whose waypoints are all this near its chord is taken to be straight.
constexpr double straight_enough = 1.2;

/// Places are rounded to tenths, which may bring two nodes that much nearer.
constexpr double least_gap = pin_spacing - 0.2;

void change_kind(Level& level, int index, NodeKind kind) {
    if (kind == NodeKind::peg && is_tied(level, index)) {
        throw Error("Nothing can be tied to a peg. Put it where there is no knot.");
    }
    Node& node = level.nodes[index];
    node.kind = kind;
    if (is_fixed(kind)) {
        node.start.reset();
    }
    if (kind == NodeKind::pin) {
        node.at = clamp(node.at, pin_min, pin_max);
    }
}

/// The place nearest to `wanted` that keeps clear of the other nodes, if a few nudges find one.
std::optional<Point> room_near(const Level& level, int node, Point wanted) {
    constexpr int nudges = 8;
    Level others{.nodes = level.nodes};
    others.nodes.erase(others.nodes.begin() + node);

    for (int nudge = 0; nudge < nudges; ++nudge) {
        wanted = clamp(wanted, pin_min, pin_max);
        const int crowding = node_near(others, wanted, least_gap);
        if (crowding < 0) {
            return rounded(wanted, 10);
        }
        wanted = outside(wanted, others.nodes[crowding].at, pin_spacing);
    }
    return std::nullopt;
}

} // namespace

void place_node(Level& level, NodeKind kind, Point place, double reach) {
    const Part part = part_near(level, place, reach);
    if (part.node >= 0) {
        change_kind(level, part.node, kind);
        return;
    }

    const bool on_rope = part.span >= 0 && kind != NodeKind::peg;
    const Point at = clamp(on_rope ? part.at : place, pin_min, pin_max);
    if (node_near(level, at, least_gap) >= 0) {
        throw Error("That is too near another piece.");
    }
    const int node = on_rope ? split_span(level, part, kind) : add_node(level, kind, at);
    level.nodes[node].at = rounded(at, 10);
}

void move_node(Level& level, int node, Point to) {
    Node& moved = node_at(level, node);
    const Point shift = room_near(level, node, to).value_or(moved.at) - moved.at;
    moved.at = moved.at + shift;
    if (is_fixed(moved.kind)) {
        moved.start.reset();
    }

    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            const double at_from = span.from == node ? 1 : 0;
            const double at_to = span.to == node ? 1 : 0;
            const auto legs = static_cast<double>(span.through.size() + 1);
            double leg = 0;
            for (Waypoint& waypoint : span.through) {
                waypoint.at = waypoint.at + (at_from + (at_to - at_from) * ++leg / legs) * shift;
            }
            if (at_from + at_to > 0) {
                span.length.reset();
            }
        }
    }
}

void bend_span(Level& level, int span, Point from, Point to) {
    Span& bent = span_at(level, span);
    const Polyline stroke = draw_spans(level)[span].stroke;
    std::vector<Waypoint>& through = bent.through;

    auto held = std::min_element(through.begin(), through.end(), [&](Waypoint a, Waypoint b) {
        return distance(a.at, from) < distance(b.at, from);
    });
    if (held == through.end() || distance(held->at, from) > waypoint_reach) {
        const double share = nearest_on(stroke, from).share;
        const auto next = std::find_if(through.begin(), through.end(), [&](Waypoint waypoint) {
            return nearest_on(stroke, waypoint.at).share > share;
        });
        held = through.insert(next, {from});
    }
    held->at = clamp(held->at + (to - from), {0, 0}, {board_width, board_height});

    if (std::all_of(through.begin(), through.end(), [&](Waypoint waypoint) {
            const Point on_chord = nearest_on_segment(waypoint.at, stroke.front(), stroke.back());
            return distance(waypoint.at, on_chord) < straight_enough;
        })) {
        through.clear();
    }
    bent.length.reset();
}

void erase_at(Level& level, Point place, double reach) {
    const Part part = part_near(level, place, reach);
    const double gap = part.node >= 0 || part.span >= 0 ? distance(part.at, place) : reach;
    if (gap > rope_width && erase_detail(level, place, gap)) {
        return;
    }
    if (part.node >= 0) {
        remove_node(level, part.node);
    } else if (part.span >= 0) {
        remove_span(level, part.span);
    } else {
        clear_fill(level, place);
    }
}

void paint_at(Level& level, Point place, double reach, const std::string& colour) {
    if (const Part part = span_near(level, place, reach); part.span >= 0) {
        level.ropes[part.rope].colour = colour;
    } else {
        fill(level, place, colour);
    }
}

void set_slack(Level& level, int rope, double slack) {
    if (rope < 0) {
        level.slack = slack;
    }
    for (int index = 0; index < static_cast<int>(level.ropes.size()); ++index) {
        if (rope < 0 || index == rope) {
            level.ropes[index].slack = rope < 0 ? std::nullopt : std::optional(slack);
            for (Span& span : level.ropes[index].spans) {
                span.length.reset();
            }
        }
    }
}

void untangle(Level& level) {
    for (Node& node : level.nodes) {
        node.start.reset();
    }
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            span.lie.clear();
        }
    }
    spread_slack(level);
}

} // namespace tangle::editor
