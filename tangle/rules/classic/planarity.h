#pragma once

#include <span>

#include "rules/classic/geometry.h"

namespace tangle::classic {

/// No line may be repeated, here or below.
bool is_planar(int points, std::span<const Line> lines);

/// A layout of `points` points, three or more, in which no lines cross.
/// Throws `Error` if the graph is not planar.
Layout untangled_layout(int points, std::span<const Line> lines);

/// Points that no layout can untangle, because they are joined like K5 or K3,3. Empty if the graph
/// is planar.
std::vector<int> obstruction(int points, std::span<const Line> lines);

} // namespace tangle::classic
