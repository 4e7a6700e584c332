#pragma once

#include <span>
#include <string_view>

namespace tangle {

/// The text of the levels in motifs/, which are the daily knot's pictures. Adding or changing one
/// would change the knots of past days.
std::span<const std::string_view> motifs();

} // namespace tangle
