// With s measured along a chain from its lowest point, its height is sqrt(c² + s²) and it runs
// sideways at the rate c / sqrt(c² + s²). For ends that are w apart and differ in height by h,
// c = w / 2z, where sinh(z) / z = sqrt(rope² - h²) / w.
#include "rules/geometry/catenary.h"

#include <algorithm>

#include "rules/geometry/series.h"

namespace tangle {
namespace {

/// Ends that are nearer than this, sideways, are hung as if they were not: the fold needs a width.
constexpr double least_width = 0.5;

double solve_half_angle(double ratio) {
    // Both guesses lie above the root, from where Newton's method comes down without overshooting.
    double z = std::min(std::sqrt(6 * (ratio - 1)), 1.6 + 2 * std::sqrt(std::sqrt(ratio)));
    for (int iteration = 0; iteration < 12; ++iteration) {
        const double grown = exponential(z);
        const double sinh = (grown - 1 / grown) / 2;
        const double change = (sinh - ratio * z) / (grown - sinh - ratio);
        z -= change;
        if (change < 1e-4) {
            break;
        }
    }
    return z;
}

} // namespace

void hang(Point a, Point b, double rope, std::span<Point> curve) {
    const auto segments = static_cast<double>(curve.size() - 1);
    const double width = std::max(std::abs(b.x - a.x), least_width);
    const double rise = a.y - b.y;
    const double ratio = std::sqrt(std::max(square(rope) - square(rise), 0.0)) / width;
    if (ratio < 1.0005) {
        for (std::size_t i = 0; i < curve.size(); ++i) {
            curve[i] = mix(a, b, static_cast<double>(i) / segments);
        }
        return;
    }

    const double z = solve_half_angle(ratio);
    const double c = width / (2 * z);
    const double grown = exponential(2 * z);
    const double first = (rise * (grown + 1) / (grown - 1) - rope) / 2;
    const double first_height = length({c, first});

    // The sideways run is summed from the mean height of each step, and then scaled to fit.
    const double step = rope / segments;
    double run = 0;
    double height = first_height;
    curve.front() = {0, a.y};
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const double s = first + step * static_cast<double>(i);
        const double next_height = length({c, s});
        run += 6 / (height + 4 * length({c, s - step / 2}) + next_height);
        height = next_height;
        curve[i] = {run, a.y - (height - first_height)};
    }
    for (Point& point : curve) {
        point.x = a.x + (b.x - a.x) * point.x / run;
    }
    curve.back() = b;
}

} // namespace tangle
