// Turns a line that a hand drew into the few points that a level stores.
#pragma once

#include <span>
#include <vector>

#include "rules/level/level.h"

namespace tangle::editor {

/// The same line in steps of about one unit, which the functions below expect.
Polyline in_unit_steps(std::span<const Point> line);

/// The indices at which the line turns a corner, in order.
std::vector<int> corners(std::span<const Point> line);

/// The fewest waypoints with which a span from one end of the line to the other follows it. A line
/// that only wobbles needs none.
std::vector<Waypoint> trace(std::span<const Point> line);

} // namespace tangle::editor
