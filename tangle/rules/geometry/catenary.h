#pragma once

#include <span>

#include "rules/point.h"

namespace tangle {

/// Fills `curve` with points evenly spaced along a chain of length `rope` that hangs from `a` to
/// `b`. It is straight if the chain is too short.
void hang(Point a, Point b, double rope, std::span<Point> curve);

} // namespace tangle
