#include "rules/editor/edits.h"

#include <algorithm>

#include "rules/editor/fills.h"
#include "rules/editor/following.h"
#include "rules/editor/parts.h"
#include "rules/editor/start.h"
#include "rules/editor/ties.h"
#include "rules/error.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// A pull within this many units of a corner moves it, and so for a waypoint of a curve. Further
/// off it adds a waypoint.
constexpr double corner_reach = 5;
constexpr double waypoint_reach = 12;

/// The waypoints of a curve within this many units of a pull go part of the way with it.
constexpr double pull_spread = 24;

/// A stroke whose waypoints are all this near its chord is taken to be straight.
constexpr double straight_enough = 1.2;

/// A node that is put down within this many units of another joins it.
constexpr double joining_reach = 4;

/// The place nearest to `wanted` that keeps clear of the other nodes, if a few nudges find one.
std::optional<Point> room_near(const Level& level, int node, Point wanted) {
    constexpr int nudges = 8;
    const bool is_peg = level.nodes[node].kind == NodeKind::peg;

    for (int nudge = 0; nudge < nudges; ++nudge) {
        wanted = clamp(wanted, pin_min, pin_max);
        const int near = node_near(level, wanted, pin_spacing, node);
        const bool by_peg = near >= 0 && (is_peg || level.nodes[near].kind == NodeKind::peg);
        const double room = by_peg ? pin_spacing : tie_spacing;
        if (near < 0 || distance(level.nodes[near].at, wanted) > room - unseen) {
            return rounded(wanted, 10);
        }
        wanted = outside(wanted, level.nodes[near].at, room);
    }
    return std::nullopt;
}

/// The node that `node` joins if it is put down at `place`, or -1.
int node_to_join(const Level& level, int node, Point place) {
    const int other = node_near(level, place, joining_reach, node);
    const bool can_join = other >= 0 && level.nodes[node].kind != NodeKind::peg &&
                          level.nodes[other].kind != NodeKind::peg;
    return can_join ? other : -1;
}

void join(Level& level, int node, int other) {
    if (level.nodes[other].kind == NodeKind::pin) {
        set_kind(level, other, level.nodes[node].kind);
    }
    merge_node(level, node, other);
    add_needed_pins(level);
}

/// Shifts the waypoints from `first` up to the first corner, each by less than the one before.
template <class Iterator> void give_way(Iterator first, Iterator last, Point shift) {
    const auto corner = std::find_if(first, last, [](Waypoint point) { return point.sharp; });
    const auto legs = static_cast<double>(corner - first + 1);
    for (auto point = first; point != corner; ++point) {
        point->at = point->at + (static_cast<double>(corner - point) / legs) * shift;
    }
}

void pull_curve(std::vector<Waypoint>& through, const Polyline& stroke, Point from, Point to) {
    const auto share_of = [&](Point point) { return nearest_on(stroke, point).share; };
    const auto is_corner = [](Waypoint point) { return point.sharp; };
    const auto next = std::find_if(through.begin(), through.end(), [&](Waypoint point) {
        return share_of(point.at) > share_of(from);
    });
    const auto first =
        std::find_if(std::make_reverse_iterator(next), through.rend(), is_corner).base();
    const auto last = std::find_if(next, through.end(), is_corner);
    const Point start = first == through.begin() ? stroke.front() : std::prev(first)->at;
    const Point end = last == through.end() ? stroke.back() : last->at;

    // The pulled place becomes a waypoint, in place of any that are close on either side.
    std::vector<Waypoint> leg(first, last);
    const auto held = leg.insert(leg.begin() + (next - first), {from}) - leg.begin();
    for (const auto beside : {held + 1, held - 1}) {
        if (beside >= 0 && beside < std::ssize(leg) &&
            distance(leg[beside].at, from) < waypoint_reach) {
            leg.erase(leg.begin() + beside);
        }
    }
    for (Waypoint& point : leg) {
        const double nearness = std::max(0.0, 1 - square(distance(point.at, from) / pull_spread));
        point.at = point.at + square(nearness) * (to - from);
    }
    if (std::all_of(leg.begin(), leg.end(), [&](Waypoint point) {
            return distance(point.at, nearest_on_segment(point.at, start, end)) < straight_enough;
        })) {
        leg.clear();
    }
    through.insert(through.erase(first, last), leg.begin(), leg.end());
}

void scale_own_lengths(Rope& rope, double factor) {
    for (Span& span : rope.spans) {
        if (span.length) {
            span.length = std::clamp(*span.length * factor, shortest_span, longest_span);
        }
    }
}

} // namespace

void place_node(Level& level, NodeKind kind, Point place, double reach, const Aids& aids) {
    const Part part = part_near(level, place, reach);
    if (part.node >= 0) {
        if (kind == NodeKind::peg && is_tied(level, part.node)) {
            throw Error("Nothing can be tied to a peg. Put it where there is no knot.");
        }
        set_kind(level, part.node, kind);
        if (kind == NodeKind::pin) {
            level.nodes[part.node].at = clamp(part.at, pin_min, pin_max);
        }
        return;
    }

    const bool on_rope = part.span >= 0 && kind != NodeKind::peg;
    const Course course = on_rope ? courses_of(level)[part.span] : Course{};
    Point at = on_rope ? part.at : snapped(place, aids);
    for (const Waypoint& point : course) {
        at = point.sharp && distance(point.at, part.at) < corner_reach ? point.at : at;
    }
    const int node = add_node(level, kind, clamp(at, pin_min, pin_max));
    if (room_near(level, node, at) != level.nodes[node].at) {
        throw Error("That is too near another piece.");
    }
    if (on_rope) {
        split_span(level, part.span, nearest_on(line_of(course), at).share, node);
    }
}

void move_node(Level& level, int node, Point to, const Aids& aids) {
    const Point from = node_at(level, node).at;
    const int other = node_to_join(level, node, to);
    to = other >= 0 ? level.nodes[other].at
                    : room_near(level, node, snapped(to, aids)).value_or(from);
    reshape(level, [&] { shift_node(level, node, to - from); });
    if (other >= 0) {
        join(level, node, other);
    }
}

void bend_span(Level& level, int span, Point from, Point to, const Aids& aids) {
    std::vector<Waypoint>& through = span_at(level, span).through;
    const Polyline stroke = draw_spans(level)[span].stroke;
    to = clamp(snapped(to, aids), {0, 0}, {board_width, board_height});

    reshape(level, [&] {
        const auto corner = std::find_if(through.begin(), through.end(), [&](Waypoint point) {
            return point.sharp && distance(point.at, from) < corner_reach;
        });
        if (corner == through.end()) {
            pull_curve(through, stroke, from, to);
            return;
        }
        give_way(std::make_reverse_iterator(corner), through.rend(), to - corner->at);
        give_way(std::next(corner), through.end(), to - corner->at);
        corner->at = to;
    });
}

void reshape(Level& level, const std::function<void()>& change) {
    const Level before = level;
    change();

    const std::vector<DrawnSpan> old_spans = draw_spans(before);
    const std::vector<DrawnSpan> new_spans = draw_spans(level);
    for (int span = 0; span < static_cast<int>(new_spans.size()); ++span) {
        std::optional<double>& own = span_at(level, span).length;
        const double was = arc_length(old_spans[span].stroke);
        const double is = arc_length(new_spans[span].stroke);
        if (own && std::abs(is - was) > unseen) {
            // The least length was given for want of rope, and says nothing of the slack.
            own = *own > least_rope && was > 1
                      ? std::optional(std::clamp(*own * is / was, least_rope, longest_span))
                      : std::nullopt;
        }
    }
    for (std::size_t node = 0; node < level.nodes.size(); ++node) {
        if (level.nodes[node].kind == NodeKind::peg) {
            carry_lies(level, start_of(before.nodes[node]), start_of(level.nodes[node]));
        }
    }
    follow_strokes(before, level);
}

void shift_node(Level& level, int node, Point shift) {
    level.nodes[node].at = level.nodes[node].at + shift;
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            if (span.from == node) {
                give_way(span.through.begin(), span.through.end(), shift);
            }
            if (span.to == node) {
                give_way(span.through.rbegin(), span.through.rend(), shift);
            }
        }
    }
}

void erase_at(Level& level, Point place, double reach) {
    const Level before = level;
    const Part part = part_near(level, place, reach);
    if (part.node >= 0) {
        remove_node(level, part.node);
        keep_fills(before, level);
    } else if (part.span >= 0) {
        remove_spans(level, {part.span});
    }
}

void set_slack(Level& level, double slack) {
    for (Rope& rope : level.ropes) {
        if (!rope.slack) {
            scale_own_lengths(rope, slack / level.slack);
        }
    }
    level.slack = slack;
}

void set_rope_slack(Level& level, int rope, std::optional<double> slack) {
    if (rope < 0 || rope >= static_cast<int>(level.ropes.size())) {
        throw Error("There is no such rope.");
    }
    Rope& changed = level.ropes[rope];
    scale_own_lengths(changed, slack.value_or(level.slack) / changed.slack.value_or(level.slack));
    changed.slack = slack;
}

} // namespace tangle::editor
