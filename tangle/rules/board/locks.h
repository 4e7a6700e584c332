#pragma once

#include <optional>
#include <vector>

#include "rules/level/level.h"

namespace tangle {

/// A span that is wound round a peg so far that friction holds it against any pull.
struct Lock {
    int peg = 0;
    int span = 0;
};

std::optional<Lock> find_lock(const Level& level, const std::vector<Polyline>& curves);

} // namespace tangle
