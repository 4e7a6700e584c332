#include "rules/editor/start.h"

#include <algorithm>
#include <utility>

#include "rules/editor/parts.h"
#include "rules/editor/rings.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// Pulling spans in one at a time settles a chain of 40 pins within this many rounds.
constexpr int mending_rounds = 400;

/// Units that are left in hand, because a level's numbers are rounded when it is written.
constexpr double give = 0.05;

/// A lie is drawn taut in steps that are far too small for it to pass through a peg.
constexpr double taut_spacing = 3;
constexpr int tautening_steps = 600;

/// A lie follows a moved peg wholly within the first of these distances, and not at all beyond the
/// second.
constexpr double on_the_peg = 8;
constexpr double clear_of_the_peg = 30;

constexpr double peg_clearance = 4 + rope_width + 2 * give;

Point off_pegs(const Level& level, Point point) {
    for (const Node& node : level.nodes) {
        if (node.kind == NodeKind::peg) {
            point = outside(point, start_of(node), peg_clearance);
        }
    }
    return point;
}

/// Shortens a way towards `length` without moving its ends, or taking it off a peg.
Polyline drawn_taut(const Level& level, const Polyline& loose, double length) {
    const int steps = static_cast<int>(arc_length(loose) / taut_spacing);
    Polyline way = resampled(loose, std::clamp(steps, 2, max_move_points));
    for (int step = 0; step < tautening_steps && arc_length(way) > length; ++step) {
        for (std::size_t i = 1; i + 1 < way.size(); ++i) {
            way[i] = off_pegs(level, towards(way[i], mix(way[i - 1], way[i + 1], 0.5), 1));
        }
    }
    return way;
}

class Mender {
public:
    /// Only the pins and beads from `first_free` on may move.
    Mender(Level& level, int first_free)
        : level_(level), spans_(draw_spans(level)), first_free_(first_free) {}

    /// Gives whether every span reaches in the end.
    bool mend() {
        for (int round = 0; round < mending_rounds; ++round) {
            bool amiss = false;
            for (int span = 0; span < static_cast<int>(spans_.size()); ++span) {
                amiss |= draw_in(span);
            }
            for (int node = 0; node < static_cast<int>(level_.nodes.size()); ++node) {
                amiss |= put_in_bounds(node);
            }
            if (!amiss) {
                return true;
            }
        }
        return false;
    }

private:
    [[nodiscard]] bool is_free(int node) const {
        return node >= first_free_ && !is_fixed(level_.nodes[node].kind);
    }

    /// Gives whether the span was too short.
    bool draw_in(int number) {
        DrawnSpan& span = spans_[number];
        Polyline way = starting_way(level_, span);
        if (arc_length(way) <= allowed_overreach * span.length - give) {
            return false;
        }
        const int free_ends = (is_free(span.from) ? 1 : 0) + (is_free(span.to) ? 1 : 0);
        if (!span.lie.empty() && !std::exchange(tautened_[number], true)) {
            way = drawn_taut(level_, way, span.length);
        }

        const double whole = arc_length(way);
        const double cut = std::max(0.0, 1 - span.length / whole) / std::max(free_ends, 1);
        if (free_ends > 0 && cut > 0) {
            way = line_of(cut_between(course_along({way}), is_free(span.from) ? cut : 0,
                                      is_free(span.to) ? 1 - cut : 1));
            if (is_free(span.from)) {
                level_.nodes[span.from].start = way.front();
            }
            if (is_free(span.to)) {
                level_.nodes[span.to].start = way.back();
            }
        }
        span.lie.assign(way.begin() + 1, way.end() - 1);
        span_at(level_, number).lie = span.lie;

        // Nothing more can be done for a span between fixed nodes, and it holds up no other.
        return !is_fixed(level_.nodes[span.from].kind) || !is_fixed(level_.nodes[span.to].kind);
    }

    /// Gives whether the node was inside a peg, or was a pin off the board.
    bool put_in_bounds(int index) {
        Node& node = level_.nodes[index];
        if (is_fixed(node.kind) || !node.start) {
            return false;
        }
        Point place = *node.start;
        for (const Node& peg : level_.nodes) {
            if (peg.kind == NodeKind::peg && distance(place, start_of(peg)) < peg_clearance) {
                place = outside(place, start_of(peg), pin_spacing);
            }
        }
        place = node.kind == NodeKind::pin ? clamp(place, pin_min, pin_max) : place;
        return distance(*std::exchange(node.start, place), place) > give;
    }

    Level& level_;
    std::vector<DrawnSpan> spans_;
    int first_free_;
    std::vector<char> tautened_ = std::vector<char>(spans_.size());
};

} // namespace

bool is_tangled(const Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    const auto is_moved = [](const Node& node) { return start_of(node) != node.at; };
    const auto is_laid = [](const DrawnSpan& span) { return !span.lie.empty(); };
    return std::any_of(level.nodes.begin(), level.nodes.end(), is_moved) ||
           std::any_of(spans.begin(), spans.end(), is_laid) || has_shifted_slack(level);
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

void mend_start(Level& level, int first_new) {
    for (const int first_free : {first_new, 0}) {
        Level tried = level;
        if (Mender(tried, first_free).mend()) {
            level = tried;
            return;
        }
    }
}

void carry_lies(Level& level, Point from, Point to) {
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            if (span.lie.empty() || nearest_on(span.lie, from).distance > 2 * on_the_peg) {
                continue;
            }
            for (Point& point : span.lie) {
                const double nearness =
                    (clear_of_the_peg - distance(point, from)) / (clear_of_the_peg - on_the_peg);
                point = point + std::clamp(nearness, 0.0, 1.0) * (to - from);
            }
        }
    }
}

void move_start(Level& level, int node, Point to) {
    Node& moved = node_at(level, node);
    to = rounded(clamp(to, pin_min, pin_max), 10);
    for (const Node& other : level.nodes) {
        if (&other != &moved && is_fixed(other.kind) &&
            distance(start_of(other), to) < pin_spacing) {
            throw Error("That is too near another piece.");
        }
    }
    if (moved.kind == NodeKind::peg) {
        carry_lies(level, start_of(moved), to);
    }
    moved.start = to;
}

} // namespace tangle::editor
