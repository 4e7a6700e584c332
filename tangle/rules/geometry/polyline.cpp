#include "rules/geometry/polyline.h"

#include "bight/generic_curves.h"

namespace tangle {

double arc_length(std::span<const Point> line) { return bight::generic::arc_length(line); }

Point point_along(std::span<const Point> line, double share) {
    double left = share * arc_length(line);
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double step = distance(line[i - 1], line[i]);
        if (left < step) {
            return mix(line[i - 1], line[i], left / step);
        }
        left -= step;
    }
    return line.back();
}

Nearest nearest_on(std::span<const Point> line, Point point) {
    Nearest best{.at = line.front(), .distance = distance(line.front(), point)};
    double along = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point at = nearest_on_segment(point, line[i - 1], line[i]);
        const double gap = distance(at, point);
        if (gap < best.distance) {
            best = {.at = at, .share = along + distance(line[i - 1], at), .distance = gap};
        }
        along += distance(line[i - 1], line[i]);
    }
    best.share = along > 0 ? std::min(best.share / along, 1.0) : 0;
    return best;
}

void resample(std::span<const Point> line, std::span<Point> even) {
    // The engine's `resample` rounds its last bit otherwise. Ropes are laid with this one, and that
    // bit is enough to change the outcome of a recorded solution or a player's replay.
    const double spacing = arc_length(line) / static_cast<double>(even.size() - 1);
    bight::generic::place_along(line, even, [&](double k, double start, double size) {
        const double into = k * spacing - start;
        return into < size ? std::optional(into / size) : std::nullopt;
    });
}

Polyline resampled(std::span<const Point> line, int segments) {
    Polyline even(segments + 1);
    resample(line, even);
    return even;
}

void resample_with_corners(std::span<const Point> line, std::span<Point> even) {
    constexpr double sharp = 0.9; ///< The cosine of a turn of 25 degrees.
    resample(line, even);
    const double spacing = arc_length(line) / static_cast<double>(even.size() - 1);
    double along = 0;
    for (std::size_t i = 1; i + 1 < line.size() && spacing > 0; ++i) {
        const Point in = line[i] - line[i - 1];
        const Point out = line[i + 1] - line[i];
        along += length(in);
        const auto nearest = static_cast<std::size_t>(std::lround(along / spacing));
        if (dot(in, out) < sharp * length(in) * length(out) && nearest > 0 &&
            nearest + 1 < even.size()) {
            even[nearest] = line[i];
        }
    }
}

void smooth(std::span<const Point> points, int pieces, Polyline& curve) {
    curve.resize((points.size() - 1) * pieces + 1);
    bight::generic::smooth<bight::generic::Knots::uniform, Point>(points, pieces, false, curve);
}

} // namespace tangle
