// The shape of a piece of paint, in a form that can be measured, touched and moved.
#pragma once

#include <functional>
#include <vector>

#include "rules/editor/box.h"
#include "rules/level/level.h"

namespace tangle::editor {

/// One unbroken line of cubic curves: its first point, and then two handles and an end for each
/// curve. The handles of a straight piece are at its ends.
struct Contour {
    Polyline points{};
    bool closed = false;
};

using Outline = std::vector<Contour>;

Contour contour_along(std::span<const Point> line, bool closed);

/// The contour as a line in steps of a unit or two, or longer where it is straight.
Polyline flattened(const Contour& contour);

/// The fewest of a line's points that keep it within `tolerance` of where it was.
Polyline simplified(std::span<const Point> line, double tolerance);

/// The area inside a closed line.
double area(std::span<const Point> edge);

/// How many times a line, closed by a straight piece, goes round a place.
int winding(std::span<const Point> edge, Point place);

Outline outline_of(const Level& level, const Decor& decor);
Box bounds(const Outline& outline);

/// Moves every point of a circle or a path by a map that keeps straight lines straight, and makes
/// its lines `growth` times as wide. A region is left to its ropes.
void transform(Decor& decor, const std::function<Point(Point)>& map, double growth = 1);

} // namespace tangle::editor
