// The editor's tools. Each throws `Error`, in words fit to show, if it cannot do as asked; the
// level may then be half changed, so use them through a `Draft`.
#pragma once

#include <string>

#include "rules/level/level.h"

namespace tangle::editor {

/// Changes the kind of the node within `reach` of `place`, or ties a new one into the rope there,
/// or else puts a new one on the board.
void place_node(Level& level, NodeKind kind, Point place, double reach);

/// Moves a node in the picture, as near to `to` as there is room. Its strokes follow.
void move_node(Level& level, int node, Point to);

/// Pulls the place `from` on a span's stroke to `to`. A stroke pulled straight is straight again.
void bend_span(Level& level, int span, Point from, Point to);

/// Erases the nearest node, span or detail within `reach` of `place`, or else the fill there.
void erase_at(Level& level, Point place, double reach);

/// Dyes the rope within `reach` of `place`, or else fills the shape round it. `colour` is #rrggbb.
void paint_at(Level& level, Point place, double reach, const std::string& colour);

/// Of one rope, or of every rope if `rope` is -1.
void set_slack(Level& level, int rope, double slack);

/// Makes the level start as its picture.
void untangle(Level& level);

} // namespace tangle::editor
