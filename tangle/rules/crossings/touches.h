// One segment against the four of a piece, at once and without a branch. Where ropes lie along each
// other, this is most of the work of counting.
#pragma once

#include "rules/crossings/boxes.h"

namespace tangle {

/// A bit for each segment of a piece, the lowest for its first.
struct Touches {
    unsigned touching = 0; ///< It crosses the other segment, or comes within reach of it.
    unsigned crossing = 0;
};

/// Lines that meet exactly at a vertex cross once or not at all: `over` is taken to be moved by
/// (ε, ε²).
Touches touches(const Piece& under, int segment, const Piece& over, float reach);

} // namespace tangle
