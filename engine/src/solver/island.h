// An island: cables and bodies that may affect each other, and so are solved together.
#pragma once

#include "search/contact_search.h"
#include "terms/terms.h"

namespace bight {

/// What an island may spend on a step; see stepping/budget.h.
struct Allowance {
    Work work = 0;        ///< With what it has spent so far.
    bool assured = false; ///< It gets an iteration for each substep, whatever that costs.
    bool last = false;    ///< There will be no more, so once it is spent the island lags.
    Work booked = 0;      ///< What it had spent when it was given this.
    Work ceiling = 0;     ///< What the whole world was asked to spend. No one island gets more.
    Work laying_out = 0;  ///< What it has cost before it starts.
};

/// How an island's step went.
struct Outcome {
    Pace pace{};
    double reached = 0; ///< The share of the step that was simulated.
    bool lagged = false;
    bool forced = false;    ///< Even the shortest substep had no solution.
    bool worked_on = false; ///< A term has said that it is going to move a cable.
    bool stirred = false;   ///< Something moved enough to keep it awake.
    int substeps = 0;
    int iterations = 0;
    Work work = 0;
    std::int64_t tick = 0;   ///< How many of the shortest substeps would have got as far.
    bool paused = false;     ///< Its allowance is spent, and it waits for more.
    bool cut_short = false;  ///< A substep was given up for want of allowance.
    bool sat_out = false;    ///< No substep was even tried.
    bool plain = false;      ///< A flock could have taken a step like it.
    bool flocked = false;    ///< A flock took the step for it, and its own terms know nothing.
    bool may_retake = false; ///< It has kept up, and could afford to take the step again.
    int overloaded = -1;     ///< A segment that must break. The step is then left unfinished.
    int parting = -1; ///< The same, if it breaks after the step, which has lagged from there.
    Slot carrier =
        no_slot; ///< The solid that it rode on instead of stepping; see stepping/turns.h.
    std::vector<Freed> let_go;   ///< The points that were freed from solids in the step.
    std::vector<Slot> waited;    ///< The bodies that stood still with their lagging cables.
    std::vector<Slot> disturbed; ///< Sleepers that must wake. The step is then left unfinished too.
};

/// A layout that is not copied over itself, as it mostly would be in a rollback.
struct NamedLayout : Layout {
    std::uint64_t edition = 0; ///< Only a copy has the same. It is zero while it is being changed.

    NamedLayout() = default;
    NamedLayout(const NamedLayout& other) = default;
    NamedLayout(NamedLayout&& other) noexcept = default;
    NamedLayout& operator=(NamedLayout&& other) noexcept = default;
    ~NamedLayout() = default;

    NamedLayout& operator=(const NamedLayout& other) {
        if (this != &other && (edition == 0 || edition != other.edition)) {
            Layout::operator=(other);
            edition = other.edition;
        }
        return *this;
    }
};

/// What every step reads of every island comes first, so that it lies in few cache lines.
struct Island {
    bool asleep = false;
    bool divided = false;    ///< Some of its cables may sleep while others do not.
    bool stale = true;       ///< It must be laid out again before it is solved.
    bool stepped = false;    ///< It has a result for the step in hand.
    bool rebuilt = false;    ///< As `Pace::rebuilt`, until its layout has been paid for.
    std::uint64_t ended = 0; ///< The step in which it last became spare.
    Allowance allowance;
    Outcome outcome;

    NamedLayout layout;
    ContactSets contacts;
    Watch watch;
    Terms terms;
};

} // namespace bight
