// The colours that the reveal pours into the picture's closed shapes.
#pragma once

#include <string>

#include "rules/level/level.h"

namespace tangle::editor {

/// Whether a place is inside a closed line.
bool surrounds(const Polyline& edge, Point place);

/// Fills the smallest closed shape round `place` with a tint of `colour`, #rrggbb. Throws `Error`
/// if there is none.
void fill(Level& level, Point place, const std::string& colour);

/// Removes the uppermost fill at `place`, if there is one.
void clear_fill(Level& level, Point place);

} // namespace tangle::editor
