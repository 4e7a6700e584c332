#pragma once

#include <span>
#include <vector>

#include "rules/classic/geometry.h"

namespace tangle::classic {

/// The points round a region that lines enclose, in order.
using Face = std::vector<int>;

/// The enclosed regions of a layout with no crossings, largest first. A part of the graph that
/// lies loose inside a region makes no hole in it.
std::vector<Face> faces(std::span<const Line> lines, std::span<const Point> layout);

} // namespace tangle::classic
