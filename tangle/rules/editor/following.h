#pragma once

#include "rules/level/level.h"

namespace tangle::editor {

/// Moves the paint on the figure as its strokes and pegs have moved since `before`, which has the
/// same nodes and spans. A small detail moves whole, with whatever lies on it. A large one, or one
/// that is edged by the strokes, is stretched with them. Scenery stays where it is.
void follow_strokes(const Level& before, Level& level);

} // namespace tangle::editor
