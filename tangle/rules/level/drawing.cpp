#include "rules/level/drawing.h"

#include <algorithm>

#include "rules/geometry/polyline.h"
#include "rules/level/decimal.h"

namespace tangle {
namespace {

constexpr double stroke_spacing = 1.5; ///< Units between the points of a curved stroke.

Point unit(Point vector) {
    const double size = length(vector);
    return size > 0 ? (1 / size) * vector : vector;
}

/// The points that one rope's stroke passes through.
class Knots {
public:
    Knots(const Level& level, const Rope& rope) {
        knots_.push_back({level.nodes[rope.spans.front().from].at, !rope.smooth});
        for (const Span& span : rope.spans) {
            knots_.insert(knots_.end(), span.through.begin(), span.through.end());
            knots_.push_back({level.nodes[span.to].at, !rope.smooth});
        }
        const bool closed = rope.spans.front().from == rope.spans.back().to;
        if (!closed) {
            knots_.front().sharp = true;
            knots_.back().sharp = true;
        }
    }

    /// Adds the curve from a knot to the next. Three knots alone give nearly a circular arc.
    void extend(Polyline& stroke, std::size_t knot) const {
        const Point a = knots_[knot].at;
        const Point b = knots_[knot + 1].at;
        if (knots_[knot].sharp && knots_[knot + 1].sharp) {
            stroke.push_back(b);
            return;
        }

        const Point chord = unit(b - a);
        const auto mirrored = [&](Point way) { return 2 * dot(way, chord) * chord - way; };
        const Point leaving = knots_[knot].sharp ? mirrored(tangent(knot + 1)) : tangent(knot);
        const Point arriving = knots_[knot + 1].sharp ? mirrored(leaving) : tangent(knot + 1);
        const auto handle = [&](Point way) {
            return (2 * distance(a, b) / (3 * (1 + std::max(dot(way, chord), 0.0)))) * way;
        };
        const Point p = a + handle(leaving);
        const Point q = b - handle(arriving);

        const int pieces = std::max(4, static_cast<int>(distance(a, b) / stroke_spacing));
        for (int piece = 1; piece < pieces; ++piece) {
            stroke.push_back(on_cubic(a, p, q, b, static_cast<double>(piece) / pieces));
        }
        stroke.push_back(b);
    }

private:
    [[nodiscard]] Point tangent(std::size_t knot) const {
        const std::size_t last = knots_.size() - 1;
        const Point before = knots_[knot > 0 ? knot - 1 : last - 1].at;
        const Point after = knots_[knot < last ? knot + 1 : 1].at;
        return unit(unit(knots_[knot].at - before) + unit(after - knots_[knot].at));
    }

    std::vector<Waypoint> knots_;
};

} // namespace

std::vector<int> region_spans(const std::vector<DrawnSpan>& spans, const std::vector<int>& region) {
    std::vector<int> sides(region.size(), -1);
    for (std::size_t i = 0; i < region.size(); ++i) {
        const int from = region[i];
        const int to = region[(i + 1) % region.size()];
        for (int span = 0; span < static_cast<int>(spans.size()) && sides[i] < 0; ++span) {
            if (std::minmax(spans[span].from, spans[span].to) == std::minmax(from, to) &&
                std::find(sides.begin(), sides.end(), span) == sides.end()) {
                sides[i] = span;
            }
        }
    }
    return sides;
}

Polyline region_edge(const Level& level, const std::vector<int>& region) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    const std::vector<int> sides = region_spans(spans, region);
    Polyline edge{level.nodes[region.front()].at};
    for (std::size_t i = 0; i < region.size(); ++i) {
        if (sides[i] < 0) {
            edge.push_back(level.nodes[region[(i + 1) % region.size()]].at);
        } else if (const DrawnSpan& span = spans[sides[i]]; span.from == region[i]) {
            edge.insert(edge.end(), span.stroke.begin() + 1, span.stroke.end());
        } else {
            edge.insert(edge.end(), span.stroke.rbegin() + 1, span.stroke.rend());
        }
    }
    return edge;
}

std::vector<DrawnSpan> draw_spans(const Level& level) {
    std::vector<DrawnSpan> drawn;
    for (std::size_t index = 0; index < level.ropes.size(); ++index) {
        const Rope& rope = level.ropes[index];
        if (rope.spans.empty()) {
            continue;
        }
        const Knots knots(level, rope);
        std::size_t knot = 0;
        for (const Span& span : rope.spans) {
            Polyline stroke{level.nodes[span.from].at};
            for (std::size_t leg = 0; leg <= span.through.size(); ++leg) {
                knots.extend(stroke, knot++);
            }
            const double slack = rope.slack.value_or(level.slack);
            drawn.push_back({.rope = static_cast<int>(index),
                             .from = span.from,
                             .to = span.to,
                             .length = span.length.value_or(slack * arc_length(stroke)),
                             .stroke = stroke,
                             .lie = span.lie,
                             .coils = span.coils,
                             .runs_on = level.nodes[span.to].kind == NodeKind::ring &&
                                        &span != &rope.spans.back()});
        }
    }
    return drawn;
}

Polyline starting_way(const Level& level, const DrawnSpan& span) {
    Polyline way{start_of(level.nodes[span.from])};
    way.insert(way.end(), span.lie.begin(), span.lie.end());
    way.push_back(start_of(level.nodes[span.to]));
    return way;
}

bool runs_through(const std::vector<DrawnSpan>& spans, int span, int end) {
    return end == 0 ? span > 0 && spans[span - 1].runs_on : spans[span].runs_on;
}

bool at_ring(const std::vector<DrawnSpan>& spans, int span) {
    return runs_through(spans, span, 0) || runs_through(spans, span, 1);
}

bool can_coil(const std::vector<DrawnSpan>& spans, int span, int coils, double taken) {
    constexpr double most_taken = 0.4; ///< Of a span's length.
    return !at_ring(spans, span) && coils <= max_span_coils &&
           taken <= most_taken * spans[span].length;
}

Polyline pegs_of(const Level& level) {
    Polyline pegs;
    for (const Node& node : level.nodes) {
        if (node.kind == NodeKind::peg) {
            pegs.push_back(start_of(node));
        }
    }
    return pegs;
}

bool has_coils(const Level& level) {
    return std::any_of(level.ropes.begin(), level.ropes.end(), [](const Rope& rope) {
        return std::any_of(rope.spans.begin(), rope.spans.end(),
                           [](const Span& span) { return !span.coils.empty(); });
    });
}

Level without_coils(Level level) {
    for (Rope& rope : level.ropes) {
        for (Span& span : rope.spans) {
            span.coils.clear();
        }
    }
    return level;
}

std::string rope_colour(const Level& level, int rope) {
    const std::string& own = level.ropes[rope].colour;
    return own.empty() ? rope_palette[rope % rope_palette.size()] : own;
}

std::string svg_path(const Polyline& line) {
    std::string path;
    for (const Point point : line) {
        path += (path.empty() ? "M" : "L") + decimal(point.x) + " " + decimal(point.y);
    }
    return path;
}

std::string decor_path(const Level& level, const Decor& decor) {
    if (decor.circle) {
        const Point centre = decor.circle->centre;
        const double radius = decor.circle->radius;
        const std::string half = "a" + decimal(radius) + " " + decimal(radius) + " 0 1 0 ";
        return svg_path({centre - Point{radius, 0}}) + half + decimal(2 * radius) + " 0" + half +
               decimal(-2 * radius) + " 0Z";
    }
    return decor.region.empty() ? decor.path : svg_path(region_edge(level, decor.region)) + "Z";
}

} // namespace tangle
