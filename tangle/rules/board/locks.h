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

/// The largest angle, in radians, through which one unbroken stretch of `curve` hugs a peg.
double wrap(const Polyline& curve, Point peg);

std::optional<Lock> find_lock(const Level& level, const std::vector<Polyline>& curves);

} // namespace tangle
