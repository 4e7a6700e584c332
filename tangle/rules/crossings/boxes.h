#pragma once

#include <utility>
#include <vector>

#include "rules/point.h"

namespace tangle {

/// The bounds of a few consecutive segments of a span.
struct Box {
    Point low{};
    Point high{};
    int span = 0;
    int first = 0; ///< The first segment.
    int end = 0;   ///< One past the last.
};

inline bool overlap(const Box& a, const Box& b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

/// Replaces `boxes` with ones that cover `curves`, grown by `margin` on every side.
void cover(const std::vector<Polyline>& curves, double margin, std::vector<Box>& boxes);

/// Sorts `boxes` down the board, and replaces `pairs` with those of different spans that overlap.
void sweep(std::vector<Box>& boxes, std::vector<std::pair<int, int>>& pairs);

} // namespace tangle
