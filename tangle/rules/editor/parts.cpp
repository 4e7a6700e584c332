#include "rules/editor/parts.h"

#include <algorithm>
#include <optional>

#include "rules/editor/tracing.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

struct Address {
    int rope = 0;
    int span = 0; ///< Within the rope.
};

Address address_of(const Level& level, int span) {
    for (int rope = 0; rope < static_cast<int>(level.ropes.size()) && span >= 0; ++rope) {
        const auto count = static_cast<int>(level.ropes[rope].spans.size());
        if (span < count) {
            return {rope, span};
        }
        span -= count;
    }
    throw Error("There is no such rope.");
}

bool joins(int from, int to, int a, int b) {
    return (from == a && to == b) || (from == b && to == a);
}

/// Where a region's edge leaves one end of the span for the other.
std::optional<std::ptrdiff_t> side_along(const std::vector<int>& region, const Span& span) {
    for (std::size_t i = 0; i < region.size(); ++i) {
        if (joins(region[i], region[(i + 1) % region.size()], span.from, span.to)) {
            return i;
        }
    }
    return std::nullopt;
}

std::vector<int> spans_at(const Level& level, int node) {
    std::vector<int> found;
    int number = 0;
    for (const Rope& rope : level.ropes) {
        for (const Span& span : rope.spans) {
            if (span.from == node || span.to == node) {
                found.push_back(number);
            }
            ++number;
        }
    }
    return found;
}

/// Removes a node to which nothing is tied.
void forget_node(Level& level, int node) {
    const auto renumber = [&](int& index) { index -= static_cast<int>(index > node); };

    level.nodes.erase(level.nodes.begin() + node);
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            renumber(span.from);
            renumber(span.to);
        }
    }
    for (Decor& decor : level.decor) {
        if (std::erase(decor.region, node) > 0 && decor.region.size() < 3) {
            decor = {};
        }
        std::for_each(decor.region.begin(), decor.region.end(), renumber);
    }
    std::erase_if(level.decor, [](const Decor& decor) {
        return decor.region.empty() && !decor.circle && decor.path.empty();
    });
}

void forget_loose_pins(Level& level, std::vector<int> nodes) {
    std::sort(nodes.rbegin(), nodes.rend());
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    for (const int node : nodes) {
        if (level.nodes[node].kind == NodeKind::pin && !is_tied(level, node)) {
            forget_node(level, node);
        }
    }
}

/// Gives the nodes that the span joined.
std::vector<int> cut_out(Level& level, int number) {
    const Address address = address_of(level, number);
    const Span span = span_at(level, number);
    std::erase_if(level.decor,
                  [&](const Decor& decor) { return side_along(decor.region, span).has_value(); });

    Rope& head = level.ropes[address.rope];
    head.colour = rope_colour(level, address.rope);
    Rope tail = head;
    tail.spans.erase(tail.spans.begin(), tail.spans.begin() + address.span + 1);
    head.spans.resize(address.span);

    level.ropes.insert(level.ropes.begin() + address.rope + 1, tail);
    std::erase_if(level.ropes, [](const Rope& rope) { return rope.spans.empty(); });
    return {span.from, span.to};
}

/// Makes one span of two that follow each other in a rope, unless it would double another.
bool close_up(Level& level, int node, int first, int second) {
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    const int from = drawn[first].from;
    const int to = drawn[second].to;
    if (second != first + 1 || drawn[first].rope != drawn[second].rope || drawn[first].to != node ||
        from == to || are_joined(level, from, to)) {
        return false;
    }

    Polyline line = drawn[first].stroke;
    line.insert(line.end(), drawn[second].stroke.begin() + 1, drawn[second].stroke.end());
    span_at(level, first) = {.from = from, .to = to, .through = trace(in_unit_steps(line))};

    const Address address = address_of(level, second);
    std::vector<Span>& spans = level.ropes[address.rope].spans;
    spans.erase(spans.begin() + address.span);
    return true;
}

} // namespace

int node_near(const Level& level, Point place, double reach) {
    int nearest = -1;
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        if (const double gap = distance(level.nodes[node].at, place); gap < reach) {
            reach = gap;
            nearest = node;
        }
    }
    return nearest;
}

Part span_near(const Level& level, Point place, double reach) {
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    Part part;
    for (int span = 0; span < static_cast<int>(drawn.size()); ++span) {
        if (const Nearest near = nearest_on(drawn[span].stroke, place); near.distance < reach) {
            reach = near.distance;
            part = {.span = span, .rope = drawn[span].rope, .share = near.share, .at = near.at};
        }
    }
    return part;
}

Part part_near(const Level& level, Point place, double reach) {
    if (const int node = node_near(level, place, reach); node >= 0) {
        return {.node = node, .at = level.nodes[node].at};
    }
    return span_near(level, place, reach);
}

Span& span_at(Level& level, int span) {
    const Address address = address_of(level, span);
    return level.ropes[address.rope].spans[address.span];
}

Node& node_at(Level& level, int node) {
    if (node < 0 || node >= static_cast<int>(level.nodes.size())) {
        throw Error("There is no such piece.");
    }
    return level.nodes[node];
}

bool are_joined(const Level& level, int a, int b) {
    return std::any_of(level.ropes.begin(), level.ropes.end(), [&](const Rope& rope) {
        return std::any_of(rope.spans.begin(), rope.spans.end(),
                           [&](const Span& span) { return joins(span.from, span.to, a, b); });
    });
}

bool is_tied(const Level& level, int node) { return !spans_at(level, node).empty(); }

int add_node(Level& level, NodeKind kind, Point at) {
    for (int number = 1;; ++number) {
        const std::string name = std::to_string(number);
        if (std::none_of(level.nodes.begin(), level.nodes.end(),
                         [&](const Node& node) { return node.name == name; })) {
            level.nodes.push_back({.name = name, .kind = kind, .at = rounded(at, 10)});
            return static_cast<int>(level.nodes.size()) - 1;
        }
    }
}

int split_span(Level& level, const Part& place, NodeKind kind) {
    const Span whole = span_at(level, place.span);
    const Polyline line = in_unit_steps(draw_spans(level)[place.span].stroke);
    const auto cut =
        static_cast<std::ptrdiff_t>(place.share * static_cast<double>(line.size() - 1));

    const int node = add_node(level, kind, place.at);
    Polyline before(line.begin(), line.begin() + cut + 1);
    Polyline after(line.begin() + cut, line.end());
    before.push_back(place.at);
    after.front() = place.at;
    after.push_back(line.back());

    const Address address = address_of(level, place.span);
    std::vector<Span>& spans = level.ropes[address.rope].spans;
    spans[address.span] = {.from = node, .to = whole.to, .through = trace(in_unit_steps(after))};
    spans.insert(spans.begin() + address.span,
                 {.from = whole.from, .to = node, .through = trace(in_unit_steps(before))});

    for (Decor& decor : level.decor) {
        if (const std::optional<std::ptrdiff_t> side = side_along(decor.region, whole)) {
            decor.region.insert(decor.region.begin() + *side + 1, node);
        }
    }
    return node;
}

void remove_span(Level& level, int span) { forget_loose_pins(level, cut_out(level, span)); }

void remove_node(Level& level, int node) {
    node_at(level, node).kind = NodeKind::pin;
    std::vector<int> freed{node};

    const std::vector<int> spans = spans_at(level, node);
    if (spans.size() != 2 || !close_up(level, node, spans[0], spans[1])) {
        for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
            const std::vector<int> ends = cut_out(level, *span);
            freed.insert(freed.end(), ends.begin(), ends.end());
        }
    }
    forget_loose_pins(level, freed);
}

} // namespace tangle::editor
