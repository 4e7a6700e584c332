#pragma once

#include <string>
#include <vector>

#include "rules/classic/geometry.h"

namespace tangle::classic {

/// A graph as a reader found it. It may not be planar.
struct Graph {
    /// What the source calls each point.
    std::vector<std::string> names;
    std::vector<Line> lines;

    /// Empty if the source does not place its points.
    Layout layout;

    /// What the user should know of how the source was read, a sentence each.
    std::vector<std::string> notes;
};

/// Throws `Error` unless a puzzle may have this many points.
void check_point_count(std::int64_t points);

/// How many lines end at each point.
std::vector<int> degrees(int points, std::span<const Line> lines);

/// Sorts the lines, each with its lower point first, and drops repeats.
void tidy(std::vector<Line>& lines);

} // namespace tangle::classic
