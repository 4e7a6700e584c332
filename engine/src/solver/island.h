// An island: cables and bodies that may affect each other, and so are solved together.
#pragma once

#include "search/contact_search.h"
#include "terms/terms.h"

namespace bight {

/// How an island's step went.
struct Outcome {
    Pace pace{};
    double reached = 0; ///< The share of the step that was simulated.
    bool lagged = false;
    bool stirred = false; ///< Something moved enough to keep it awake.
    int substeps = 0;
    int iterations = 0;
    int overloaded = -1;       ///< A segment that must break. The step is then left unfinished.
    std::vector<Freed> let_go; ///< The points that were freed from solids in the step.
};

struct Island {
    Layout layout;
    Terms terms;
    ContactSets contacts;
    Watch watch;
    Outcome outcome;

    bool asleep = false;
    bool stale = true;       ///< It must be laid out again before it is solved.
    bool stepped = false;    ///< It has a result for the step in hand.
    std::uint64_t ended = 0; ///< The step in which it last became spare.
};

} // namespace bight
