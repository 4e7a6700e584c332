#include "rules/editor/ties.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "rules/editor/box.h"
#include "rules/editor/parts.h"
#include "rules/editor/tracing.h"
#include "rules/error.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

// In units.
constexpr double touching = 1.3; ///< Between the middles of two strokes that are seen to touch.
constexpr double over_node = 3;  ///< From a stroke to a node that it is seen to pass over.

/// A stroke meets itself, or the node at its own end, only after so much of a loop.
constexpr int shortest_loop = 20;

/// A longer stroke, with its slack, hangs over most of the board.
constexpr double longest_stretch = 85;

/// Two spans between the same nodes hang as one unless their lengths differ by this much.
constexpr double told_apart = 6;

/// Strokes that are longer than this in all, ten times a large picture's, are not searched for
/// meetings: the time grows with the square of their length. Only a file can hold so much.
constexpr std::size_t most_surveyed = 10'000;

/// A place on a span at which it wants a tie.
struct Meeting {
    int span = 0;
    Point at{};
    double share = 0;
    int other_span = -1; ///< What it meets there, or
    int node = -1;       ///< the node that it passes over.
};

bool ends_at(const DrawnSpan& span, int node) { return span.from == node || span.to == node; }

/// Finds meetings in one picture.
class Survey {
public:
    explicit Survey(const Level& level) : level_(level), spans_(draw_spans(level)) {
        for (const DrawnSpan& span : spans_) {
            steps_.push_back(in_unit_steps(span.stroke));
            boxes_.push_back(bounds(span.stroke).grown(touching));
            length_ += steps_.back().size();
        }
    }

    /// Those of the ropes from `first_rope` on: with spans first, and then with nodes.
    [[nodiscard]] std::vector<Meeting> meetings(int first_rope) const {
        if (length_ > most_surveyed) {
            return {};
        }
        std::vector<Meeting> with_spans;
        std::vector<Meeting> with_nodes;
        for (int span = 0; span < static_cast<int>(spans_.size()); ++span) {
            if (spans_[span].rope >= first_rope) {
                for (int earlier = 0; earlier < span; ++earlier) {
                    meet_span(earlier, span, with_spans);
                }
                meet_itself(span, with_spans);
            }
            for (int node = 0; node < static_cast<int>(level_.nodes.size()); ++node) {
                meet_node(span, node, first_rope, with_nodes);
            }
        }
        with_spans.insert(with_spans.end(), with_nodes.begin(), with_nodes.end());
        return with_spans;
    }

private:
    [[nodiscard]] double share_at(int span, int step) const {
        return step / static_cast<double>(steps_[span].size() - 1);
    }

    /// Whether a place is beside a node at which both spans end, or one to which nothing is tied.
    [[nodiscard]] bool is_settled(int span, int other, Point place) const {
        for (int node = 0; node < static_cast<int>(level_.nodes.size()); ++node) {
            const double gap = distance(level_.nodes[node].at, place);
            if (level_.nodes[node].kind == NodeKind::peg
                    ? gap < pin_spacing
                    : gap < tie_spacing && ends_at(spans_[span], node) &&
                          ends_at(spans_[other], node)) {
                return true;
            }
        }
        return !Box{pin_min, pin_max}.holds(place);
    }

    /// One meeting for each unbroken stretch in which the two touch, where they are nearest.
    void meet_span(int span, int other, std::vector<Meeting>& found) const {
        if (!boxes_[span].overlaps(boxes_[other])) {
            return;
        }
        const Polyline& steps = steps_[span];
        const auto gap_at = [&](std::size_t i) -> double {
            return boxes_[other].holds(steps[i])
                       ? nearest_on(spans_[other].stroke, steps[i]).distance
                       : INFINITY;
        };
        for (std::size_t i = 0; i < steps.size(); ++i) {
            std::optional<std::size_t> nearest;
            bool settled = false;
            for (; i < steps.size() && gap_at(i) < touching; ++i) {
                nearest = !nearest || gap_at(i) < gap_at(*nearest) ? i : nearest;
                settled = settled || is_settled(span, other, steps[i]);
            }
            if (nearest && !settled) {
                const Point on_other = nearest_on(spans_[other].stroke, steps[*nearest]).at;
                const Nearest own = nearest_on(spans_[span].stroke, on_other);
                found.push_back(
                    {.span = span, .at = own.at, .share = own.share, .other_span = other});
            }
        }
    }

    void meet_itself(int span, std::vector<Meeting>& found) const {
        const Polyline& steps = steps_[span];
        for (int i = 0; i + shortest_loop + 1 < static_cast<int>(steps.size()); ++i) {
            const auto later = std::span(steps).subspan(i + shortest_loop);
            if (nearest_on(later, steps[i]).distance < touching / 2 &&
                node_near(level_, steps[i], tie_spacing) < 0 && !is_settled(span, span, steps[i])) {
                found.push_back({.span = span, .at = steps[i], .share = share_at(span, i)});
                i += shortest_loop / 2;
            }
        }
    }

    void meet_node(int span, int node, int first_rope, std::vector<Meeting>& found) const {
        const Point at = level_.nodes[node].at;
        if (level_.nodes[node].kind == NodeKind::peg || !boxes_[span].grown(over_node).holds(at)) {
            return;
        }
        const bool is_fresh = std::any_of(spans_.begin(), spans_.end(), [&](const DrawnSpan& own) {
            return own.rope >= first_rope && (&own == &spans_[span] || ends_at(own, node));
        });
        const int first = spans_[span].from == node ? shortest_loop : 0;
        const int end =
            static_cast<int>(steps_[span].size()) - (spans_[span].to == node ? shortest_loop : 0);
        if (!is_fresh || end - first < 2) {
            return;
        }
        const Nearest near = nearest_on(std::span(steps_[span]).subspan(first, end - first), at);
        if (near.distance < over_node && near.share > 0 && near.share < 1) {
            const double share =
                share_at(span, first) + near.share * share_at(span, end - 1 - first);
            found.push_back({.span = span, .at = at, .share = share, .node = node});
        }
    }

    const Level& level_;
    std::vector<DrawnSpan> spans_;
    std::vector<Polyline> steps_;
    std::vector<Box> boxes_;
    std::size_t length_ = 0;
};

/// Moves a pin along its rope to `place` on `span`, if it is only the rope's end or a point on a
/// smooth stretch of it. Then the stroke that meets the rope there need not bend to reach the pin.
void slide_pin(Level& level, int pin, int span, Point place) {
    const std::vector<int> own = spans_at(level, pin);
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    if (level.nodes[pin].kind != NodeKind::pin || own.size() > 2 ||
        drawn[own.front()].rope != drawn[own.back()].rope ||
        node_near(level, place, tie_spacing, pin) >= 0) {
        return;
    }
    const std::vector<Course> courses = courses_of(level);
    const auto leaving = [&](int number) {
        return drawn[number].from == pin ? courses[number] : reversed(courses[number]);
    };
    const auto set_leaving = [&](int number, const Course& course) {
        reshape_span(level, number, drawn[number].from == pin ? course : reversed(course));
    };

    const int other = own.front() + own.back() - span;
    if (drawn[span].from == drawn[span].to) {
        const double share = nearest_on(drawn[span].stroke, place).share;
        const Course turned = joined(cut_between(courses[span], share, 1), //
                                     cut_between(courses[span], 0, share));
        if (legs_of(turned).size() == legs_of(courses[span]).size()) {
            level.nodes[pin].at = rounded(place, 10);
            reshape_span(level, span, turned);
        }
        return;
    }

    const double share = nearest_on(line_of(leaving(span)), place).share;
    const Course onward = joined(reversed(leaving(other)), cut_between(leaving(span), 0, share));
    if (other != span && onward[courses[other].size() - 1].sharp) {
        return;
    }
    level.nodes[pin].at = rounded(place, 10);
    set_leaving(span, cut_between(leaving(span), share, 1));
    if (other != span) {
        set_leaving(other, reversed(onward));
    }
}

void tie(Level& level, const Meeting& meeting) {
    if (meeting.node >= 0) {
        split_span(level, meeting.span, meeting.share, meeting.node);
        return;
    }
    const std::vector<DrawnSpan> drawn = draw_spans(level);
    int node = node_near(level, meeting.at, tie_spacing);
    if (node < 0) {
        node = add_node(level, NodeKind::pin, meeting.at);
    }

    for (const int span : {meeting.span, meeting.other_span}) {
        if (span >= 0 && ends_at(drawn[span], node) &&
            distance(level.nodes[node].at, meeting.at) > touching / 2) {
            slide_pin(level, node, span, meeting.at);
        }
    }
    if (meeting.other_span < 0) {
        split_span(level, meeting.span, meeting.share, node);
        return;
    }
    int added = 0;
    for (const int span : {meeting.span, meeting.other_span}) {
        if (!ends_at(drawn[span], node)) {
            const double share = nearest_on(drawn[span].stroke, level.nodes[node].at).share;
            split_span(level, span + added++, share, node);
        }
    }
}

/// The share of a span's length at which it needs a pin, if it needs one.
std::optional<double> wanted_pin(const DrawnSpan& span, int first_rope) {
    const double pieces = std::ceil(arc_length(span.stroke) / longest_stretch);
    if (span.from == span.to) {
        return 1 / std::max(3.0, pieces);
    }
    return span.rope >= first_rope && pieces > 1 ? std::optional(1 / pieces) : std::nullopt;
}

/// Of two spans between the same nodes, gives the longer enough rope to hang clear of the other.
void part_twins(Level& level) {
    std::vector<DrawnSpan> spans = draw_spans(level);
    std::vector<int> order(spans.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return spans[a].length < spans[b].length; });

    for (auto longer = order.begin(); longer != order.end(); ++longer) {
        DrawnSpan& span = spans[*longer];
        for (auto shorter = order.begin(); shorter != longer; ++shorter) {
            const DrawnSpan& twin = spans[*shorter];
            const double least = std::max(twin.length, least_rope) + told_apart;
            if (ends_at(twin, span.from) && ends_at(twin, span.to) && span.length < least) {
                span.length = least + told_apart / 2;
                span_at(level, *longer).length = span.length;
            }
        }
    }
}

} // namespace

Polyline untied_places(const Level& level) {
    Polyline places;
    for (const Meeting& meeting : Survey(level).meetings(0)) {
        if (std::none_of(places.begin(), places.end(),
                         [&](Point place) { return distance(place, meeting.at) < tie_spacing; })) {
            places.push_back(meeting.at);
        }
    }
    return places;
}

void tie_ropes(Level& level, int first_rope) {
    // Each tie adds a span, so a level runs out of room before this could go on for ever.
    for (int ties = 0; ties <= max_spans; ++ties) {
        check_room(level);
        const std::vector<Meeting> meetings = Survey(level).meetings(first_rope);
        if (meetings.empty()) {
            return;
        }
        tie(level, meetings.front());
    }
}

bool pin_near(Level& level, int span, double share) {
    const Course course = courses_of(level)[span];
    const Polyline line = line_of(course);
    std::vector<double> shares;
    double along = 0;
    for (const Polyline& leg : legs_of(course)) {
        along += arc_length(leg) / arc_length(line);
        if (along > 0.15 && along < 0.85) {
            shares.push_back(along);
        }
    }
    std::stable_sort(shares.begin(), shares.end(),
                     [&](double a, double b) { return std::abs(a - share) < std::abs(b - share); });
    shares.insert(shares.end(), {share, 0.9 * share, 1.1 * share, 0.7 * share, 1.3 * share});

    std::vector<DrawnSpan> others = draw_spans(level);
    others.erase(others.begin() + span);
    for (const double tried : shares) {
        const Point place = clamp(point_along(line, tried), pin_min, pin_max);
        const auto passes = [&](const DrawnSpan& other) {
            return nearest_on(other.stroke, place).distance < over_node + unseen;
        };
        if (node_near(level, place, tie_spacing) < 0 &&
            std::none_of(others.begin(), others.end(), passes)) {
            split_span(level, span, tried, add_node(level, NodeKind::pin, place));
            return true;
        }
    }
    return false;
}

void add_needed_pins(Level& level, int first_rope) {
    std::vector<DrawnSpan> spans = draw_spans(level);
    for (int span = 0; span < static_cast<int>(spans.size());) {
        const std::optional<double> share = wanted_pin(spans[span], first_rope);
        if (share && pin_near(level, span, *share)) {
            check_room(level);
        } else if (spans[span].from == spans[span].to) {
            remove_spans(level, {span});
        } else {
            ++span;
            continue;
        }
        spans = draw_spans(level);
    }
    part_twins(level);
}

void check_room(const Level& level) {
    if (level.nodes.size() > max_nodes) {
        throw Error("A level has room for " + std::to_string(max_nodes) + " pieces.");
    }
    if (draw_spans(level).size() > max_spans) {
        throw Error("A level has room for " + std::to_string(max_spans) + " lengths of rope.");
    }
    if (level.decor.size() > max_decor) {
        throw Error("The picture has no room for more paint.");
    }
}

} // namespace tangle::editor
