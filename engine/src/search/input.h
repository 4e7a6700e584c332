#pragma once

#include "kernels/kernels.h"
#include "system/meter.h"
#include "system/stopwatch.h"

namespace bight {

/// What a search for contacts reads, and the tools that it works with.
struct SearchInput : PairInput {
    const Scenery& scenery;
    const Kernels& kernels;
    Crew& crew;
    Stopwatch& stopwatch;
    Meter& meter;
};

} // namespace bight
