#include "rules/editor/findings.h"

#include <algorithm>

#include "rules/classic/graph.h"
#include "rules/classic/planarity.h"
#include "rules/editor/parts.h"
#include "rules/editor/start.h"
#include "rules/editor/ties.h"
#include "rules/error.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// Loosening makes a span so many times longer.
constexpr double loosening = 1.25;

/// A span that is refitted to reach its ends is so many times longer than the way between them.
constexpr double refitted_slack = 1.1;

std::optional<Finding> loose_pieces(const Level& level) {
    Finding finding{.remedy = Remedy::erase};
    for (int node = 0; node < static_cast<int>(level.nodes.size()); ++node) {
        if (level.nodes[node].kind != NodeKind::peg && !is_tied(level, node)) {
            finding.places.push_back(level.nodes[node].at);
        }
    }
    finding.words = finding.places.size() == 1 ? "The ringed piece has no rope."
                                               : "The ringed pieces have no rope.";
    return finding.places.empty() ? std::nullopt : std::optional(finding);
}

std::optional<Finding> unavoidable_crossing(const Level& level) {
    std::vector<classic::Line> lines;
    for (const DrawnSpan& span : draw_spans(level)) {
        if (span.from != span.to) {
            lines.push_back({span.from, span.to});
        }
    }
    classic::tidy(lines);
    const auto count = static_cast<int>(level.nodes.size());
    if (classic::is_planar(count, lines)) {
        return std::nullopt;
    }

    Finding finding = untied(level).value_or(Finding{});
    if (finding.places.empty()) {
        for (const int node : classic::obstruction(count, lines)) {
            finding.places.push_back(level.nodes[node].at);
        }
    }
    finding.words = "These ropes would cross however they lay.";
    return finding;
}

double fitting_length(const Level& level, const DrawnSpan& span) {
    const double way = arc_length(starting_way(level, span));
    const double reaching =
        way > allowed_overreach * span.length ? refitted_slack * way : span.length;
    return std::min(reaching < shortest_span ? least_rope : reaching, longest_span);
}

std::optional<Finding> ill_fitting_ropes(const Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    Finding finding{.remedy = Remedy::refit};
    for (int span = 0; span < static_cast<int>(spans.size()); ++span) {
        if (const double fit = fitting_length(level, spans[span]); fit != spans[span].length) {
            finding.words = fit > spans[span].length ? "The marked rope is too short to reach."
                                                     : "The marked rope is too long.";
            finding.spans.push_back(span);
            finding.places.push_back(point_along(spans[span].stroke, 0.5));
        }
    }
    return finding.spans.empty() ? std::nullopt : std::optional(finding);
}

std::optional<Finding> piece_in_peg(const Level& level) {
    for (const Node& peg : level.nodes) {
        for (const Node& node : level.nodes) {
            const double room = radius_of(NodeKind::peg) + rope_width;
            if (peg.kind == NodeKind::peg && &peg != &node &&
                distance(start_of(peg), start_of(node)) < room) {
                const bool only_at_start = distance(peg.at, node.at) >= room;
                return Finding{.words = "A piece would start inside the ringed peg.",
                               .remedy = only_at_start ? Remedy::reset : Remedy::erase,
                               .places = {peg.at}};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Finding> obstacle(const Level& level) {
    if (level.ropes.empty()) {
        return Finding{.words = "Draw a rope first."};
    }
    for (const auto find : {loose_pieces, unavoidable_crossing, piece_in_peg, ill_fitting_ropes}) {
        if (std::optional<Finding> finding = find(level)) {
            return finding;
        }
    }
    try {
        validate(level);
    } catch (const Error& fault) {
        return Finding{.words = fault.what()};
    }
    return std::nullopt;
}

std::optional<Finding> untied(const Level& level) {
    const Finding finding{.words = "Ropes cross at the mark, and are not tied there.",
                          .remedy = Remedy::tie,
                          .places = untied_places(level)};
    return finding.places.empty() ? std::nullopt : std::optional(finding);
}

void mend(Level& level, const Finding& finding) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    switch (finding.remedy) {
    case Remedy::erase:
        for (const Point place : finding.places) {
            remove_node(level, node_near(level, place, tie_spacing));
        }
        break;
    case Remedy::tie:
        tie_ropes(level);
        add_needed_pins(level);
        break;
    case Remedy::add_pins:
        for (const Point place : finding.places) {
            const Part part = span_near(level, place, tie_spacing);
            split_span(level, part.span, part.share, add_node(level, NodeKind::pin, place));
        }
        break;
    case Remedy::refit:
    case Remedy::loosen:
        for (const int number : finding.spans) {
            Span& span = span_at(level, number);
            span.length = finding.remedy == Remedy::refit
                              ? fitting_length(level, spans[number])
                              : std::min(loosening * spans[number].length, longest_span);
        }
        break;
    case Remedy::reset:
        untangle(level);
        break;
    case Remedy::drop_claims:
        level.claims.clear();
        break;
    default:
        break;
    }
}

} // namespace tangle::editor
