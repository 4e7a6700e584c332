#include "rules/crossings/touches.h"

namespace tangle {
namespace {

struct FourPoints {
    Four x;
    Four y;
};

FourPoints operator-(FourPoints a, FourPoints b) { return {a.x - b.x, a.y - b.y}; }
Four dot(FourPoints a, FourPoints b) { return a.x * b.x + a.y * b.y; }

/// How a point lies to a segment.
struct Bearing {
    FourFlags left;
    FourFlags near; ///< To the segment's start, or to some part of it between its ends.
};

/// `offset` is from the segment's start. A point on the line is on the left if `tie` says so.
[[gnu::always_inline]] inline Bearing bearing(FourPoints way, FourPoints offset, FourFlags tie,
                                              float squared_reach) {
    const Four area = way.x * offset.y - way.y * offset.x;
    const Four along = dot(offset, way);
    const Four whole = dot(way, way);
    const FourFlags beside = (along > 0) & (along < whole) & (area * area < squared_reach * whole);
    return {.left = (area > 0) | ((area == 0) & tie),
            .near = beside | (dot(offset, offset) < squared_reach)};
}

/// Whether a step of (ε, ε²) from a line that runs this way leads to its left.
FourFlags leads_left(FourPoints way) { return (way.y < 0) | ((way.y == 0) & (way.x > 0)); }

} // namespace

Touches touches(const Piece& under, int segment, const Piece& over, float reach) {
    const FourPoints a{four_of(under.x[segment]), four_of(under.y[segment])};
    const FourPoints b{four_of(under.x[segment + 1]), four_of(under.y[segment + 1])};
    const FourPoints c{four_at(over.x.data()), four_at(over.y.data())};
    const FourPoints d{four_at(&over.x[1]), four_at(&over.y[1])};
    const float squared_reach = reach * reach;

    const FourFlags tie = leads_left(b - a);
    const FourFlags over_tie = leads_left(c - d);
    const Bearing of_a = bearing(d - c, a - c, over_tie, squared_reach);
    const Bearing of_b = bearing(d - c, b - c, over_tie, squared_reach);
    const Bearing of_c = bearing(b - a, c - a, tie, squared_reach);
    const Bearing of_d = bearing(b - a, d - a, tie, squared_reach);

    const FourFlags crossing = (of_a.left ^ of_b.left) & (of_c.left ^ of_d.left);
    const FourFlags near =
        of_a.near | of_b.near | of_c.near | of_d.near | (dot(b - d, b - d) < squared_reach);
    const unsigned real = (1U << static_cast<unsigned>(over.count)) - 1;
    return {bits_of(crossing | near) & real, bits_of(crossing) & real};
}

} // namespace tangle
