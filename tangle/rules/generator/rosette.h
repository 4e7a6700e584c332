#pragma once

#include <optional>

#include "rules/level/level.h"
#include "rules/random.h"

namespace tangle {

/// A drawing of a gem, flower, star or pinwheel, in exactly so many ropes and about so many spans.
/// It is empty when this throw of the dice gives none.
std::optional<Level> draw_rosette(int ropes, int spans, Random& random);

} // namespace tangle
