// The parts of the daily and Zen pictures, as the texts of level files. Adding or changing one
// would change past days.
#pragma once

#include <span>
#include <string_view>

namespace tangle {

/// Those of motifs/: the things that the ropes draw, each with a home.
std::span<const std::string_view> motifs();

/// Those of settings/: decor to stand a motif in, with a title that says where it is.
std::span<const std::string_view> settings();

/// Those of companions/: decor of a small animal, in front of a motif.
std::span<const std::string_view> companions();

} // namespace tangle
