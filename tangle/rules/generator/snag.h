#pragma once

#include "rules/bots/attempt.h"

namespace tangle {

/// The level, starting with a span caught on another rope: so firmly that neither holding nor
/// gathering it frees it, and shaking does. It has no key or solution. Throws `Error` if no such
/// place is found.
Level snagged(const Level& level, int span, std::uint64_t seed, const OnProgress& on_progress = {});

} // namespace tangle
