// What helps a hand to draw.
#pragma once

#include "rules/geometry/polyline.h"
#include "rules/level/level.h"

namespace tangle::editor {

/// Units between the lines of the grid.
inline constexpr double grid_step = 5;

struct Aids {
    double zoom = 1;     ///< How many times enlarged the board is, and so how much finer the hand.
    bool snap = false;   ///< Ends, corners and pieces go to the grid.
    bool mirror = false; ///< What is drawn is also drawn on the other side of the middle.
};

inline Point snapped(Point place, const Aids& aids) {
    return aids.snap ? grid_step * rounded((1 / grid_step) * place, 1) : place;
}

inline Point mirrored(Point place) { return {board_width - place.x, place.y}; }

} // namespace tangle::editor
