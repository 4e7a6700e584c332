// Godot's convex shapes, which may be flat or have any number of points, as the engine takes them.
#pragma once

#include <vector>

#include "bight/definitions.h"

namespace bight::addon {

/// A flat shape becomes a millimetre thick. One of too many points keeps those that stand out most,
/// which leaves a ball about 1% of its radius too small.
Shape convex_shape(const std::vector<Vec3>& points);

} // namespace bight::addon
