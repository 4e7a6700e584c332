#include "rules/editor/rings.h"

#include <algorithm>

#include "rules/editor/parts.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// A span within this many units of its share has its share.
constexpr double unnoticed = 1;

/// A span among those that are joined through rings.
struct Share {
    int span = 0;
    double length = 0;
    double fair_length = 0;
};

using Run = std::vector<Share>;

std::vector<Run> runs_through_rings(const Level& level) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    std::vector<Run> runs;
    for (int span = 0; span < static_cast<int>(spans.size()); ++span) {
        const bool runs_on = span > 0 && spans[span - 1].rope == spans[span].rope &&
                             level.nodes[spans[span].from].kind == NodeKind::ring;
        if (!runs_on) {
            runs.emplace_back();
        }
        runs.back().push_back({span, spans[span].length, arc_length(spans[span].stroke)});
    }
    std::erase_if(runs, [](const Run& run) { return run.size() < 2; });

    for (Run& run : runs) {
        double length = 0;
        double drawn = 0;
        for (const Share& share : run) {
            length += share.length;
            drawn += share.fair_length;
        }
        for (Share& share : run) {
            share.fair_length *= length / std::max(drawn, unnoticed);
        }
    }
    return runs;
}

bool is_shifted(const Run& run) {
    return std::any_of(run.begin(), run.end(), [](const Share& share) {
        return std::abs(share.length - std::max(share.fair_length, shortest_span)) > unnoticed;
    });
}

} // namespace

bool has_shifted_slack(const Level& level) {
    const std::vector<Run> runs = runs_through_rings(level);
    return std::any_of(runs.begin(), runs.end(), is_shifted);
}

void spread_slack(Level& level) {
    for (const Run& run : runs_through_rings(level)) {
        if (is_shifted(run)) {
            for (const Share& share : run) {
                span_at(level, share.span).length = std::max(share.fair_length, shortest_span);
            }
        }
    }
}

} // namespace tangle::editor
