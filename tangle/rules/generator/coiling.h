// Puts coils into a level's start, from geometry alone.
#pragma once

#include "rules/level/level.h"
#include "rules/random.h"

namespace tangle {

/// The level with so many coils in place of its own, or as many as its start has slack and room
/// for, and without a solution. They are large, stand apart, and lie clearly across other ropes or
/// clear of them.
Level coiled(const Level& level, int coils, Random& random);

} // namespace tangle
