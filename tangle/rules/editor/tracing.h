// Turns a line that a hand drew into the line that it meant.
#pragma once

#include <span>

#include "rules/editor/aids.h"
#include "rules/editor/course.h"

namespace tangle::editor {

/// The same line in steps of about one unit.
Polyline in_unit_steps(std::span<const Point> line);

/// The points of a line that are numbers, each moved into the box from `low` to `high`.
Polyline kept_within(std::span<const Point> line, Point low, Point high);

/// Straight legs, smooth curves and sharp corners in place of a shaky line. A line that comes back
/// to its beginning ends exactly there, and a round one is a circle.
Course trace(std::span<const Point> drawn, const Aids& aids);

inline bool is_closed(const Course& course) { return course.front().at == course.back().at; }

} // namespace tangle::editor
