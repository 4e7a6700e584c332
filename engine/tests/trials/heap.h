// What a program has taken from `operator new`. Linking `bight_heap` replaces that operator.
#pragma once

#include <cstddef>

namespace bight::trials {

std::size_t allocations_so_far();
std::size_t bytes_in_use();

} // namespace bight::trials
