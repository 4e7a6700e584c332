#pragma once

#include <span>
#include <string>
#include <string_view>

namespace bight::formats {

/// What to tell someone who wrote `word` where one of `names` belongs: `did you mean "radius"?` if
/// one is near, and otherwise the whole list.
std::string suggest(std::string_view word, std::span<const std::string_view> names);

/// Whether `word` could be a slip of the hand for `name`.
bool resembles(std::string_view word, std::string_view name);

} // namespace bight::formats
