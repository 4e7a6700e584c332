#pragma once

#include <span>

#include "rules/editor/aids.h"

namespace tangle::editor {

/// Makes a rope of a line that a hand drew. It is tied at its ends, wherever it meets a rope or a
/// node, and along any long stretch. A part that runs along another rope is left out. Throws
/// `Error`, in words fit to show, if no rope can be made of it.
void add_stroke(Level& level, std::span<const Point> drawn, const Aids& aids = {});

} // namespace tangle::editor
