#include "rules/editor/strokes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "rules/editor/parts.h"
#include "rules/editor/tracing.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// In units: about twice round the board.
constexpr double longest_stroke = 1000;

/// A longer span, with its slack, hangs over most of the board.
constexpr double longest_stretch = 75;

/// A stroke that comes this near a node or ends this near a rope was meant to meet it.
constexpr double catch_reach = 3.5;

/// Two ties to one node are a loop only with this many units of rope between them.
constexpr int shortest_loop = 24;

/// Nodes, by the index of the stroke's point at which they are tied.
using Ties = std::map<int, int>;

/// The node to tie to at `place`, made if need be. It is -1 beside a peg.
int tie_at(Level& level, Point place) {
    const Part on_rope = span_near(level, place, catch_reach);
    for (const Point point : {place, on_rope.span >= 0 ? on_rope.at : place}) {
        if (const int node = node_near(level, point, pin_spacing); node >= 0) {
            return level.nodes[node].kind == NodeKind::peg ? -1 : node;
        }
    }
    return on_rope.span >= 0 ? split_span(level, on_rope, NodeKind::pin)
                             : add_node(level, NodeKind::pin, place);
}

/// Adds a tie, unless the stroke is tied to that node close by already.
void add_tie(Ties& ties, int index, int node) {
    const bool repeats = std::any_of(ties.begin(), ties.end(), [&](const auto& tie) {
        return tie.second == node && std::abs(tie.first - index) < shortest_loop;
    });
    if (node >= 0 && !repeats) {
        ties.emplace(index, node);
    }
}

void tie_nodes_passed(const Level& level, const Polyline& line, Ties& ties) {
    for (int i = 1; i + 1 < static_cast<int>(line.size()); ++i) {
        const int node = node_near(level, line[i], catch_reach);
        if (node >= 0 && level.nodes[node].kind != NodeKind::peg &&
            distance(line[i], level.nodes[node].at) <=
                distance(line[i + 1], level.nodes[node].at)) {
            add_tie(ties, i, node);
        }
    }
}

/// Adds pins so that no span is very long, a loop, or the twin of another: a player could not tell
/// twins apart.
void tie_long_stretches(Level& level, const Polyline& line, Ties& ties) {
    const std::vector<std::pair<int, int>> known(ties.begin(), ties.end());
    for (std::size_t i = 1; i < known.size(); ++i) {
        const int from = known[i - 1].second;
        const int to = known[i].second;
        const int stretch = known[i].first - known[i - 1].first;
        const bool goes_back = i > 1 && known[i - 2].second == to;

        const int least = from == to ? 3 : 1 + (goes_back || are_joined(level, from, to));
        const int pieces = std::max(least, static_cast<int>(std::ceil(stretch / longest_stretch)));
        for (int piece = 1; piece < pieces; ++piece) {
            const int index = known[i - 1].first + stretch * piece / pieces;
            if (!ties.contains(index) && node_near(level, line[index], pin_spacing) < 0 &&
                span_near(level, line[index], catch_reach).span < 0) {
                ties[index] = add_node(level, NodeKind::pin, line[index]);
            }
        }
    }
}

/// A stretch of the stroke, eased sideways so that its ends are on its nodes.
Polyline between(std::span<const Point> stretch, Point from, Point to) {
    Polyline line;
    for (std::size_t i = 0; i < stretch.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(stretch.size() - 1);
        line.push_back(stretch[i] + mix(from - stretch.front(), to - stretch.back(), share));
    }
    return line;
}

Polyline on_the_board(std::span<const Point> drawn) {
    Polyline line;
    for (const Point point : drawn) {
        if (std::isfinite(point.x) && std::isfinite(point.y)) {
            line.push_back(clamp(point, pin_min, pin_max));
        }
    }
    if (line.size() < 2 || arc_length(line) < pin_spacing) {
        throw Error("That is too short for a rope.");
    }
    if (arc_length(line) > longest_stroke) {
        throw Error("That is too long for one rope.");
    }
    return in_unit_steps(line);
}

} // namespace

void add_stroke(Level& level, std::span<const Point> drawn) {
    const Polyline line = on_the_board(drawn);

    Ties ties;
    for (const int end : {0, static_cast<int>(line.size()) - 1}) {
        ties[end] = tie_at(level, line[end]);
        if (ties[end] < 0) {
            throw Error("Nothing can be tied to a peg. Ropes only hang on it.");
        }
    }
    for (const int corner : corners(line)) {
        add_tie(ties, corner, tie_at(level, line[corner]));
    }
    tie_nodes_passed(level, line, ties);
    tie_long_stretches(level, line, ties);

    level.ropes.emplace_back();
    Rope& rope = level.ropes.back();
    rope.colour = rope_colour(level, static_cast<int>(level.ropes.size()) - 1);
    for (auto from = ties.begin(), to = std::next(from); to != ties.end(); from = to++) {
        if (from->second != to->second) {
            const auto stretch = std::span(line).subspan(from->first, to->first - from->first + 1);
            const Polyline shape =
                between(stretch, level.nodes[from->second].at, level.nodes[to->second].at);
            rope.spans.push_back({.from = from->second, .to = to->second, .through = trace(shape)});
        }
    }
    if (rope.spans.empty()) {
        throw Error("That is too short for a rope.");
    }
}

} // namespace tangle::editor
