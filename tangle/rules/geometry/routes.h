// Ways across a board with pegs. A rope never passes over a peg, so it matters on which side of
// each peg a hand goes, and how often round it.
#pragma once

#include <span>

#include "rules/point.h"

namespace tangle {

/// How many times the closed line goes round a point, clockwise on the board.
int turns_round(std::span<const Point> loop, Point point);

/// A short way with the same ends as `way`, that goes round the pegs as it does. Between its ends
/// it keeps about `room` from their centres, or half the distance between two that are nearer.
Polyline pulled_tight(Polyline way, std::span<const Point> pegs, double room);

} // namespace tangle
