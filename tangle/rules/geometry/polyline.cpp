#include "rules/geometry/polyline.h"

namespace tangle {

double arc_length(std::span<const Point> line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        total += distance(line[i - 1], line[i]);
    }
    return total;
}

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
    const double spacing = arc_length(line) / static_cast<double>(even.size() - 1);
    std::size_t filled = 0;
    double along = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double step = distance(line[i - 1], line[i]);
        for (; filled < even.size(); ++filled) {
            const double into = static_cast<double>(filled) * spacing - along;
            if (into >= step) {
                break;
            }
            even[filled] = mix(line[i - 1], line[i], into / step);
        }
        along += step;
    }
    for (filled = std::min(filled, even.size() - 1); filled < even.size(); ++filled) {
        even[filled] = line.back();
    }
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
    const std::size_t last = points.size() - 1;
    curve.resize(last * pieces + 1);
    for (std::size_t i = 0; i < last; ++i) {
        const Point a = points[i];
        const Point b = points[i + 1];
        const Point chord = b - a;
        const Point leaving = i > 0 ? 0.5 * (b - points[i - 1]) : chord;
        const Point arriving = i + 1 < last ? 0.5 * (points[i + 2] - a) : chord;
        for (int piece = 0; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const Point bulge = mix(leaving - chord, chord - arriving, t);
            curve[i * pieces + piece] = a + t * (chord + (1 - t) * bulge);
        }
    }
    curve.back() = points.back();
}

} // namespace tangle
