// One segment against the few of a box, two at a time and without a branch. Where ropes lie along
// each other, this is most of the work of counting.
#pragma once

#include "rules/crossings/boxes.h"

namespace tangle {

/// A bit for each segment of a box, the lowest for its first.
struct Touches {
    unsigned touching = 0; ///< It crosses the other segment, or comes within reach of it.
    unsigned crossing = 0;
};

/// Lines that meet exactly at a vertex cross once or not at all: `over` is taken to be moved by
/// (ε, ε²).
Touches touches(Point from, Point to, const Polyline& over, const Box& box, double reach);

} // namespace tangle
