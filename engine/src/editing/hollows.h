// A closed mesh is hollow, so a point that it has let through is clear of it on the inside too.
// Were the point to collide again there, a press that is a mesh would carry off what it had
// crushed.
#pragma once

#include "islands/state.h"

namespace bight {

/// Whether a freed point is inside a closed mesh in which the rest of its cable is not.
[[nodiscard]] bool is_stranded_in_hollow(const State& state, const Cable& cable, Freed freed);

} // namespace bight
