#pragma once

#include <span>

#include "rules/level/level.h"

namespace tangle::editor {

/// Makes a rope of a line that a hand drew. It is tied at its ends and corners, to the nodes it
/// passes, and along any long stretch: to a node that is there already, or else to a new pin.
/// Throws `Error`, in words fit to show, if no rope can be made of it.
void add_stroke(Level& level, std::span<const Point> drawn);

} // namespace tangle::editor
