// The closed shapes of a picture as the eye sees them, whether or not their strokes are tied.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/level/drawing.h"

namespace tangle::editor {

/// The strokes are drawn on a grid of cells, and a shape is what a flood reaches between them.
class Enclosures {
public:
    explicit Enclosures(const std::vector<DrawnSpan>& spans);

    /// Whether a place is inside a closed shape, or under a stroke.
    [[nodiscard]] bool holds(Point place) const;

    /// The outer edge of the smallest closed shape round a place, just inside its strokes. It is
    /// empty if there is none.
    [[nodiscard]] Polyline edge_round(Point place) const;

private:
    enum class Cell : std::uint8_t { inside, stroke, outside, flooded };

    static void flood(std::vector<Cell>& cells, int first, Cell with);

    std::vector<Cell> cells_;
};

} // namespace tangle::editor
