// Lines such as a hand draws, for the editor's tests.
#pragma once

#include <cmath>

#include "rules/editor/strokes.h"
#include "rules/geometry/polyline.h"
#include "rules/level/drawing.h"
#include "rules/random.h"

namespace tangle::editor {

inline Polyline shaky(const Polyline& line, std::uint64_t seed = 1) {
    Random random(seed);
    Polyline drawn = resampled(line, static_cast<int>(arc_length(line) / 2));
    for (Point& point : drawn) {
        point = random.near(point, 0.35);
    }
    return drawn;
}

inline Polyline arc(Point centre, double radius, double turns) {
    Polyline line;
    for (int step = 0; step <= 60; ++step) {
        const double angle = 2 * M_PI * turns * step / 60;
        line.push_back(centre + radius * Point{std::cos(angle), std::sin(angle)});
    }
    return line;
}

/// A square of four pins, drawn in one stroke.
inline Level square_level() {
    Level level;
    add_stroke(level, Polyline{{20, 30}, {80, 30}, {80, 90}, {20, 90}, {20, 30}});
    return level;
}

/// The furthest that a point of `line` is from the picture.
inline double miss(const Level& level, const Polyline& line) {
    const std::vector<DrawnSpan> spans = draw_spans(level);
    double worst = 0;
    for (const Point point : line) {
        double nearest = INFINITY;
        for (const DrawnSpan& span : spans) {
            nearest = std::min(nearest, nearest_on(span.stroke, point).distance);
        }
        worst = std::max(worst, nearest);
    }
    return worst;
}

} // namespace tangle::editor
