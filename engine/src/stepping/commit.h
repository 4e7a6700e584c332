#pragma once

#include "islands/state.h"

namespace bight {

/// Makes an island's result the world's state, and reports its events. Adds the cables whose rest
/// lengths changed to `resized`.
void commit(State& state, Island& island, double seconds, std::vector<Slot>& resized);

/// Puts the islands that have been quiet for long enough to sleep.
void rest_quiet_islands(State& state);

/// Has the processor fetch what `commit` will need of the next few of these islands.
void prefetch_commits(const State& state, std::span<const Slot> next);

} // namespace bight
