// A heap wakes a cable at a time. Its other cables stay in the island as sleepers: they stand
// still, and their contacts with each other are dormant. A step that disturbs one is thrown away
// and taken again with that one awake, so nothing ever moves against a sleeper as against a wall.
#pragma once

#include "islands/state.h"

namespace bight {

/// Whether an island is a heap: it has many cables, all of them in space, and no body.
[[nodiscard]] bool may_have_sleepers(const State& state, const Island& island);

/// Whether a cable can sleep in a heap that is awake: it has only plain pins and weights on it.
[[nodiscard]] bool may_be_sleeper(const State& state, const Cable& cable);

/// Tells an island's layout which cables sleep, and makes just the contacts between two of those
/// dormant.
void set_sleepers_aside(const State& state, Island& island);

/// Wakes the sleepers that were disturbed, or with `all` their whole heaps, and has those islands
/// start the step again. Returns whether there were any.
bool wake_disturbed(State& state, bool all);

} // namespace bight
