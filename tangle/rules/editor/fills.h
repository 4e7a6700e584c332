// Colouring what is there: ropes, closed shapes, details and the cloth itself.
// Colours are #rrggbb, or #rrggbbaa.
#pragma once

#include <string>

#include "rules/level/level.h"

namespace tangle::editor {

/// Gives the colour to what is seen at `place`: a rope or a detail within `reach`, or else the
/// smallest closed shape round it, or else the backdrop.
void paint_at(Level& level, Point place, double reach, const std::string& colour);

/// The colour that is seen there, or empty for the bare cloth.
std::string colour_at(const Level& level, Point place, double reach);

/// Changes a detail's fill, or its line if it has no fill. A line in the fill's colour goes with
/// it.
void recolour(Decor& decor, const std::string& colour);

/// A region names only nodes, so an edit that leaves several spans between two of them can change
/// which it follows. This makes each such fill a path, with the edge that it had `before`.
void keep_fills(const Level& before, Level& level);

} // namespace tangle::editor
