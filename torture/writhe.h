#pragma once

#include <span>

#include "bight/math.h"

namespace bight::torture {

/// In turns, of a closed polygon: Gauss's integral, which is a solid angle for each two segments
/// (Klenin and Langowski, 2000).
double writhe(std::span<const Vec3> loop);

} // namespace bight::torture
