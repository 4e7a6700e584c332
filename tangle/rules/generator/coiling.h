// Puts coils into a level's start, from geometry alone.
#pragma once

#include "rules/level/level.h"
#include "rules/random.h"

namespace tangle {

/// The level with so many coils in place of its own, or as many as its start has slack and room
/// for, and without a solution. They are large, stand apart, and lie clearly across other ropes or
/// clear of them. With `clasp`, two of them hold each other, if the start has a place for that.
Level coiled(const Level& level, int coils, Random& random, bool clasp = false);

} // namespace tangle
