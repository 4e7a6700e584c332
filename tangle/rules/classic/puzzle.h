#pragma once

#include <string>
#include <vector>

#include "rules/classic/geometry.h"

namespace tangle::classic {

/// No fewer points can be tangled.
constexpr int min_points = 4;
constexpr int max_points = 200;

/// Euler's bound on the lines of a planar graph.
constexpr int max_lines = 3 * max_points - 6;

/// A planar graph, with a layout in which lines cross and one in which none do.
struct Puzzle {
    std::string title;
    std::vector<Line> lines;
    Layout start;
    Layout solution;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace tangle::classic
