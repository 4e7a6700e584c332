// Invariants of closed curves, which only passing through can change. They are read off a drawing
// of the curves, seen from a direction that no scene lines up with.
#pragma once

#include <cstdint>
#include <span>

#include "trials/geometry.h"

namespace bight::trials {

/// How often one closed curve winds round another. Each `view` looks from another direction.
int linking_number(std::span<const Vec3> first, std::span<const Vec3> second, int view = 0);

/// 1 for a plain loop, 3 for a trefoil, 5 for a figure-eight. Exact while it is under 2^30.
std::int64_t knot_determinant(std::span<const Vec3> loop, int view = 0);

/// Makes a loop of an open curve by leading its ends straight outwards and joining them far away.
Curve closed_far_away(std::span<const Vec3> points);

/// The curve that goes `p` times round a torus about the z axis and `q` times through its hole.
/// The torus has radii 2 and 1. `from` and `to` are angles: 0 and 2 pi give the whole knot.
Curve torus_knot(int p, int q, double from = 0, double to = 2 * pi);

/// An overhand knot, 0.9 m across, with 1.5 m of straight cable along z at either end.
Curve overhand_knot();

} // namespace bight::trials
