#include "rules/crossings/touches.h"

#include <algorithm>

namespace tangle {
namespace {

struct TwoPoints {
    Two x;
    Two y;
};

TwoPoints both(Point first, Point second) {
    return {Two{first.x, second.x}, Two{first.y, second.y}};
}

TwoPoints operator-(TwoPoints a, TwoPoints b) { return {a.x - b.x, a.y - b.y}; }
Two dot(TwoPoints a, TwoPoints b) { return a.x * b.x + a.y * b.y; }

/// How a point lies to a segment.
struct Bearing {
    TwoFlags left;
    TwoFlags near; ///< To the segment's start, or to some part of it between its ends.
};

/// `offset` is from the segment's start. A point on the line is on the left if `tie` says so.
[[gnu::always_inline]] inline Bearing bearing(TwoPoints way, TwoPoints offset, TwoFlags tie,
                                              double reach) {
    const Two area = way.x * offset.y - way.y * offset.x;
    const Two along = dot(offset, way);
    const Two whole = dot(way, way);
    const TwoFlags beside = (along > 0) & (along < whole) & (area * area < square(reach) * whole);
    return {.left = (area > 0) | ((area == 0) & tie),
            .near = beside | (dot(offset, offset) < square(reach))};
}

/// Whether a step of (ε, ε²) from a line that runs this way leads to its left.
TwoFlags leads_left(TwoPoints way) { return (way.y < 0) | ((way.y == 0) & (way.x > 0)); }

unsigned bits(TwoFlags flags) { return static_cast<unsigned>((flags[0] & 1) | (flags[1] & 2)); }

} // namespace

Touches touches(Point from, Point to, const Polyline& over, const Box& box, double reach) {
    const TwoPoints a = both(from, from);
    const TwoPoints b = both(to, to);
    const TwoFlags tie = leads_left(b - a);

    Touches found;
    for (int j = box.first; j < box.end; j += 2) {
        const TwoPoints c = both(over[j], over[j + 1]);
        const TwoPoints d = both(over[j + 1], over[std::min(j + 2, box.end)]);
        const TwoFlags over_tie = leads_left(c - d);
        const Bearing of_a = bearing(d - c, a - c, over_tie, reach);
        const Bearing of_b = bearing(d - c, b - c, over_tie, reach);
        const Bearing of_c = bearing(b - a, c - a, tie, reach);
        const Bearing of_d = bearing(b - a, d - a, tie, reach);

        const TwoFlags crossing = (of_a.left ^ of_b.left) & (of_c.left ^ of_d.left);
        const TwoFlags near =
            of_a.near | of_b.near | of_c.near | of_d.near | (dot(b - d, b - d) < square(reach));
        found.crossing |= bits(crossing) << static_cast<unsigned>(j - box.first);
        found.touching |= bits(crossing | near) << static_cast<unsigned>(j - box.first);
    }
    const unsigned real = (1U << static_cast<unsigned>(box.end - box.first)) - 1;
    return {found.touching & real, found.crossing & real};
}

} // namespace tangle
