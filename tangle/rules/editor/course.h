// A stroke as a finely divided line that can be cut, joined and bent, and the way back from such a
// line to the few waypoints that a level stores.
#pragma once

#include <span>
#include <vector>

#include "rules/level/level.h"

namespace tangle::editor {

/// The points of a stroke, with its corners marked as sharp. A leg runs from corner to corner.
using Course = std::vector<Waypoint>;

/// A reshaped stroke strays this many units from its course at most, which no one can see.
inline constexpr double unseen = 0.15;

Polyline line_of(const Course& course);
std::vector<Polyline> legs_of(const Course& course);
Course course_along(const std::vector<Polyline>& legs);

/// The stroke that a level draws through these points.
Course course_through(Point from, const std::vector<Waypoint>& through, Point to);

/// Those of all the spans, in the order of their numbers.
std::vector<Course> courses_of(const Level& level);

/// The part between two shares of its length.
Course cut_between(const Course& course, double from, double to);

/// `second` begins where `first` ends. That point is a corner only if the line turns there.
Course joined(Course first, const Course& second);

Course reversed(Course course);

/// Moves the ends to these places. The first and last legs give way, and the corners stay.
Course eased(const Course& course, Point from, Point to);
Polyline eased(std::span<const Point> leg, Point from, Point to);

/// The fewest waypoints with which a smooth stroke follows a leg to within `tolerance`.
std::vector<Waypoint> waypoints_along(std::span<const Point> leg, double tolerance);
std::vector<Waypoint> waypoints_along(const Course& course);

} // namespace tangle::editor
