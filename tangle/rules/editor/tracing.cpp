#include "rules/editor/tracing.h"

#include <algorithm>

#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"

namespace tangle::editor {
namespace {

/// A turn is measured over this many units each way: enough to ignore a finger's tremor.
constexpr int corner_arm = 4;

/// The cosine of the gentlest corner, 42 degrees. Circles down to a radius of 5.5 have none.
constexpr double corner_cosine = 0.74;

/// How far a curve may stray from the line drawn, in units.
constexpr double tolerance = 1.1;

/// A line meant to be straight also bows by up to this share of its length.
constexpr double bow = 0.03;

constexpr int most_waypoints = 12;

double straightness_at(std::span<const Point> line, int i) {
    const Point before = line[i] - line[i - corner_arm];
    const Point after = line[i + corner_arm] - line[i];
    const double size = length(before) * length(after);
    return size > 0 ? dot(before, after) / size : -1;
}

double greatest_miss(std::span<const Point> line, const std::vector<Waypoint>& through) {
    const Level trial{.nodes = {{.at = line.front()}, {.at = line.back()}},
                      .ropes = {{.spans = {{.from = 0, .to = 1, .through = through}}}}};
    const Polyline curve = draw_spans(trial).front().stroke;

    double miss = 0;
    for (const Point point : line) {
        miss = std::max(miss, nearest_on(curve, point).distance);
    }
    return miss;
}

std::vector<Waypoint> trace_curve(std::span<const Point> line) {
    std::vector<Waypoint> through;
    double allowed = tolerance + bow * distance(line.front(), line.back());

    for (int count = 1; count <= most_waypoints && greatest_miss(line, through) > allowed;
         ++count) {
        through.clear();
        for (int i = 1; i <= count; ++i) {
            through.push_back({point_along(line, static_cast<double>(i) / (count + 1))});
        }
        allowed = tolerance;
    }
    return through;
}

} // namespace

Polyline in_unit_steps(std::span<const Point> line) {
    return resampled(line, std::max(1, static_cast<int>(arc_length(line))));
}

std::vector<int> corners(std::span<const Point> line) {
    std::vector<int> found;
    for (int i = corner_arm; i + corner_arm < static_cast<int>(line.size()); ++i) {
        if (straightness_at(line, i) >= corner_cosine) {
            continue;
        }
        if (found.empty() || i - found.back() > corner_arm + 1) {
            found.push_back(i);
        } else if (straightness_at(line, i) < straightness_at(line, found.back())) {
            found.back() = i;
        }
    }
    return found;
}

std::vector<Waypoint> trace(std::span<const Point> line) {
    std::vector<int> stops = corners(line);
    stops.push_back(static_cast<int>(line.size()) - 1);

    std::vector<Waypoint> through;
    int from = 0;
    for (const int to : stops) {
        const std::vector<Waypoint> curve = trace_curve(line.subspan(from, to - from + 1));
        through.insert(through.end(), curve.begin(), curve.end());
        through.push_back({.at = line[to], .sharp = true});
        from = to;
    }
    through.pop_back();
    return through;
}

} // namespace tangle::editor
