#include "rules/editor/parts.h"

#include <algorithm>
#include <optional>

#include "rules/board/pose.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// Units between the points of a lie that has been cut or joined.
constexpr double relaid_spacing = 3;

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

/// `change` renumbers the hold of each recorded move, and returns false if the move is to go.
template <class Change> void change_holds(Level& level, Change change) {
    for (std::vector<Move>* moves : {&level.key, &level.solution}) {
        std::vector<Move> kept;
        for (Move& move : *moves) {
            if (change(move.hold)) {
                kept.push_back(move);
            }
        }
        *moves = kept;
    }
}

/// The spans of a smooth rope shape each other. This gives each its present shape as its own.
void part_shapes(Level& level, int span) {
    if (!rope_of(level, span).smooth) {
        return;
    }
    const std::vector<Course> courses = courses_of(level);
    Rope& rope = rope_of(level, span);
    int number = span - address_of(level, span).span;
    for (Span& own : rope.spans) {
        own.through = waypoints_along(courses[number++]);
    }
    rope.smooth = false;
}

Polyline lie_along(const Polyline& way) {
    const int steps = static_cast<int>(arc_length(way) / relaid_spacing);
    const Polyline even = resampled(way, std::clamp(steps, 2, max_move_points));
    return {even.begin() + 1, even.end() - 1};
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
    change_holds(level, [&](Hold& hold) {
        const bool kept = hold.node != node;
        renumber(hold.node);
        return kept;
    });
    for (Decor& decor : level.decor) {
        if (std::erase(decor.region, node) > 0 && decor.region.size() < 2) {
            decor = {};
        }
        std::for_each(decor.region.begin(), decor.region.end(), renumber);
    }
    std::erase_if(level.decor, [](const Decor& decor) {
        return decor.region.empty() && !decor.circle && decor.path.empty();
    });
}

/// Gives each rope the colour that it has from the palette, which goes by its place in the list.
void settle_colours(Level& level) {
    for (int rope = 0; rope < static_cast<int>(level.ropes.size()); ++rope) {
        level.ropes[rope].colour = rope_colour(level, rope);
    }
}

void cut_out(Level& level, int number) {
    part_shapes(level, number);
    settle_colours(level);
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    std::erase_if(level.decor, [&](const Decor& decor) {
        const std::vector<int> sides = region_spans(drawn, decor.region);
        return std::find(sides.begin(), sides.end(), number) != sides.end();
    });
    change_holds(level, [&](Hold& hold) {
        const bool kept = hold.span != number;
        hold.span -= static_cast<int>(hold.span > number);
        return kept;
    });

    const Address address = address_of(level, number);
    Rope& head = level.ropes[address.rope];
    Rope tail = head;
    tail.spans.erase(tail.spans.begin(), tail.spans.begin() + address.span + 1);
    head.spans.resize(address.span);

    level.ropes.insert(level.ropes.begin() + address.rope + 1, tail);
    std::erase_if(level.ropes, [](const Rope& rope) { return rope.spans.empty(); });
}

/// Makes one span of the two by which a rope arrives at a node and leaves it.
bool close_up(Level& level, int node, int in, int out) {
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    if (drawn[in].rope != drawn[out].rope || drawn[in].to != node || drawn[out].from != node ||
        drawn[in].from == drawn[out].to) {
        return false;
    }
    part_shapes(level, in);
    const std::vector<Course> courses = courses_of(level);
    const double whole = drawn[in].length + drawn[out].length;

    Span& span = span_at(level, in);
    span.to = drawn[out].to;
    span.through = waypoints_along(joined(courses[in], courses[out]));
    if (span.length || span_at(level, out).length) {
        span.length = whole;
    }
    if (!drawn[in].lie.empty() || !drawn[out].lie.empty()) {
        Polyline way = starting_way(level, drawn[in]);
        const Polyline rest = starting_way(level, drawn[out]);
        way.insert(way.end(), rest.begin(), rest.end());
        span.lie = lie_along(way);
    }

    const double joint = drawn[in].length / whole;
    change_holds(level, [&](Hold& hold) {
        if (hold.span == in) {
            hold.share *= joint;
        } else if (hold.span == out) {
            hold = {.span = in, .share = joint + hold.share * (1 - joint)};
        }
        hold.span -= static_cast<int>(hold.span > out);
        return true;
    });
    std::vector<Span>& spans = rope_of(level, out).spans;
    spans.erase(spans.begin() + address_of(level, out).span);
    return true;
}

/// Shares a span's start between its two parts, which meet at `node`.
void divide_start(Level& level, const DrawnSpan& whole, double share, Span& head, Span& tail) {
    const auto is_moved = [&](int end) {
        return start_of(level.nodes[end]) != level.nodes[end].at;
    };
    if (whole.lie.empty() && !is_moved(whole.from) && !is_moved(whole.to)) {
        return;
    }
    const Course laid = course_along(starting_pose(level, {whole}).spans);
    if (Node& node = level.nodes[head.to]; !node.start && !is_fixed(node.kind)) {
        node.start = clamp(point_along(line_of(laid), share), pin_min, pin_max);
    }
    if (!whole.lie.empty()) {
        head.lie = lie_along(line_of(cut_between(laid, 0, share)));
        tail.lie = lie_along(line_of(cut_between(laid, share, 1)));
    }
}

} // namespace

int node_near(const Level& level, Point place, double reach, int except) {
    int nearest = -1;
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        const double gap = distance(level.nodes[node].at, place);
        if (gap < reach && node != except) {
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
    const Part on_rope = span_near(level, place, reach);
    const int node = node_near(level, place, reach);
    if (node < 0) {
        return on_rope;
    }
    const Node& near = level.nodes[node];
    const bool mid_span = on_rope.span >= 0 && std::abs(on_rope.share - 0.5) < 0.2 &&
                          distance(near.at, place) > radius_of(near.kind) &&
                          distance(on_rope.at, place) < distance(near.at, place) / 2;
    return mid_span ? on_rope : Part{.node = node, .at = near.at};
}

Span& span_at(Level& level, int span) {
    const Address address = address_of(level, span);
    return level.ropes[address.rope].spans[address.span];
}

Rope& rope_of(Level& level, int span) { return level.ropes[address_of(level, span).rope]; }

Node& node_at(Level& level, int node) {
    if (node < 0 || node >= static_cast<int>(level.nodes.size())) {
        throw Error("There is no such piece.");
    }
    return level.nodes[node];
}

std::vector<int> spans_at(const Level& level, int node) {
    std::vector<int> found;
    int number = 0;
    for (const Rope& rope : level.ropes) {
        for (const Span& span : rope.spans) {
            found.insert(found.end(), (span.from == node) + (span.to == node), number++);
        }
    }
    return found;
}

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

void set_kind(Level& level, int node, NodeKind kind) {
    Node& changed = node_at(level, node);
    if (changed.kind == kind) {
        return;
    }
    changed.kind = kind;
    changed.home.reset();
    if (is_fixed(kind)) {
        changed.start.reset();
        change_holds(level, [&](const Hold& hold) { return hold.node != node; });
    }
}

void reshape_span(Level& level, int span, const Course& course) {
    part_shapes(level, span);
    Span& shaped = span_at(level, span);
    shaped.through =
        waypoints_along(eased(course, level.nodes[shaped.from].at, level.nodes[shaped.to].at));
}

void split_span(Level& level, int span, double share, int node) {
    part_shapes(level, span);
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    const Course course = courses_of(level)[span];

    Span head{.from = drawn[span].from, .to = node};
    Span tail{.from = node, .to = drawn[span].to};
    if (const std::optional<double> own = span_at(level, span).length) {
        head.length = std::max(share * *own, least_rope);
        tail.length = std::max((1 - share) * *own, least_rope);
    }
    divide_start(level, drawn[span], share, head, tail);

    for (Decor& decor : level.decor) {
        const std::vector<int> sides = region_spans(drawn, decor.region);
        if (const auto side = std::find(sides.begin(), sides.end(), span); side != sides.end()) {
            decor.region.insert(decor.region.begin() + (side - sides.begin()) + 1, node);
        }
    }
    change_holds(level, [&](Hold& hold) {
        if (hold.span > span) {
            ++hold.span;
        } else if (hold.span == span && hold.share > share) {
            hold = {.span = span + 1, .share = (hold.share - share) / (1 - share)};
        } else if (hold.span == span && share > 0) {
            hold.share /= share;
        }
        return true;
    });

    span_at(level, span) = tail;
    std::vector<Span>& spans = rope_of(level, span).spans;
    spans.insert(spans.begin() + address_of(level, span).span, head);
    reshape_span(level, span, cut_between(course, 0, share));
    reshape_span(level, span + 1, cut_between(course, share, 1));
}

void remove_spans(Level& level, std::vector<int> spans) {
    const auto last_first = [](std::vector<int>& numbers) {
        std::sort(numbers.rbegin(), numbers.rend());
        numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    };

    std::vector<int> ends;
    last_first(spans);
    for (const int span : spans) {
        ends.insert(ends.end(), {span_at(level, span).from, span_at(level, span).to});
        cut_out(level, span);
    }
    last_first(ends);
    for (const int node : ends) {
        if (level.nodes[node].kind == NodeKind::pin && !is_tied(level, node)) {
            forget_node(level, node);
        }
    }
}

void remove_node(Level& level, int node) {
    node_at(level, node).kind = NodeKind::pin;
    const std::vector<int> spans = spans_at(level, node);
    const bool passes = spans.size() == 2 && (close_up(level, node, spans[0], spans[1]) ||
                                              close_up(level, node, spans[1], spans[0]));
    if (passes || spans.empty()) {
        forget_node(level, node);
    } else {
        remove_spans(level, spans);
    }
}

void merge_node(Level& level, int node, int other) {
    for (const int number : spans_at(level, node)) {
        Span& span = span_at(level, number);
        (span.from == node ? span.from : span.to) = other;
    }
    for (Decor& decor : level.decor) {
        if (std::find(decor.region.begin(), decor.region.end(), other) == decor.region.end()) {
            std::replace(decor.region.begin(), decor.region.end(), node, other);
        }
    }
    forget_node(level, node);
}

} // namespace tangle::editor
