#pragma once

#include <cstdint>

#include "rules/classic/puzzle.h"
#include "rules/level/level.h"

namespace tangle::classic {

/// The puzzle as a level that starts untangled: a roomy plane drawing with a pin for each point
/// that has a line, a span for each line, and a colour in each face. Pins are named by their
/// points' numbers. Each seed gives another drawing.
Level rope_picture(const Puzzle& puzzle, std::uint64_t seed);

} // namespace tangle::classic
