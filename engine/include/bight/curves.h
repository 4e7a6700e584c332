// Centre lines to make cables from, and smooth curves to draw them with. All give the same bits on
// every platform, and throw `Error` on bad input.
#pragma once

#include <span>
#include <vector>

#include "bight/math.h"

namespace bight {

/// Evenly spaced points from `from` to `to`, about `spacing` apart.
std::vector<Vec3> line(Vec3 from, Vec3 to, double spacing);

/// `count` points round a circle. The first is `centre + u`, and a quarter turn on is `centre + v`.
std::vector<Vec3> circle(Vec3 centre, Vec3 u, Vec3 v, int count);

/// Evenly spaced points along a polyline, about `spacing` apart.
std::vector<Vec3> resample(std::span<const Vec3> points, double spacing, bool closed = false);

/// Replaces `curve` with a centripetal Catmull-Rom spline through `points`, in `pieces` pieces for
/// each segment. Point `i` is `curve[i * pieces]`; a closed curve ends on its first point.
void smooth(std::span<const Vec3> points, int pieces, bool closed, std::vector<Vec3>& curve);

} // namespace bight
