// The tools that change pieces and ropes. Each throws `Error`, in words fit to show, if it cannot
// do as asked; the level may then be half changed, so use them through a `Draft`.
#pragma once

#include <functional>
#include <optional>

#include "rules/editor/aids.h"

namespace tangle::editor {

/// Changes the kind of the node within `reach` of `place`, or ties a new one into the rope there,
/// or else puts a new one on the board.
void place_node(Level& level, NodeKind kind, Point place, double reach, const Aids& aids = {});

/// Moves a node in the picture, as near to `to` as there is room. Put on another node, it becomes
/// one with it.
void move_node(Level& level, int node, Point to, const Aids& aids = {});

/// Pulls the place `from` on a span's stroke to `to`, or the corner that is there. A stroke pulled
/// straight is straight again.
void bend_span(Level& level, int span, Point from, Point to, const Aids& aids = {});

/// Makes a change to the places of nodes and waypoints. Each span keeps its slack, ropes stay on a
/// peg that moves, and paint follows the strokes.
void reshape(Level& level, const std::function<void()>& change);

/// Moves a node. Its strokes give way as far as their first corners.
void shift_node(Level& level, int node, Point shift);

/// Erases the nearest node or span within `reach` of `place`.
void erase_at(Level& level, Point place, double reach);

/// Sets the level's slack, which is that of every rope without one of its own.
void set_slack(Level& level, double slack);

/// Gives a rope a slack of its own, or with none the level's again.
void set_rope_slack(Level& level, int rope, std::optional<double> slack);

} // namespace tangle::editor
