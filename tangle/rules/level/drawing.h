// A level's picture, worked out from its strokes.
#pragma once

#include <string>
#include <vector>

#include "rules/level/level.h"

namespace tangle {

struct DrawnSpan {
    int rope = 0;
    int from = 0;
    int to = 0;
    double length = 0; ///< Of the rope, slack included.
    Polyline stroke{}; ///< Its shape in the picture, finely divided.
    Polyline lie{};
    bool runs_on = false; ///< Whether the rope runs through a ring at `to`, into the next span.
};

/// All the spans of a level, in the order in which they are numbered and drawn.
std::vector<DrawnSpan> draw_spans(const Level& level);

/// The rope's own colour, or one from a palette in which ten ropes can be told apart.
std::string rope_colour(const Level& level, int rope);

/// A line as SVG path data.
std::string svg_path(const Polyline& line);

/// The closed edge of the area inside these nodes, along the spans between them.
Polyline region_edge(const Level& level, const std::vector<int>& region);

/// Any decor's shape as SVG path data.
std::string decor_path(const Level& level, const Decor& decor);

} // namespace tangle
