// Changes to an input that keep its form, so that it gets past the parser to the checks beyond.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bight::fuzz {

/// JSON with one value replaced, dropped or repeated; or any other input with a few bytes written
/// over, so that the rest stays in its place.
std::string mutated(std::string_view input, std::uint64_t seed);

} // namespace bight::fuzz
