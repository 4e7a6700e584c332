// Copies an island's motion out of the world before a step, and its result back after it. Each
// touches only the island and its own cables and bodies, so islands can do so side by side.
#pragma once

#include "islands/state.h"

namespace bight {

/// Forgets what came of the last step, or of an earlier try at this one.
void start_outcome(const State& state, Island& island);

/// Loads the cables' nodes, the bodies' courses and the fixtures' state, and starts the outcome.
/// An island that is paused gets back what it stored instead.
void load_island(const State& state, const Kernels& kernels, Island& island, Motion& motion);

/// Stores the result beside the cables' and bodies' present state. It takes its place only when no
/// island has to be stepped again; see stepping/commit.h.
void store_island(const Kernels& kernels, const Island& island, Motion& motion, State& state);

/// Fetches what the next few islands need into the cache. Thousands of small ones do not fit
/// there, and would spend half their time waiting.
void prefetch_islands(const State& state, std::span<Island* const> next);

/// The same for the points of one cable, which has `swept` a box before the last substep.
void store_cable(const Kernels& kernels, const Member& member, const Motion& motion,
                 const Bounds& swept, Cable& cable);

} // namespace bight
