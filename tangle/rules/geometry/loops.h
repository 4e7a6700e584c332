// Draws loops into a line, as a coil lies in a rope.
#pragma once

#include <optional>
#include <span>

#include "rules/point.h"

namespace tangle {

struct Loop {
    double share = 0.5;         ///< How far along the line it is, from 0 to 1.
    double size = 0;            ///< Its width. A positive one turns clockwise.
    std::optional<Point> aim{}; ///< What it points at, if not straight out from the line.
    Point foot{};               ///< Its place on the line, once it has been drawn.
    Point neck{};               ///< Where it crosses itself, once it has been drawn.
    Point centre{};             ///< Its middle, once it has been drawn.
};

/// Replaces `looped` with `line` and its loops, and sets their necks. A loop keeps `room` from each
/// of `posts`, by turning to the line's other side or else by shrinking.
void draw_loops(std::span<const Point> line, std::span<Loop> loops, std::span<const Point> posts,
                double room, Polyline& looped);

} // namespace tangle
