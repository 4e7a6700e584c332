// Where strokes meet in the picture, their ropes are tied to one node.
#pragma once

#include <vector>

#include "rules/level/level.h"

namespace tangle::editor {

/// The editor makes no node nearer than this many units to another: it uses the one that is there.
inline constexpr double tie_spacing = 5;

/// The places where strokes cross or touch, or pass over a node, and are not tied.
Polyline untied_places(const Level& level);

/// Ties the ropes from `first_rope` on wherever they meet any rope or node. Throws `Error` if the
/// level has no room for so many ties.
void tie_ropes(Level& level, int first_rope = 0);

/// Adds a pin on the corner nearest to a share of a span, or else as near the share as there is
/// room. Gives whether there was room.
bool pin_near(Level& level, int span, double share);

/// Adds the pins without which a span would be a loop, and the rope without which it would hang as
/// one with another. The ropes from `first_rope` on also get pins along any long stretch.
void add_needed_pins(Level& level, int first_rope = max_spans);

/// Throws `Error` if the level has more nodes or spans than a level may.
void check_room(const Level& level);

} // namespace tangle::editor
