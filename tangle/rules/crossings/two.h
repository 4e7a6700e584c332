// Two doubles in one of the processor's vectors.
#pragma once

#include "rules/point.h"

namespace tangle {

using Two = double __attribute__((vector_size(16)));
/// Each is all ones where a comparison holds, and zero elsewhere.
using TwoFlags = decltype(Two{} < Two{});

inline Two as_two(Point point) { return Two{point.x, point.y}; }
inline Two least(Two a, Two b) { return b < a ? b : a; }
inline Two most(Two a, Two b) { return a < b ? b : a; }

} // namespace tangle
