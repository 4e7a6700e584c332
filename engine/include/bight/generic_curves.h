// The arithmetic behind `curves.h`, for a game that has a point type of its own, as a 2D game does.
// Nothing here checks its input or allocates.
//
// `Point` has `+`, `-`, `double * Point`, `Point / double`, and a function `length` in its
// namespace.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

namespace bight::generic {

template <class Point> double arc_length(std::span<const Point> line) {
    double total = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        total += length(line[i] - line[i - 1]);
    }
    return total;
}

/// Fills `out` with points in order along `line`, of which the last is its end. `share(k, start,
/// size)` says how far point `k` is along the segment of that size that starts `start` along the
/// line, from 0 to 1, or gives nothing if the point lies beyond it.
template <class Point, class Share>
void place_along(std::span<const Point> line, std::span<Point> out, Share share) {
    std::size_t filled = 0;
    double start = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point side = line[i] - line[i - 1];
        const double size = length(side);
        for (; filled + 1 < out.size(); ++filled) {
            const std::optional<double> part = share(static_cast<double>(filled), start, size);
            if (!part) {
                break;
            }
            out[filled] = line[i - 1] + *part * side;
        }
        start += size;
    }
    for (; filled < out.size(); ++filled) {
        out[filled] = line.back();
    }
}

/// Fills `even`, which holds two points or more, with points evenly spaced from one end of `line`
/// to the other.
template <class Point> void resample(std::span<const Point> line, std::span<Point> even) {
    const double total = arc_length(line);
    const auto pieces = static_cast<double>(even.size() - 1);
    place_along(line, even, [&](double k, double start, double size) {
        const double along = total * k / pieces;
        const double end = start + size;
        return along < end ? std::optional((along - start) / (end - start)) : std::nullopt;
    });
}

/// How a spline's parameter grows from one point to the next.
enum class Knots {
    uniform,    ///< By 1. Quicker, and as good where the points are about evenly spaced.
    centripetal ///< By the root of the distance, which keeps the curve from looping at sharp turns.
};

/// Fills `curve` with a Catmull-Rom spline through `points`. It holds `pieces` points for each
/// segment, and one more.
template <Knots Spacing, class Point>
void smooth(std::span<const Point> points, int pieces, bool closed, std::span<Point> curve) {
    // An open curve goes on straight past its ends.
    const int count = static_cast<int>(points.size());
    const auto point = [&](int index) {
        if (index >= 0 && index < count) {
            return points[index];
        }
        if (closed) {
            return points[(index + count) % count];
        }
        return index < 0 ? points[0] - (points[1] - points[0])
                         : points[count - 1] - (points[count - 2] - points[count - 1]);
    };
    const auto interval = [](Point chord, double least) {
        return Spacing == Knots::uniform ? 1 : std::sqrt(length(chord)) + least;
    };

    // The curve's direction at a point, per unit of its parameter.
    const auto tangent = [&](int index) {
        constexpr double least_interval = 1e-12; // For points that coincide.
        const Point before = point(index - 1);
        const Point here = point(index);
        const Point after = point(index + 1);
        const double in = interval(here - before, least_interval);
        const double out = interval(after - here, least_interval);
        return (here - before) / in - (after - before) / (in + out) + (after - here) / out;
    };

    const int segments = closed ? count : count - 1;
    auto next = curve.begin();
    Point leaving = tangent(0);
    for (int segment = 0; segment < segments; ++segment) {
        const Point from = point(segment);
        const Point chord = point(segment + 1) - from;
        const Point arriving = tangent(segment + 1);
        const double span = interval(chord, 0);

        const Point linear = span * leaving;
        const Point cubic = linear + span * arriving - 2 * chord;
        const Point quadratic = chord - linear - cubic;
        for (int piece = 0; piece < pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            *next++ = from + t * (linear + t * (quadratic + t * cubic));
        }
        leaving = arriving;
    }
    *next = point(segments);
}

} // namespace bight::generic
