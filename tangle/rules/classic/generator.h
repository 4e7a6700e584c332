#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "rules/classic/puzzle.h"

namespace tangle::classic {

/// A connected planar graph of 4 to 200 points, tangled on the starting circle. The same seed
/// gives the same puzzle everywhere.
Puzzle generate(int points, std::uint64_t seed);

/// The points round the starting circle, in an order in which lines cross. There is none if every
/// two lines share an end.
std::optional<Layout> tangled_circle(int points, std::span<const Line> lines, std::uint64_t seed);

} // namespace tangle::classic
