// How a level starts, while its picture and its ropes are being changed.
#pragma once

#include "rules/level/level.h"

namespace tangle::editor {

/// Whether the level starts otherwise than as its picture.
bool is_tangled(const Level& level);

/// Makes the level start as its picture.
void untangle(Level& level);

/// Changes the start as little as it must for every rope to reach: a rope's lie is drawn taut round
/// its pegs, and pins are drawn in. The nodes from `first_new` on give way before the others do.
/// If no start can be reached, nothing changes.
void mend_start(Level& level, int first_new = max_nodes);

/// Takes the ropes that lie over a peg along as its start moves from `from` to `to`.
void carry_lies(Level& level, Point from, Point to);

/// Moves the place where an anchor, a peg or a ring stays during play. The picture is as it was.
void move_start(Level& level, int node, Point to);

} // namespace tangle::editor
