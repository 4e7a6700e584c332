// Moves that take a board towards a pose that is known, or thought, to win. They are planned by
// geometry alone, one at a time, from how the board lies after the last.
#pragma once

#include "rules/bots/attempt.h"
#include "rules/random.h"

namespace tangle {

/// The pose of a sketch that hangs from a layout.
Pose sketched_pose(const Board& board, const Layout& layout);

/// For each node, the way from where it is to where it is in `goal`, round the pegs so that its
/// spans end up on the sides of them that they are on there.
std::vector<Polyline> ways_to(const Level& level, const std::vector<DrawnSpan>& spans,
                              const Pose& now, const Pose& goal);

/// Carries a node along one of those ways.
Move carry_along(int node, const Polyline& way);

/// The pull that runs the most rope through rings towards the lengths in `goal`, if any is needed.
std::optional<Move> slack_move(const Board& board, const Pose& goal, Random& random);

/// Moves that lift a bead or a span off a peg, or hang it on one, as it is in `goal`. The first is
/// for the thing that is farthest from its place.
std::vector<Move> draping_moves(const Board& board, const Pose& goal, Random& random);

/// The units by which the spans are out of place, round the pegs, in all.
double way_left(const Board& board, const Pose& goal);

} // namespace tangle
