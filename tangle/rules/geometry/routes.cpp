#include "rules/geometry/routes.h"

#include <array>

#include "rules/geometry/polyline.h"

namespace tangle {
namespace {

constexpr int most_passes = 24;
constexpr double corner_cutting = 0.85; ///< A straight leg may come this share of the room near.

struct Disc {
    Point centre{};
    double radius = 0;
};

/// They do not overlap, so a point that is pushed out of one never passes the centre of another.
std::vector<Disc> discs_round(std::span<const Point> pegs, double room) {
    std::vector<Disc> discs;
    for (const Point& peg : pegs) {
        Disc disc{peg, room};
        for (const Point& other : pegs) {
            if (&other != &peg) {
                disc.radius = std::min(disc.radius, distance(peg, other) / 2);
            }
        }
        discs.push_back(disc);
    }
    return discs;
}

Polyline pushed_out(const Polyline& way, const std::vector<Disc>& discs) {
    Polyline pushed{way.front()};
    for (std::size_t i = 1; i < way.size(); ++i) {
        const int steps = 1 + static_cast<int>(distance(way[i - 1], way[i]) / 2);
        for (int step = 1; step <= steps; ++step) {
            Point point = mix(way[i - 1], way[i], static_cast<double>(step) / steps);
            for (const Disc& disc : discs) {
                point = outside(point, disc.centre, disc.radius);
            }
            pushed.push_back(point);
        }
    }
    pushed.push_back(way.back());
    return pushed;
}

/// Whether a leg from `from` can swing from `corner` on to `to` without meeting a peg.
bool can_swing(Point from, Point corner, Point to, const std::vector<Disc>& discs) {
    return std::none_of(discs.begin(), discs.end(), [&](const Disc& disc) {
        const double room = corner_cutting * std::min({disc.radius, distance(from, disc.centre),
                                                       distance(to, disc.centre)});
        return distance(nearest_on_segment(disc.centre, from, to), disc.centre) < room ||
               turns_round(std::array{from, corner, to}, disc.centre) != 0;
    });
}

Polyline cut_short(const Polyline& way, const std::vector<Disc>& discs) {
    Polyline cut{way.front()};
    for (std::size_t i = 1; i + 1 < way.size(); ++i) {
        if (!can_swing(cut.back(), way[i], way[i + 1], discs)) {
            cut.push_back(way[i]);
        }
    }
    cut.push_back(way.back());
    return cut;
}

} // namespace

int turns_round(std::span<const Point> loop, Point point) {
    int turns = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Point a = loop[i] - point;
        const Point b = loop[(i + 1) % loop.size()] - point;
        if ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0)) {
            turns += b.y > 0 ? 1 : -1;
        }
    }
    return turns;
}

// Each pass cuts corners once from either end, which also eats a leg of any detour that doubles
// back on itself.
Polyline pulled_tight(Polyline way, std::span<const Point> pegs, double room) {
    if (pegs.empty()) {
        return {way.front(), way.back()};
    }
    const std::vector<Disc> discs = discs_round(pegs, room);
    for (int pass = 0; pass < most_passes; ++pass) {
        const double before = arc_length(way);
        for (int end = 0; end < 2; ++end) {
            way = cut_short(pushed_out(way, discs), discs);
            std::reverse(way.begin(), way.end());
        }
        if (pass > 0 && arc_length(way) > before - 1) {
            break;
        }
    }
    return way;
}

} // namespace tangle
