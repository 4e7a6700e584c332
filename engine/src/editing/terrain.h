// Changing a height field between steps.
#pragma once

#include "islands/state.h"

namespace bight {

/// Also wakes the cables near the patch, and lifts those under which the ground has risen. Throws
/// `Error`, before any change, for a patch that is not sound.
void edit_heights(State& state, Slot collider, const HeightPatch& patch);

} // namespace bight
