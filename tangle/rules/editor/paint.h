// What is where among a level's paint. A detail is any item of its decor, by its index.
#pragma once

#include <vector>

#include "rules/editor/enclosures.h"
#include "rules/editor/outline.h"

namespace tangle::editor {

/// Throws `Error` for an index that is out of range.
Decor& decor_at(Level& level, int detail);

/// The detail that a touch at `place` means, or -1: the uppermost that is there, unless a line or a
/// speck over it is within `reach`.
int detail_at(const Level& level, Point place, double reach);

/// Whether it is a fill of the whole board.
bool is_backdrop(const Decor& decor);

/// Whether a contour is part of the thing that the ropes draw, and not of the scenery round it. It
/// is if it stays off the board's edges, and its middle is in a closed shape or by a stroke.
bool is_on_figure(const Contour& contour, const Enclosures& shapes);

/// For each detail, whether any of it is on the figure.
std::vector<bool> on_figure(const Level& level);

} // namespace tangle::editor
