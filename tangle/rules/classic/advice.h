// Hints and solutions for Classic.
#pragma once

#include <vector>

#include "rules/classic/game.h"

namespace tangle::classic {

/// Moves that leave no crossing, at most one for each point. They keep what they can of `layout`.
/// `last_plan` is an earlier answer: keeping to it stops hints from pulling different ways.
std::vector<Move> plan(const Puzzle& puzzle, const Layout& layout,
                       const std::vector<Move>& last_plan = {});

/// The puzzle's solution, turned to lie as near to `layout` as it can, and spread out to be read.
Layout shown_solution(const Puzzle& puzzle, const Layout& layout);

} // namespace tangle::classic
