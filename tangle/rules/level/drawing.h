// A level's picture, worked out from its strokes.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "rules/level/level.h"

namespace tangle {

/// Colours by which ten ropes can be told apart.
inline constexpr std::array rope_palette{"#e4572e", "#2e86de", "#f2b01e", "#2eaa62", "#9b5de5",
                                         "#f15bb5", "#17b8be", "#a9683a", "#8fb324", "#7886a3"};

struct DrawnSpan {
    int rope = 0;
    int from = 0;
    int to = 0;
    double length = 0; ///< Of the rope, slack included.
    Polyline stroke{}; ///< Its shape in the picture, finely divided.
    Polyline lie{};
    std::vector<Coil> coils{};
    bool runs_on = false; ///< Whether the rope runs through a ring at `to`, into the next span.
};

/// All the spans of a level, in the order in which they are numbered and drawn.
std::vector<DrawnSpan> draw_spans(const Level& level);

/// The points that a span must reach at the start: its ends, and its lie between them.
Polyline starting_way(const Level& level, const DrawnSpan& span);

/// Whether a span runs through a ring at either end.
bool at_ring(const std::vector<DrawnSpan>& spans, int span);

/// The same for one end, which is then not tied: 0 for its first, and 1 for its last.
bool runs_through(const std::vector<DrawnSpan>& spans, int span, int end);

/// Whether a span is long enough for so many coils, which take up so many units. One that runs
/// through a ring has none.
bool can_coil(const std::vector<DrawnSpan>& spans, int span, int coils, double taken);

Polyline pegs_of(const Level& level); ///< Their places in play.

/// The rope's own colour, or one from the palette.
std::string rope_colour(const Level& level, int rope);

/// A line as SVG path data.
std::string svg_path(const Polyline& line);

/// The span along each side of a region, from each of its nodes to the next, or -1 where there is
/// none. Of several spans between two nodes, a side takes the first that no earlier side has.
std::vector<int> region_spans(const std::vector<DrawnSpan>& spans, const std::vector<int>& region);

/// The closed edge of the area inside these nodes, along the spans between them.
Polyline region_edge(const Level& level, const std::vector<int>& region);

/// Any decor's shape as SVG path data.
std::string decor_path(const Level& level, const Decor& decor);

} // namespace tangle
