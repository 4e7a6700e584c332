// A loop is much like one arch of a trochoid: over a short stretch of the line, each point is moved
// by a point of an oval that goes round once.
#include "rules/geometry/loops.h"

#include <algorithm>
#include <array>

#include "rules/geometry/polyline.h"
#include "rules/geometry/series.h"

namespace tangle {
namespace {

// As shares of a loop's width. With these it is round, and crosses itself at about a right angle.
constexpr double half_stretch = 0.62;
constexpr double swing_along = 0.63;
constexpr double swing_across = 0.6;
constexpr double neck_height = 0.21;
constexpr double neck_reach = 0.34; ///< From the stretch's middle to the two points that meet.

/// A loop that a post would shrink below this share of its size turns to the other side.
constexpr double least_fit = 0.75;

constexpr int pieces_of_loop = 32;

/// The oval, a share of the way through the stretch. It starts and ends slowly, so that a loop
/// leaves even a bent line without a kink.
Point oval(double share) {
    constexpr int steps = 2 * pieces_of_loop;
    static const std::array<Point, steps + 2> points = [] {
        constexpr double lag_along = 0.135; ///< Turns.
        constexpr double lag_across = 0.088;
        std::array<Point, steps + 2> table{};
        for (int step = 0; step < steps; ++step) {
            const double turns = static_cast<double>(step) / steps;
            const double lag = direction(turns).y;
            table[step] = {direction(turns - lag_along * lag).y,
                           1 - direction(turns - lag_across * lag).x};
        }
        return table;
    }();
    const auto step = static_cast<std::size_t>(share * steps);
    return mix(points[step], points[step + 1], share * steps - static_cast<double>(step));
}

/// A loop, fitted to its place on the line.
struct Arch {
    double from = 0; ///< Units along the line.
    double to = 0;
    Point along{}; ///< The oval's two half axes.
    Point across{};
};

/// The share of `radius` that a circle can have, which touches the line at `foot` on one side.
double fit(Point foot, Point side, double radius, std::span<const Point> posts, double room) {
    double most = radius;
    for (const Point post : posts) {
        const double facing = 2 * (dot(post - foot, side) + room);
        if (facing > 0) {
            most = std::min(most, (squared_distance(post, foot) - square(room)) / facing);
        }
    }
    return std::max(most / radius, 0.0);
}

/// A loop's width as it is drawn. Loops that pass each other add up, and so must shrink meanwhile.
double drawn_width(const Loop& loop, std::span<const Loop> loops, double total) {
    double crowd = 1;
    for (const Loop& other : loops) {
        const double reach = half_stretch * (std::abs(loop.size) + std::abs(other.size)) / 2;
        if (const double gap = std::abs(other.share - loop.share) * total;
            &other != &loop && gap < reach) {
            crowd += (1 - square(gap / reach)) * std::abs(other.size) /
                     std::max(std::abs(loop.size), 1.0);
        }
    }
    return std::abs(loop.size) / crowd;
}

Arch arch_of(std::span<const Point> line, double total, Loop& loop, double width,
             std::span<const Point> posts, double room) {
    const double middle = loop.share * total;
    const double half = std::min({half_stretch * width, middle, total - middle});
    const Point foot = point_along(line, loop.share);
    loop.foot = loop.neck = loop.centre = foot;
    if (half <= 0) {
        return {};
    }

    const Point chord =
        point_along(line, (middle + half) / total) - point_along(line, (middle - half) / total);
    Point way = chord / std::max(length(chord), 1e-9);
    Point side = loop.size > 0 ? Point{-way.y, way.x} : Point{way.y, -way.x};
    if (loop.aim && *loop.aim != foot) {
        side = (*loop.aim - foot) / distance(*loop.aim, foot);
        way = cross(way, side) > 0 ? Point{side.y, -side.x} : Point{-side.y, side.x};
    }
    double scale = fit(foot, side, swing_across * width, posts, room);
    if (const double other = fit(foot, -1 * side, swing_across * width, posts, room);
        !loop.aim && scale < least_fit && other > scale) {
        side = -1 * side;
        scale = other;
    }

    const double reach = std::min(neck_reach * scale * width, half) / total;
    loop.neck =
        mix(point_along(line, loop.share - reach), point_along(line, loop.share + reach), 0.5) +
        neck_height * scale * width * side;
    loop.centre = mix(loop.neck, foot + 2 * swing_across * scale * width * side, 0.55);
    return {middle - scale * half, middle + scale * half, swing_along * scale * width * way,
            swing_across * scale * width * side};
}

} // namespace

void draw_loops(std::span<const Point> line, std::span<Loop> loops, std::span<const Point> posts,
                double room, Polyline& looped) {
    const double total = arc_length(line);
    std::vector<Arch> arches;
    for (Loop& loop : loops) {
        arches.push_back(arch_of(line, total, loop, drawn_width(loop, loops, total), posts, room));
    }
    const auto moved = [&](Point point, double at) {
        for (const Arch& arch : arches) {
            if (arch.from < at && at < arch.to) {
                const Point round = oval((at - arch.from) / (arch.to - arch.from));
                point = point + round.x * arch.along + round.y * arch.across;
            }
        }
        return point;
    };

    looped.assign(1, line.front());
    double start = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double step = distance(line[i - 1], line[i]);
        int pieces = 1;
        for (const Arch& arch : arches) {
            if (arch.from < start + step && start < arch.to && arch.from < arch.to) {
                const double share = std::min(step / (arch.to - arch.from), 1.0);
                pieces = std::max(pieces, 1 + static_cast<int>(pieces_of_loop * share));
            }
        }
        for (int piece = 1; piece <= pieces; ++piece) {
            const double share = static_cast<double>(piece) / pieces;
            looped.push_back(moved(mix(line[i - 1], line[i], share), start + share * step));
        }
        start += step;
    }
}

} // namespace tangle
