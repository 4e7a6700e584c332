// Lines and spots that are painted on the picture, and are no part of the puzzle.
#pragma once

#include <span>
#include <string>

#include "rules/level/level.h"

namespace tangle::editor {

/// Paints a line in `colour`, #rrggbb. One that ends where it began is filled, and a tiny one is a
/// dot. Throws `Error` if it is too long, or there is no room for more.
void add_detail(Level& level, std::span<const Point> drawn, const std::string& colour);

/// Erases the nearest detail within `reach` of `place`, and says whether there was one.
bool erase_detail(Level& level, Point place, double reach);

} // namespace tangle::editor
