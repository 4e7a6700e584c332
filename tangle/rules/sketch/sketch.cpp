#include "rules/sketch/sketch.h"

#include "rules/geometry/catenary.h"
#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr double spacing_of_points = 5;
constexpr double floor_level = board_height - rope_width;

/// How many more times a curve passes under a point to the right than to the left.
int passes_under(const Polyline& curve, Point point) {
    int passes = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const Point a = curve[i - 1] - point;
        const Point b = curve[i] - point;
        if ((a.x > 0) != (b.x > 0) && (cross(a, b) < 0) == (b.x > 0)) {
            passes += b.x > 0 ? 1 : -1;
        }
    }
    return passes;
}

} // namespace

Layout starting_layout(const Level& level) {
    Layout layout;
    for (const Node& node : level.nodes) {
        layout.push_back(start_of(node));
    }
    return layout;
}

Sketch::Sketch(const Level& level, std::vector<DrawnSpan> spans)
    : spans_(std::move(spans)), finder_(level, spans_) {
    for (const Node& node : level.nodes) {
        if (!is_fixed(node.kind)) {
            (node.kind == NodeKind::pin ? pins_ : beads_)
                .push_back(static_cast<int>(kinds_.size()));
        }
        if (node.kind == NodeKind::peg) {
            pegs_.push_back(start_of(node));
        }
        kinds_.push_back(node.kind);
    }
    for (const DrawnSpan& span : spans_) {
        const auto segments = static_cast<std::size_t>(span.length / spacing_of_points) + 3;
        curves_.emplace_back(segments + 1, Point{-1, -1});
    }
}

void Sketch::hang_from(const Layout& layout) {
    nodes_ = layout;
    drop_beads();
    for (std::size_t index = 0; index < spans_.size(); ++index) {
        const DrawnSpan& span = spans_[index];
        Polyline& curve = curves_[index];
        if (curve.front() != nodes_[span.from] || curve.back() != nodes_[span.to]) {
            hang(nodes_[span.from], nodes_[span.to], span.length, curve);
            curve.front() = nodes_[span.from];
            curve.back() = nodes_[span.to];
        }
    }
}

// Each bead sinks in ever smaller steps, and is drawn back within reach of what it is tied to.
void Sketch::drop_beads() {
    // The weight of the spans keeps them from being pulled quite straight.
    constexpr double straightest = 0.98;
    for (double fall = 24; fall > 0.1 && !beads_.empty(); fall *= 0.85) {
        for (const int bead : beads_) {
            Point& at = nodes_[bead];
            at.y = std::min(at.y + fall, floor_level);
            for (const DrawnSpan& span : spans_) {
                if (span.from == bead || span.to == bead) {
                    at = towards(nodes_[span.from + span.to - bead], at, straightest * span.length);
                }
            }
        }
    }
}

double Sketch::overreach(double share) const {
    double total = 0;
    for (const DrawnSpan& span : spans_) {
        const NodeKind from = kinds_[span.from];
        const NodeKind to = kinds_[span.to];
        if (!is_fixed(from) || !is_fixed(to)) {
            const double most = from == NodeKind::bead || to == NodeKind::bead ? 1 : share;
            total +=
                std::max(0.0, distance(nodes_[span.from], nodes_[span.to]) - most * span.length);
        }
    }
    return total;
}

double Sketch::crowding(double spacing) const {
    double total = 0;
    for (const int pin : pins_) {
        for (int other = 0; other < static_cast<int>(nodes_.size()); ++other) {
            const double gap = squared_distance(nodes_[pin], nodes_[other]);
            if (gap < square(spacing) && (other < pin || kinds_[other] != NodeKind::pin)) {
                total += spacing - std::sqrt(gap);
            }
        }
    }
    return total;
}

double Sketch::pinched() const {
    constexpr double widest_fold = 14;
    double total = 0;
    for (const DrawnSpan& span : spans_) {
        const Point chord = nodes_[span.to] - nodes_[span.from];
        const double wanted = std::min(span.length - length(chord), widest_fold);
        total += std::max(0.0, wanted - std::abs(chord.x));
    }
    return total;
}

// Spans join nodes into groups, and all the fixed nodes are one group from the first. Each node
// knows the passes under the peg on some way to it through its group. A span within a group closes
// a loop.
std::vector<int> Sketch::turns_of(const std::vector<Polyline>& curves) const {
    std::vector<int> turns;
    for (const Point peg : pegs_) {
        std::vector<int> groups;
        for (const NodeKind kind : kinds_) {
            groups.push_back(is_fixed(kind) ? -1 : static_cast<int>(groups.size()));
        }
        std::vector<int> passes(kinds_.size());
        for (std::size_t index = 0; index < spans_.size(); ++index) {
            const DrawnSpan& span = spans_[index];
            const int more = passes[span.from] + passes_under(curves[index], peg) - passes[span.to];
            const int group = groups[span.from];
            const int joining = groups[span.to];
            if (joining == group) {
                turns.push_back(more);
                continue;
            }
            for (std::size_t node = 0; node < groups.size(); ++node) {
                if (groups[node] == joining) {
                    groups[node] = group;
                    passes[node] += more;
                }
            }
        }
    }
    return turns;
}

int Sketch::pegs_astray(const std::vector<Polyline>& curves) const {
    if (kept_turns_.empty()) {
        return 0;
    }
    const std::vector<int> turns = turns_of(curves);
    int astray = 0;
    for (std::size_t loop = 0; loop < turns.size(); ++loop) {
        astray += turns[loop] != kept_turns_[loop] ? 1 : 0;
    }
    return astray;
}

int Sketch::obstructed() const {
    int count = 0;
    for (const Polyline& curve : curves_) {
        bool obstructed = std::any_of(curve.begin(), curve.end(),
                                      [](Point point) { return point.y > floor_level; });
        for (std::size_t node = 0; node < nodes_.size() && !obstructed; ++node) {
            obstructed = kinds_[node] == NodeKind::peg &&
                         nearest_on(curve, nodes_[node]).distance < radius_of(NodeKind::peg) + 2;
        }
        count += obstructed ? 1 : 0;
    }
    return count;
}

} // namespace tangle
