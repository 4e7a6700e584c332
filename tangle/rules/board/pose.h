#pragma once

#include <vector>

#include "rules/level/drawing.h"

namespace tangle {

/// Where everything lies: enough to go on from, whatever the solver.
struct Pose {
    std::vector<Point> nodes{};
    std::vector<Polyline> spans{};
    std::vector<double> lengths{}; ///< Of the spans. Rings change them.
    bool won = false;
};

/// How a level is laid out before its ropes have settled.
Pose starting_pose(const Level& level, const std::vector<DrawnSpan>& spans);

} // namespace tangle
