// Takes islands through steps. It sees an island's layout, contacts and terms, and the colliders,
// but not the world, so islands can be advanced side by side.
#pragma once

#include "solver/crushing.h"
#include "solver/recovery.h"

namespace bight {

/// How many substeps a step is cut into, before any is halved or two are taken as one.
std::int64_t count_substeps(const WorldDef& world, double seconds);

/// What is the same for all islands in one step.
struct StepSettings {
    WorldDef world;
    double seconds = 0;
    std::int64_t substeps = 1; ///< As `count_substeps`.
    const Kernels* kernels = nullptr;
    bool guarded = true;  ///< Whether paths must be proved clear. Only tests turn that off.
    bool breaking = true; ///< Whether an overloaded cable ends the step.
};

/// A cable of a flock; see stepping/flocks.h.
struct Seat {
    Slot island = 0;
    std::uint64_t edition = 0;   ///< Of that island, when the flock was laid out.
    const Layout* own = nullptr; ///< Its layout, while it takes the step in hand with the flock.
    Pace pace{};
    Jolt jolt{}; ///< In the substep in hand.

    void stay_if(bool stays) { own = stays ? own : nullptr; }
};

/// One thread's scratch memory. No result depends on what it has solved before.
struct Solver {
    /// Advances `motion`, which must have been loaded from the island's cables and bodies, and
    /// fills in the island's outcome. One that was paused goes on from where it was.
    void advance(Island& island, const Scenery& scenery, const StepSettings& settings);

    /// Takes a loaded flock through a step of one or two substeps, at `pace`. A cable that would
    /// have done anything else alone, solids aside, gives up its seat for the step.
    void advance_flock(Island& flock, std::span<Seat> seats, Pace pace, const Scenery& scenery,
                       const StepSettings& settings);

    Motion motion;
    LinearSystem system;
    ContactSearch::Buffers search;
    Recovery::Buffers recovery;
    Crushing crushing;
    Crew crew;
    Stopwatch stopwatch;
};

} // namespace bight
